"""Writing a change: the match, its seats, its turns and all that must follow."""

from datetime import datetime

from gomoku_async.matches import signals
from gomoku_async.matches.models import MatchSnapshot, StoredMatch, take_snapshot, time_context_of
from gomoku_async.matches.queries import matches, messages, moves, seats, turns
from gomoku_async.matches.service import computer, rematches
from gomoku_async.platform.context import Effects, Services, Transaction
from gomoku_async.platform.events import MatchChanged, PlayerChanged
from gomoku_async.play import timeline
from gomoku_async.play.change import Change
from gomoku_async.play.match import Match
from gomoku_async.players.queries import players
from gomoku_async.rules import Refusal


async def store_new(tx: Transaction, change: Change, actor: str | None) -> MatchSnapshot:
    await matches.add(tx.db, change.match, await _next_due_with_new_players(tx, change.match))
    await _store_the_rest(tx, None, change, actor)
    return await _reloaded(tx, change.match.id)


async def store_change(
    tx: Transaction, before: MatchSnapshot, change: Change, actor: str | None
) -> MatchSnapshot:
    match, revision = change.match, before.stored.revision
    same_players = set(match.player_ids) == set(before.participants)
    # Leaving needs nobody else to be present: two players of one match may be deleted together.
    if set(match.player_ids) <= set(before.participants):
        next_due_at = timeline.next_due_at(match, before.time_context)
    else:
        next_due_at = await _next_due_with_new_players(tx, match)
    await matches.save(tx.db, match, revision, next_due_at)
    await _store_the_rest(tx, before.match, change, actor)
    if change.rematch:
        await store_new(tx, change.rematch, actor)
        await rematches.link(tx, before, change.rematch.match)
    if change.rematch or not same_players:
        return await _reloaded(tx, match.id)
    return _snapshot_after(before, match, next_due_at)


def is_mid_play(before: MatchSnapshot, change: Change) -> bool:
    """Whether there is nothing to write but the match's row, turns and jobs. Most moves are like that."""
    return (
        before.match.status == change.match.status == "playing"
        and seats.rows_for(before.match) == seats.rows_for(change.match)
        and not any(each.is_followed for each in before.participants.values())
    )


async def store_mid_play(
    services: Services, before: MatchSnapshot, change: Change, actor: str | None
) -> MatchSnapshot:
    effects = Effects(services, before.time_context.now)
    await _add_effects(effects, before.match, change, actor)
    next_due_at = timeline.next_due_at(change.match, before.time_context)
    await moves.store(services.database, change, before.stored.revision, next_due_at, effects.jobs)
    effects.after_commit()
    return _snapshot_after(before, change.match, next_due_at)


async def _add_effects(effects: Effects, before: Match | None, change: Change, actor: str | None) -> None:
    """The events and jobs that follow every change. `before` is None for a new match."""
    match = change.match
    if before is None or before.version != match.version:
        effects.announce(MatchChanged(match.id, tuple(match.player_ids)))
    elif actor:
        effects.announce(MatchChanged(match.id, (actor,), private=True))
    await signals.changed.send(effects, change, actor)
    computer.enqueue_for(effects, change)


async def _clear_freed_seats(tx: Transaction, before: Match | None, match: Match) -> None:
    """Messages belong to a seat, so they would seem to be from whoever takes it next."""
    for seat in match.open_seats:
        if leaver := before and before.seats[seat].player_id:
            await messages.erase_by(tx.db, match.id, seat)
            tx.announce(MatchChanged(match.id, (leaver,), private=True))
            tx.announce(PlayerChanged(leaver))


def _snapshot_after(before: MatchSnapshot, match: Match, next_due_at: datetime | None) -> MatchSnapshot:
    stored = StoredMatch(match, before.stored.revision + 1, next_due_at, before.participants)
    return MatchSnapshot(stored, before.time_context)


async def _store_the_rest(tx: Transaction, before: Match | None, change: Change, actor: str | None) -> None:
    match = change.match
    await seats.sync(tx.db, match, before)
    await turns.add(tx.db, match.id, change.turns)
    await _add_effects(tx, before, change, actor)
    await _clear_freed_seats(tx, before, match)
    await signals.stored.send(tx, before, change)


async def _next_due_with_new_players(tx: Transaction, match: Match) -> datetime | None:
    # Held, since a vacation that ended just now would not yet find this match among the player's.
    everyone = await players.load_many(tx.db, match.player_ids, hold=True)
    if len(everyone) < len(set(match.player_ids)):
        raise Refusal("not_allowed", "errors.player_left_server")
    return timeline.next_due_at(match, time_context_of(tx.services, match, everyone.values(), tx.now))


async def _reloaded(tx: Transaction, match_id: str) -> MatchSnapshot:
    stored = await matches.load(tx.db, match_id)
    assert stored is not None
    return take_snapshot(tx.services, stored, tx.now)
