"""What a result, a merge, a ban or a deletion does to a tournament."""

from collections.abc import Mapping

from gomoku_async.matches import signals
from gomoku_async.platform.context import Transaction
from gomoku_async.platform.database import Damaged
from gomoku_async.play.change import Change
from gomoku_async.play.match import Match, Status
from gomoku_async.play.terms import Terms
from gomoku_async.players import signals as player_signals
from gomoku_async.players.look_alikes import shapes_of
from gomoku_async.players.models import Player
from gomoku_async.players.queries import players
from gomoku_async.players.signals import PlayerMerge
from gomoku_async.rules import Refusal
from gomoku_async.tournaments import queries, roster
from gomoku_async.tournaments import signals as tournament_signals
from gomoku_async.tournaments.formats import FORMATS
from gomoku_async.tournaments.service import next_season, running
from gomoku_async.tournaments.tournament import Tournament


@signals.stored.subscribe()
async def record(tx: Transaction, before: Match | None, change: Change) -> None:
    """The rest is left to a job: a move that waited for the tournament's lock could deadlock with it."""
    match = change.match
    tournament_id = match.terms.tournament
    if tournament_id is None or match.outcome is None or before is None or before.outcome:
        return
    if match.outcome.result == "void":
        await queries.remove_fixture(tx.db, match.id)
    else:
        on_time = match.outcome.result == "win" and match.outcome.reason == "timeout"
        await queries.record_score(tx.db, match.id, match.points_of(0), on_time=on_time)
    running.enqueue_advance(tx, tournament_id)


@tournament_signals.finished.subscribe()
async def follow_up_season(tx: Transaction, tournament: Tournament) -> None:
    next_season.enqueue_follow_up(tx, tournament)


@player_signals.changed.subscribe()
async def refuse_a_copied_name(tx: Transaction, before: Player, after: Player) -> None:
    """Both would get a tag, and nobody could tell who had the name first."""
    new = shapes_of(after.name) - shapes_of(before.name)
    if new and (ids := await queries.fellow_ids(tx.db, after.id)):
        fellows = await players.load_many(tx.db, ids)
        if any(new & shapes_of(each.name) for each in fellows.values()):
            raise Refusal("invalid_request", "formats.errors.name_of_a_fellow")


@player_signals.merging.subscribe()
async def leave_shared(tx: Transaction, merge: PlayerMerge) -> None:
    """Nobody can hold two places. Where both have one the guest withdraws, unless the target is out."""
    guest_id, target_id = merge.guest.id, merge.target.id
    # All are locked, or a change that is under way would store the guest as an entrant again.
    statuses = await _lock_unfinished(tx, guest_id)
    guests = await queries.exits_of(tx.db, guest_id, statuses.keys())
    targets = await queries.exits_of(tx.db, target_id, guests.keys())
    traded = {key for key, target_is_out in targets.items() if target_is_out and not guests[key]}
    for tournament_id in traded:
        tournament = await _load(tx, tournament_id)
        guest, target = map(tournament.player_ids.index, (guest_id, target_id))
        after = tournament.with_entrant(guest, player_id=target_id).with_entrant(target, player_id=guest_id)
        await queries.save(tx.db, tournament, after)
    await _withdraw(tx, guest_id, {key: statuses[key] for key in targets.keys() - traded})


@player_signals.deleting.subscribe()
async def leave_all(tx: Transaction, player_id: str) -> None:
    """A tournament that is under way needs no organiser, but nobody could start one that isn't."""
    for tournament in await _withdraw(tx, player_id, await _lock_unfinished(tx, player_id)):
        if tournament.organiser_ids == [player_id]:
            await running.apply(tx, tournament, roster.cancel(tournament, tx.now), player_id)


@player_signals.banned.subscribe()
async def withdraw_from_all(tx: Transaction, player_id: str) -> None:
    for tournament in await _withdraw(tx, player_id, await _lock_unfinished(tx, player_id)):
        if not await next_season.has_an_organiser(tx, tournament):
            await running.apply(tx, tournament, roster.cancel(tournament, tx.now), player_id)


@signals.terms_lost.subscribe()
async def terms_of(tx: Transaction, tournament_id: str) -> Terms | None:
    await running.repair_terms(tx, tournament_id)
    tournament = await queries.load(tx.db, tournament_id)
    return tournament.terms if tournament else None


async def _lock_unfinished(tx: Transaction, player_id: str) -> dict[str, Status]:
    """Results whose job is late count first, so that a tournament that is already won stays won."""
    statuses = await queries.lock_unfinished(tx.db, player_id, FORMATS)
    for tournament_id in await queries.with_new_results(tx.db, statuses.keys()):
        await running.repair_terms(tx, tournament_id)
        if (await running.lock_and_advance(tx, tournament_id)).ended_at:
            del statuses[tournament_id]
    return statuses


async def _withdraw(tx: Transaction, player_id: str, statuses: Mapping[str, Status]) -> list[Tournament]:
    """Gives those that have yet to start. The others may hold hundreds of matches, which their jobs end."""
    playing = [key for key, status in statuses.items() if status == "playing"]
    for tournament_id in await queries.mark_withdrawn(tx.db, player_id, playing):
        running.enqueue_advance(tx, tournament_id)
    waiting = [await _load(tx, key) for key in statuses if key not in playing]
    return [
        await running.apply(tx, each, roster.leave(each, player_id, "withdrew"), player_id)
        for each in waiting
    ]


async def _load(tx: Transaction, tournament_id: str) -> Tournament:
    """It is locked already. Damage to it must not stop a sign-in or a deletion."""
    try:
        found = await queries.load(tx.db, tournament_id)
    except Damaged:
        await running.repair_terms(tx, tournament_id)
        found = await queries.load(tx.db, tournament_id)
    assert found is not None
    return found
