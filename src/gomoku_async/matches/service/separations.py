"""What a block or a ban does to the matches that are there already.

A nuisance may have sent hundreds of challenges. The block's own transaction changes the first few matches,
and a job the rest, each in a transaction of its own."""

from collections.abc import Collection
from functools import partial

from sqlalchemy import Select

from gomoku_async.matches.models import MatchSnapshot, StoredMatch
from gomoku_async.matches.queries import matches, messages, seats
from gomoku_async.matches.service import changes
from gomoku_async.platform.context import Services, Transaction
from gomoku_async.platform.events import MatchChanged
from gomoku_async.play import blocking, endings
from gomoku_async.play.change import Change
from gomoku_async.players import signals
from gomoku_async.players.queries import players

_AT_ONCE = 5


@signals.blocked.subscribe()
async def after_a_block(tx: Transaction, player_id: str, shut_out: set[str]) -> None:
    def is_affected(stored: StoredMatch) -> bool:
        change = blocking.separate(stored.match, player_id, shut_out, tx.now)
        return change != Change(stored.match) or stored.participants[player_id].unread > 0

    shared = await matches.load_selected(tx.db, seats.match_ids_for_a_new_block(player_id, shut_out))
    affected = list(filter(is_affected, shared))
    for stored in affected[:_AT_ONCE]:
        await _separate(tx, stored.match.id, player_id, shut_out)
    if affected[_AT_ONCE:]:
        tx.enqueue("finish_block", "departures", payload={"id": player_id, "shut_out": sorted(shut_out)})
    for stored in shared:
        tx.announce(MatchChanged(stored.match.id, (player_id,), private=True))


async def apply_blocks(tx: Transaction, player_id: str, match_ids: list[str] | Select[str]) -> None:
    """After a merge, a block of either player, or by either, covers the other's matches too."""
    for blocker, blocked in sorted(await seats.blocks_in(tx.db, match_ids)):
        if player_id in (blocker, blocked):
            await after_a_block(tx, blocker, {blocked})


async def finish_block(services: Services, player_id: str, shut_out: Collection[str]) -> None:
    async def step(match_id: str, tx: Transaction) -> None:
        blocks = await seats.blocks_between(tx.db, match_id)
        if still := [each for each in shut_out if (player_id, each) in blocks]:
            await _separate(tx, match_id, player_id, still)

    async with services.database.reading() as db:
        match_ids = list(await db.scalars(seats.match_ids_for_a_new_block(player_id, shut_out)))
    for match_id in match_ids:
        await services.transact(partial(step, match_id))


async def after_a_ban(tx: Transaction, player_id: str) -> None:
    """Calls off the player's matches that have yet to start."""
    match_ids = list(await tx.db.scalars(seats.waiting_match_ids(player_id)))
    for match_id in match_ids[:_AT_ONCE]:
        await _call_off(tx, match_id, player_id)
    if match_ids[_AT_ONCE:]:
        tx.enqueue("finish_ban", "departures", payload={"id": player_id})


async def finish_ban(services: Services, player_id: str) -> None:
    async def step(match_id: str, tx: Transaction) -> None:
        # The ban may have been lifted.
        if await players.find(tx.db, player_id) is None:
            await _call_off(tx, match_id, player_id)

    async with services.database.reading() as db:
        match_ids = list(await db.scalars(seats.waiting_match_ids(player_id)))
    for match_id in match_ids:
        await services.transact(partial(step, match_id))


async def _separate(tx: Transaction, match_id: str, player_id: str, shut_out: Collection[str]) -> None:
    def decide(snapshot: MatchSnapshot) -> Change:
        if player_id not in snapshot.participants or snapshot.participants.keys().isdisjoint(shut_out):
            return Change(snapshot.match)
        return blocking.separate(snapshot.match, player_id, shut_out, tx.now)

    await changes.change_within(tx, match_id, player_id, decide)
    await messages.recount_unread(tx.db, match_id)
    tx.announce(MatchChanged(match_id, (player_id,), private=True))


async def _call_off(tx: Transaction, match_id: str, player_id: str) -> None:
    def decide(snapshot: MatchSnapshot) -> Change:
        match = snapshot.match
        if match.status != "waiting" or player_id not in snapshot.participants:
            return Change(match)
        return endings.remove_player(match, match.seat_of(player_id), tx.now)

    await changes.change_within(tx, match_id, player_id, decide)
