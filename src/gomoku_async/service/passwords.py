"""Argon2id, on threads of its own so that it holds up neither the event loop nor anything else."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

# OWASP's parameters. With two threads, a crowd signing in takes 38 MiB at most.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_THREADS = ThreadPoolExecutor(2, "passwords")


async def hashed(password: str) -> str:
    return await asyncio.wrap_future(_THREADS.submit(_HASHER.hash, _as_typed_anywhere(password)))


async def is_right(password: str, known_hash: str | None) -> bool:
    """Takes as long without a hash as with one, so that the time doesn't tell who has an account."""
    if known_hash is None:
        await hashed(password)
        return False
    with suppress(VerifyMismatchError):
        return await asyncio.wrap_future(
            _THREADS.submit(_HASHER.verify, known_hash, _as_typed_anywhere(password))
        )
    return False


async def is_common(password: str) -> bool:
    return await asyncio.wrap_future(_THREADS.submit(_is_listed, _as_typed_anywhere(password).lower()))


def _is_listed(password: str) -> bool:
    # The lists take 15 MB, which a server with no accounts is spared.
    from zxcvbn.frequency_lists import FREQUENCY_LISTS

    return password in FREQUENCY_LISTS["passwords"]


def _as_typed_anywhere(password: str) -> str:
    """Keyboards differ in how they compose an accent."""
    return unicodedata.normalize("NFKC", password)
