"""Limits on wrong guesses. They are in the database, so neither a restart nor a second process lifts them."""

import math
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import timedelta

from gomoku_async.rules import Refusal
from gomoku_async.service.context import Services, Transaction
from gomoku_async.store import guesses

WINDOW = timedelta(minutes=10)
MOST_PER_NETWORK = 20


def from_network(network: str) -> dict[str, int]:
    return {f"network {network}": MOST_PER_NETWORK}


@asynccontextmanager
async def limited(services: Services, limits: Mapping[str, int]) -> AsyncIterator[None]:
    """Counts a guess against each of `limits`, unless the block ends well.

    It is counted first and given back afterwards, or many guesses at once would all get in."""
    keyed = {services.keys.derive("guess", what).hex(): most for what, most in sorted(limits.items())}
    async with services.transaction() as tx:
        for key, most in keyed.items():
            await _charge(tx, key, most)
    yield
    async with services.transaction() as tx:
        await guesses.refund(tx.db, keyed)


async def _charge(tx: Transaction, key: str, most: int) -> None:
    wrong, expires_at = await guesses.charge(tx.db, key, tx.now, tx.now + WINDOW)
    if wrong > most:
        seconds = math.ceil((expires_at - tx.now).total_seconds())
        detail = f"Too many wrong tries. Try again in {math.ceil(seconds / 60)} min."
        raise Refusal("rate_limited", detail, retry_after=seconds)
