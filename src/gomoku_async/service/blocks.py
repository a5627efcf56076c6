"""Keeping someone's challenges away."""

from gomoku_async.play import endings
from gomoku_async.play.change import Change
from gomoku_async.rules import Refusal
from gomoku_async.service import changes, quotas
from gomoku_async.service.context import Services, Transaction
from gomoku_async.service.players import no_such_player
from gomoku_async.service.situation import Situation
from gomoku_async.store import blocks, matches, players
from gomoku_async.store.players import Player

MOST_BLOCKS = 1000


async def block(services: Services, player_id: str, blocked_id: str) -> None:
    if blocked_id == player_id:
        raise Refusal("invalid_request", "You can't block yourself.")

    async def work(tx: Transaction) -> None:
        if await players.find(tx.db, blocked_id) is None:
            raise no_such_player()
        others = [each for each in await blocks.blocked_by(tx.db, player_id) if each.id != blocked_id]
        quotas.require_room(tx, len(others), MOST_BLOCKS, "blocked players")
        await blocks.add(tx.db, player_id, blocked_id, tx.now)
        await _decline_their_challenges(tx, player_id)

    await services.transact(work)


async def unblock(services: Services, player_id: str, blocked_id: str) -> None:
    async with services.transaction() as tx:
        await blocks.remove(tx.db, player_id, blocked_id)


async def blocked_by(services: Services, player_id: str) -> list[Player]:
    async with services.database.reading() as db:
        return await blocks.blocked_by(db, player_id)


async def _decline_their_challenges(tx: Transaction, player_id: str) -> None:
    def decline(situation: Situation) -> Change:
        match = situation.match
        return endings.void(match, "aborted", tx.now) if match.status == "waiting" else Change(match)

    for match in (stored.match for stored in await matches.load_open(tx.db, player_id)):
        challenger = match.seats[0].player_id
        if (
            match.challenged == player_id
            and challenger
            and await blocks.shuts_out(tx.db, player_id, challenger)
        ):
            await changes.change_within(tx, match.id, player_id, decline)
