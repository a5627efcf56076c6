"""Writing a concluded change: the match, its seats, its turns and all that must follow."""

from datetime import datetime

from gomoku_async.play import timeline
from gomoku_async.play.change import Change
from gomoku_async.play.match import Match
from gomoku_async.rules import Refusal
from gomoku_async.service import consequences, deliveries
from gomoku_async.service.context import Transaction
from gomoku_async.service.events import MatchChanged
from gomoku_async.service.situation import Situation, circumstances_of, situate
from gomoku_async.store import matches, players, seats, turns
from gomoku_async.store.matches import StoredMatch


async def store_new(tx: Transaction, change: Change, actor: str | None) -> Situation:
    await matches.add(tx.db, change.match, await _next_due_with_new_players(tx, change.match))
    await _store_the_rest(tx, None, change, actor)
    await deliveries.enqueue_for(tx, change)
    return await _reloaded(tx, change.match.id)


async def store_change(tx: Transaction, before: Situation, change: Change, actor: str | None) -> Situation:
    match, revision = change.match, before.stored.revision
    same_players = set(match.player_ids) == set(before.participants)
    if same_players:
        next_due_at = timeline.next_due_at(match, before.circumstances)
    else:
        next_due_at = await _next_due_with_new_players(tx, match)
    await matches.save(tx.db, match, revision, next_due_at)
    await _store_the_rest(tx, before.match, change, actor)
    if not same_players or any(each.has_webhooks for each in before.participants.values()):
        await deliveries.enqueue_for(tx, change)
    if change.sequel:
        await store_new(tx, change.sequel, actor)
    if not same_players:
        return await _reloaded(tx, match.id)
    return Situation(StoredMatch(match, revision + 1, next_due_at, before.participants), before.circumstances)


async def _store_the_rest(tx: Transaction, before: Match | None, change: Change, actor: str | None) -> None:
    match = change.match
    await seats.bring_in_step(tx.db, match, before)
    await turns.add(tx.db, match.id, change.turns)
    if before is None or before.version != match.version:
        tx.announce(MatchChanged(match.id, tuple(match.player_ids)))
    elif actor:
        tx.announce(MatchChanged(match.id, (actor,), private=True))
    await consequences.follow(tx, before, change, actor)


async def _next_due_with_new_players(tx: Transaction, match: Match) -> datetime | None:
    # Held, since a vacation that ended just now would not yet find this match among the player's.
    everyone = await players.load_many(tx.db, match.player_ids, hold=True)
    if len(everyone) < len(set(match.player_ids)):
        raise Refusal("not_allowed", "One of this match's players has left the server.")
    return timeline.next_due_at(match, circumstances_of(tx.services, match, everyone.values(), tx.now))


async def _reloaded(tx: Transaction, match_id: str) -> Situation:
    stored = await matches.load(tx.db, match_id)
    assert stored is not None
    return situate(tx.services, stored, tx.now)
