"""The one write path of a tournament: lock it, change it, and make what follows in that transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic
from weakref import WeakValueDictionary

from msgspec.structs import replace

from gomoku_async.matches.queries import matches
from gomoku_async.matches.service import changes
from gomoku_async.matches.service.matches import new_seed
from gomoku_async.platform.context import Services, Transaction
from gomoku_async.platform.database import Damaged
from gomoku_async.platform.sql import new_id
from gomoku_async.play import repair, seating
from gomoku_async.play.match import Match
from gomoku_async.play.terms import Terms
from gomoku_async.rules import Refusal
from gomoku_async.tournaments import progress, queries, rulings
from gomoku_async.tournaments.service import events, news, reading
from gomoku_async.tournaments.service.reading import Snapshot, no_such_tournament, snapshot_of
from gomoku_async.tournaments.tournament import Fixture, Tournament

Decide = Callable[[Transaction, Tournament], Awaitable[Tournament]]


# A transaction begins or ends only so many matches, since on SQLite every move waits for it.
_BATCH = 4
# A request stays this long for the other batches, so that its answer is whole. A job does the rest.
_REQUEST_SECONDS = 8
# By tournament. A request and its jobs take turns, so that a move never queues behind several batches.
_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def change(services: Services, tournament_id: str, actor: str, decide: Decide) -> Snapshot:
    async def work(tx: Transaction) -> Snapshot:
        before = await lock_and_advance(tx, tournament_id)
        return await snapshot_of(tx.db, await apply(tx, before, await decide(tx, before), actor))

    snapshot = await services.transact(work)
    if not _has_batches_left(snapshot.tournament):
        return snapshot
    # The change is stored, so a busy database is no reason to refuse it.
    with suppress(Refusal):
        tournament, leave_at = snapshot.tournament, monotonic() + _REQUEST_SECONDS
        while _has_batches_left(tournament) and monotonic() < leave_at:
            tournament = await _next_batch(services, tournament_id)
        snapshot = await reading.load(services, tournament_id)
    return snapshot


async def advance(services: Services, tournament_id: str) -> None:
    tournament = await _next_batch(services, tournament_id)
    if not progress.awaits_pairing(tournament):
        return
    rounds = await asyncio.to_thread(progress.next_rounds, tournament)

    async def store(tx: Transaction) -> None:
        # Someone may have joined or left meanwhile, or a result may have been corrected.
        if await queries.load(tx.db, tournament_id, lock=True) == tournament:
            await apply(tx, tournament, progress.with_rounds(tournament, rounds, tx.now), None)
        else:
            enqueue_advance(tx, tournament_id)

    await services.transact(store)


def enqueue_advance(tx: Transaction, tournament_id: str) -> None:
    payload, key = {"id": tournament_id}, f"tournament:{tournament_id}"
    tx.enqueue("advance_tournament", "chores", payload=payload, key=key)


async def lock_and_advance(tx: Transaction, tournament_id: str) -> Tournament:
    """Locks the tournament, and does what its results so far call for, up to one batch."""
    tournament = await queries.load(tx.db, tournament_id, lock=True)
    if tournament is None:
        raise no_such_tournament()
    if rulings.left_over(tournament):
        return await apply(tx, tournament, tournament, None)
    return await _advance(tx, tournament, tournament, None)


async def apply(tx: Transaction, before: Tournament, after: Tournament, actor: str | None) -> Tournament:
    # A later batch could not tell which matches a substitute must play afresh.
    at_once = before.player_ids != after.player_ids
    for fixture in rulings.interrupted(before, after)[: None if at_once else _BATCH]:
        await _cut_short(tx, after, fixture, actor)
    after = replace(after, fixtures=await queries.load_fixtures(tx.db, after.id))
    after = await _advance(tx, before, after, actor)
    if progress.awaits_pairing(after):
        enqueue_advance(tx, after.id)
    return after


async def _next_batch(services: Services, tournament_id: str) -> Tournament:
    async def work(tx: Transaction) -> Tournament:
        tournament = await lock_and_advance(tx, tournament_id)
        if not _has_batches_left(tournament):
            news.refresh_screens(tx, tournament)
        return tournament

    async with _turns.setdefault(tournament_id, asyncio.Lock()):
        return await services.transact(work)


def _has_batches_left(tournament: Tournament) -> bool:
    return bool(rulings.left_over(tournament)) or progress.awaits_matches(tournament)


async def _advance(tx: Transaction, before: Tournament, changed: Tournament, actor: str | None) -> Tournament:
    after = progress.advance(changed, tx.now, new_id, _BATCH)
    if after == before:
        await events.send(tx, before, after, actor)
        return after
    new = after.fixtures[len(changed.fixtures) :]
    matches = [await _create_match(tx, after, each.match_id, each.seeds) for each in new if each.match_id]
    await queries.add_fixtures(tx.db, after.id, new)
    await queries.save(tx.db, before, after)
    if has_more := _has_batches_left(after):
        enqueue_advance(tx, after.id)
    # Every open screen would otherwise fetch the whole tournament after each batch.
    if not has_more or before.status != after.status:
        news.refresh_screens(tx, before if len(before.entrants) > len(after.entrants) else after)
    await news.tell(tx, before, after, matches, actor)
    await events.send(tx, before, after, actor)
    return after


async def _create_match(
    tx: Transaction, tournament: Tournament, match_id: str, seeds: tuple[int, int]
) -> Match:
    seated = [tournament.player_ids[seed] for seed in seeds]
    new = seating.create(match_id, tournament.terms, seated, tx.now, seed=new_seed())
    return (await changes.create_within(tx, new, None)).match


async def _cut_short(tx: Transaction, tournament: Tournament, fixture: Fixture, actor: str | None) -> None:
    assert fixture.match_id is not None
    # In any batch, whoever withdrew has resigned by their own act, and needn't be told.
    playing = (tournament.entrants[seed] for seed in fixture.seeds)
    actor = next((each.player_id for each in playing if each.exit == "withdrew"), actor)
    await changes.change_within(
        tx, fixture.match_id, actor, lambda found: rulings.cut_short(found.match, tournament, fixture, tx.now)
    )


async def repair_terms(tx: Transaction, tournament_id: str) -> Terms | None:
    """If its terms are damaged, it gets those of its matches, or else the defaults. Gives the new terms."""
    try:
        await queries.load(tx.db, tournament_id)
    except Damaged:
        fixtures = await queries.load_fixtures(tx.db, tournament_id)
        played = await matches.load_many(tx.db, [each.match_id for each in fixtures if each.match_id][:10])
        terms = played[0].match.terms if played else repair.usual_tournament_terms(tournament_id)
        await queries.replace_terms(tx.db, tournament_id, terms)
        tx.enqueue("advance_tournament", "chores", payload={"id": tournament_id})
        return terms
    return None
