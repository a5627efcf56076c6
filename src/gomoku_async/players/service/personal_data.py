"""All that is held about a player: downloading it, and deleting it."""

from collections.abc import Collection
from functools import partial

from gomoku_async.platform.context import Services, Transaction
from gomoku_async.platform.database import LostRace
from gomoku_async.platform.events import CredentialsRevoked
from gomoku_async.platform.sql import all_player_rows
from gomoku_async.players import signals
from gomoku_async.players.models import Player
from gomoku_async.players.queries import personal_data, players
from gomoku_async.players.queries.personal_data import Rows

DELETED_NAME = "Former player"
_ROWS_AT_ONCE = 500


async def delete(services: Services, player_id: str) -> None:
    """Each bot has a transaction of its own, since it may be in as many tournaments as its owner."""
    async with services.database.reading() as db:
        bots = await players.bots_of(db, player_id)
    deleted = []
    for each in *(bot.id for bot in bots), player_id:
        deleted += await services.transact(partial(delete_within, player_id=each))
    for each in deleted:
        await signals.deleted.send(services, each)


async def delete_within(tx: Transaction, player_id: str) -> list[str]:
    """Ends all access, and leaves the matches to a job. Gives the ids of the player and their bots."""
    # A seat that is being taken just now is either stored before this, or refused after it.
    await players.find(tx.db, player_id, lock=True)
    bot_ids = [bot.id for bot in await players.bots_of(tx.db, player_id)]
    for bot_id in bot_ids:
        await delete_within(tx, bot_id)
    await signals.deleting.send(tx, player_id)
    await _erase(tx, player_id)
    tx.announce(CredentialsRevoked(player_id))
    return [player_id, *bot_ids]


async def heir_of(tx: Transaction, player_id: str) -> Player | None:
    """Who gets a merged guest's matches. Nobody does once that player has been deleted too.

    The heir is held. If they are merged in turn, all that they own passes on, and so does the guest."""
    heir_id = await personal_data.owner_id_of(tx.db, player_id)
    if heir_id is None:
        return None
    if held := await players.load_many(tx.db, [heir_id], hold=True):
        return held[heir_id]
    if await personal_data.owner_id_of(tx.db, player_id) != heir_id:
        raise LostRace
    return None


async def clear_up_matches(
    tx: Transaction, player_id: str, heir_id: str | None, match_ids: Collection[str]
) -> None:
    """Moves or removes a departed player's rows about these matches."""
    for each in all_player_rows():
        if each.follows_matches and "match_id" in each.column.table.c:
            if heir_id and each.moves:
                await personal_data.move(tx.db, each.column, player_id, heir_id, match_ids)
            if not each.outlives_player:
                await personal_data.remove(tx.db, each.column, player_id, match_ids)


async def erase_the_rest(services: Services, player_id: str) -> None:
    """After the last of a departed player's matches. Ending those may have given them new rows."""

    async def erase_some(tx: Transaction) -> bool:
        heir = await heir_of(tx, player_id)
        for each in all_player_rows():
            if each.follows_matches and not each.outlives_player:
                if heir and each.moves:
                    await personal_data.move(tx.db, each.column, player_id, heir.id)
                if (
                    await personal_data.remove_some(tx.db, each.column, player_id, _ROWS_AT_ONCE)
                    == _ROWS_AT_ONCE
                ):
                    return False
        await _erase(tx, player_id)
        return True

    while not await services.transact(erase_some):
        pass


async def _erase(tx: Transaction, player_id: str) -> None:
    for each in all_player_rows():
        if not each.outlives_player and not each.follows_matches:
            await personal_data.remove(tx.db, each.column, player_id)
    await personal_data.erase_player(tx.db, player_id, DELETED_NAME, tx.now)


async def rows_of(services: Services, player_id: str) -> dict[str, Rows]:
    async with services.database.reading() as db:
        stored = {
            each.title or each.column.table.name: await personal_data.rows(
                db, each.column, player_id, each.shown
            )
            for each in all_player_rows()
            if each.shown
        }
        stored["account"] = await personal_data.account(db, player_id)
    for more in await signals.downloading.send(services, player_id):
        stored |= more
    return stored
