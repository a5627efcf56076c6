"""Two players turn out to be one person."""

from gomoku_async.service import deleting
from gomoku_async.service.belongings import BELONGINGS
from gomoku_async.service.context import Transaction
from gomoku_async.service.players import refresh_matches
from gomoku_async.store import belongings, players, recovery_keys


async def merge(tx: Transaction, guest_id: str, heir_id: str) -> None:
    """Both players' rows must be locked."""
    key = await recovery_keys.hash_of(tx.db, heir_id) or await recovery_keys.hash_of(tx.db, guest_id)
    for each in BELONGINGS:
        if each.before_merging:
            await each.before_merging(tx, guest_id, heir_id)
    for each in BELONGINGS:
        if each.moves:
            await belongings.move(tx.db, each.column, guest_id, heir_id)
    await deleting.delete_within(tx, guest_id)
    await players.change(tx.db, heir_id, recovery_key_hash=key)
    await refresh_matches(tx, heir_id)
