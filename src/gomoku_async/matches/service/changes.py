"""The one write path: load, decide, store, announce."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from msgspec.structs import replace

from gomoku_async.matches import signals
from gomoku_async.matches.models import MatchSnapshot, StoredMatch, no_such_match, take_snapshot
from gomoku_async.matches.queries import matches
from gomoku_async.matches.service import fair_play, rematches, repair, storing
from gomoku_async.platform.context import Services, Transaction
from gomoku_async.platform.database import Damaged, retrying
from gomoku_async.play import timeline
from gomoku_async.play.change import Change
from gomoku_async.play.conclusion import conclude
from gomoku_async.play.match import COMPUTER

Decide = Callable[[MatchSnapshot], Change]
AfterStore = Callable[[Transaction, MatchSnapshot, Change], Awaitable[None]]

_ORDINARY_WRITE_SECONDS = 0.1


async def current(services: Services, match_id: str) -> MatchSnapshot:
    """The match with everything that has come due applied to it."""
    return await retrying(lambda: _load_settled(services, match_id))


async def current_unless_locked(services: Services, match_id: str) -> MatchSnapshot:
    """For work on many matches, which must not wait for one. It waits only as long as a write takes."""
    return await retrying(lambda: _load_settled(services, match_id), lock_seconds=_ORDINARY_WRITE_SECONDS)


async def all_current(services: Services, loaded: Iterable[StoredMatch]) -> list[MatchSnapshot]:
    """A match is given as it was stored if it would look the same, or can't be brought up to date."""
    now = await services.checked_now()
    snapshots = [take_snapshot(services, stored, now) for stored in loaded]
    for place, snapshot in enumerate(snapshots):
        if _is_due(snapshot) and not _only_reminds(snapshot):
            # The job loop meets the same trouble, and logs it.
            with suppress(Exception):
                snapshots[place] = await current_unless_locked(services, snapshot.match.id)
    return snapshots


async def change_match(
    services: Services,
    match_id: str,
    actor: str | None,
    decide: Decide,
    also: AfterStore | None = None,
    loaded: StoredMatch | None = None,
) -> MatchSnapshot:
    """`decide` may run several times. `also` runs after the change is stored, in its transaction.

    A match that this request has already `loaded` serves for the first attempt."""
    at_hand = iter([loaded])

    async def attempt() -> MatchSnapshot:
        snapshot = await _load_settled(services, match_id, next(at_hand, None))
        change = decide(snapshot)
        if change == Change(snapshot.match):
            return snapshot
        if actor != COMPUTER:
            await fair_play.check_change(services, snapshot.match, change)
        return await _commit(services, snapshot, change, actor, also)

    return await retrying(attempt)


async def change_within(tx: Transaction, match_id: str, actor: str | None, decide: Decide) -> MatchSnapshot:
    """For a use case that changes matches among other things. It settles nothing that is due.

    A game that is ended this way is the last of its series."""
    try:
        snapshot = await locked(tx, match_id)
    except Damaged:
        await repair.rebuild_or_void(tx, match_id)
        snapshot = await locked(tx, match_id)
    change = conclude(snapshot.match, decide(snapshot), actor, tx.now)
    return await storing.store_change(tx, snapshot, change, actor)


async def create_within(tx: Transaction, change: Change, actor: str | None) -> MatchSnapshot:
    return await storing.store_new(tx, conclude(None, change, actor, tx.now), actor)


async def locked(tx: Transaction, match_id: str) -> MatchSnapshot:
    """It never waits for the lock, so call it under `Services.transact`, which tries again."""
    await matches.lock(tx.db, match_id)
    stored = await matches.load(tx.db, match_id)
    if stored is None:
        raise no_such_match()
    return take_snapshot(tx.services, stored, tx.now)


async def _load_settled(
    services: Services, match_id: str, stored: StoredMatch | None = None
) -> MatchSnapshot:
    stored = stored or await _load(services, match_id)
    for guest_id in [key for key, each in stored.participants.items() if each.is_merged]:
        async with services.transaction() as tx:
            await signals.heir_awaited.send(tx, guest_id, [match_id])
        stored = await _load(services, match_id)
    snapshot = take_snapshot(services, stored, await services.checked_now())
    if not _is_due(snapshot):
        return snapshot
    # A commit of its own, so that a move refused for being late does not undo the timeout.
    return await _commit(services, snapshot, timeline.settle(snapshot.match, snapshot.time_context), None)


async def _load(services: Services, match_id: str) -> StoredMatch:
    stored = await matches.fetch(services.database, match_id)
    if stored is None:
        raise no_such_match()
    return stored


def _is_due(snapshot: MatchSnapshot) -> bool:
    due_at = snapshot.stored.next_due_at
    return due_at is not None and due_at <= snapshot.time_context.up_until


def _only_reminds(snapshot: MatchSnapshot) -> bool:
    """Hundreds of reminders can come due at the end of a vacation. The job loop sends them."""
    match, settled = snapshot.match, timeline.settle(snapshot.match, snapshot.time_context).match
    same_lateness = ("deadline" in settled.passed) == ("deadline" in match.passed)
    return same_lateness and replace(settled, passed=match.passed) == match


async def _commit(
    services: Services,
    snapshot: MatchSnapshot,
    change: Change,
    actor: str | None,
    also: AfterStore | None = None,
) -> MatchSnapshot:
    change = conclude(snapshot.match, change, actor, snapshot.time_context.now)
    if also is None and storing.is_mid_play(snapshot, change):
        return await storing.store_mid_play(services, snapshot, change, actor)
    async with services.transaction(snapshot.time_context.now) as tx:
        change = await rematches.with_next_game(tx, snapshot.match, change)
        snapshot = await storing.store_change(tx, snapshot, change, actor)
        if also:
            await also(tx, snapshot, change)
    return snapshot
