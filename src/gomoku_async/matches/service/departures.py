"""Clearing up after a player who was deleted or merged, a few matches at a time.

The player is gone from the first transaction on. A job then goes through their matches. It may be cut off or
run twice, since each step looks at how its matches stand. A merged guest's go to their heir, and one that
somebody opens goes at once."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace

from gomoku_async.matches import signals
from gomoku_async.matches.models import MatchSnapshot, StoredMatch, take_snapshot
from gomoku_async.matches.queries import matches, seats
from gomoku_async.matches.service import archive, changes, repair, separations
from gomoku_async.platform.context import Services, Transaction
from gomoku_async.platform.events import MatchChanged, PlayerChanged
from gomoku_async.play import endings, timeline, timing
from gomoku_async.play.change import Change
from gomoku_async.players.models import Player
from gomoku_async.players.queries.personal_data import owner_id_of
from gomoku_async.players.service import personal_data

# Between two transactions, others get their turn to write. Ending a match costs the most, then archiving it.
_ENDED_AT_ONCE = 2
_FINISHED_AT_ONCE = 4
_MOVED_AT_ONCE = 20
# Most players have no more than this, and never see the job's delay.
_BEFORE_THE_ANSWER = 30


async def begin(services: Services, player_id: str) -> None:
    """The part that the request waits for: the latest matches, and all the open ones of a merged guest."""
    await _clear_up(services, player_id, _BEFORE_THE_ANSWER)


async def finish(services: Services, player_id: str) -> None:
    await _clear_up(services, player_id, None)


@signals.heir_awaited.subscribe()
async def clear_up(tx: Transaction, player_id: str, match_ids: Collection[str]) -> None:
    heir = await personal_data.heir_of(tx, player_id)
    if not (theirs := await repair.locked_and_sound(tx, seats.match_ids_among(player_id, match_ids))):
        return
    # Nobody can sit on both sides, so a match against the heir keeps its players.
    moving = [each for each in theirs if heir and heir.id not in each.participants]
    staying = [each for each in theirs if each not in moving]
    await _leave(tx, player_id, heir.id if heir else None, staying)
    if heir:
        await hand_over(tx, player_id, heir, moving)
        if still_open := [each.match.id for each in moving if _is_open(each)]:
            await separations.apply_blocks(tx, heir.id, still_open)
    # Left to the backlog, thousands of games would hold up the heir's next look at their archive.
    await archive.add(tx, match_ids)


async def hand_over(tx: Transaction, guest_id: str, heir: Player, locked: Sequence[StoredMatch]) -> None:
    if not locked:
        return
    await matches.save_locked(tx.db, [_reseated(tx, each, guest_id, heir) for each in locked])
    await personal_data.clear_up_matches(tx, guest_id, heir.id, [each.match.id for each in locked])
    for each in filter(_is_open, locked):
        tx.announce(MatchChanged(each.match.id, (*each.participants, heir.id)))


async def _clear_up(services: Services, player_id: str, most: int | None) -> None:
    async def step(some: Collection[str], tx: Transaction) -> None:
        await clear_up(tx, player_id, some)

    async with services.database.reading() as db:
        still_open = list(await db.scalars(seats.open_match_ids(player_id)))
        finished = list(await db.scalars(seats.closed_match_ids(player_id)))
        heir_id = await owner_id_of(db, player_id)
    open_part = (still_open, _MOVED_AT_ONCE) if heir_id else (still_open[:most], _ENDED_AT_ONCE)
    for match_ids, size in open_part, (finished[:most], _FINISHED_AT_ONCE):
        for start in range(0, len(match_ids), size):
            await services.transact(partial(step, match_ids[start : start + size]))
    if heir_id:
        services.announcer.announce([PlayerChanged(heir_id)])
    if most is None or max(len(still_open), len(finished)) <= most:
        await personal_data.erase_the_rest(services, player_id)


def _is_open(stored: StoredMatch) -> bool:
    return not stored.match.outcome or bool(stored.match.offers)


def _reseated(tx: Transaction, stored: StoredMatch, guest_id: str, heir: Player) -> StoredMatch:
    before = take_snapshot(tx.services, stored, tx.now).time_context
    after = replace(before, availability={**before.availability, heir.id: heir.availability})
    match = timing.keeping_time_left(stored.match, before, guest_id, heir.availability.vacations)
    seat = match.seat_of(guest_id)
    match = replace(match, challenged=heir.id) if seat is None else match.with_seat(seat, player_id=heir.id)
    match = replace(match, version=match.version + 1)
    return replace(stored, match=match, next_due_at=timeline.timer(match, after))


async def _leave(tx: Transaction, player_id: str, heir_id: str | None, theirs: Sequence[StoredMatch]) -> None:
    if not theirs:
        return
    marked = []
    for stored in theirs:
        match = stored.match
        if _is_open(stored):
            decide = _called_off if heir_id and not match.outcome else partial(_left, player_id)
            await changes.change_within(tx, match.id, heir_id or player_id, decide)
        elif not match.lost_a_player and not match.terms.imported:
            marked.append(
                replace(stored, match=replace(match, lost_a_player=True, version=match.version + 1))
            )
    await matches.save_locked(tx.db, marked)
    await seats.erase_writing(tx.db, player_id, [each.match.id for each in theirs])
    await personal_data.clear_up_matches(tx, player_id, heir_id, [each.match.id for each in theirs])
    await matches.remove(tx.db, [each.match.id for each in theirs if each.match.terms.imported])


def _called_off(snapshot: MatchSnapshot) -> Change:
    return endings.void(replace(snapshot.match, lost_a_player=True), "aborted", snapshot.time_context.now)


def _left(player_id: str, snapshot: MatchSnapshot) -> Change:
    match, now = replace(snapshot.match, lost_a_player=True), snapshot.time_context.now
    seat = match.seat_of(player_id)
    if match.outcome:
        return Change(replace(match, offers=()))
    if seat is not None and not endings.why_not_leave(match, seat):
        return endings.leave(snapshot.match, seat)
    return endings.remove_player(match, seat, now)
