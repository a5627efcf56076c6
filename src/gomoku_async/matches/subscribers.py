"""What happens to a player's matches when the player changes, is merged or is deleted."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from gomoku_async.matches.archive_entries import name_key, own_name_keys
from gomoku_async.matches.models import MatchSnapshot, take_snapshot
from gomoku_async.matches.queries import archive, listings, matches, messages, seats
from gomoku_async.matches.service import changes, departures, repair, separations
from gomoku_async.platform.context import Services, Transaction
from gomoku_async.platform.events import MatchChanged
from gomoku_async.play import endings, timeline, timing
from gomoku_async.play.change import Change
from gomoku_async.players import signals
from gomoku_async.players.models import Player
from gomoku_async.players.queries.personal_data import Rows
from gomoku_async.players.signals import PlayerMerge

_PAGE = 100


@signals.changed.subscribe()
@signals.merged.subscribe()
async def show_the_change(tx: Transaction, before: Player, after: Player) -> None:
    if (after.name, after.availability) != (before.name, before.availability):
        await _refresh_matches(tx, after.id)


@signals.changed.subscribe()
@signals.merged.subscribe()
async def archive_the_new_name(tx: Transaction, before: Player, after: Player) -> None:
    if after.name != before.name:
        await archive.rename_opponent(tx.db, after.id, name_key(after.name))
    if own_name_keys(after) != own_name_keys(before):
        await archive.reconsider_sides(tx.db, after.id, own_name_keys(after))


@signals.merged.subscribe()
async def apply_joined_blocks(tx: Transaction, _: Player, target: Player) -> None:
    await separations.apply_blocks(tx, target.id, seats.open_match_ids(target.id))


@signals.merging.subscribe(order=-1)
async def keep_clocks(tx: Transaction, merge: PlayerMerge) -> None:
    """The guest's past vacations must not give time back in the target's matches."""
    target = merge.target
    if merge.vacations == target.availability.vacations:
        return
    restarted = []
    for stored in await repair.locked_and_sound(tx, seats.open_match_ids(target.id)):
        before = take_snapshot(tx.services, stored, tx.now).time_context
        match = timing.keeping_time_left(stored.match, before, target.id, merge.vacations)
        if match != stored.match:
            restarted.append(replace(stored, match=match))
    await matches.save_locked(tx.db, restarted)


@signals.merging.subscribe(order=1)
async def hand_over_what_cannot_wait(tx: Transaction, merge: PlayerMerge) -> None:
    """A team match with both is other people's too, so there one of the two gives up their seat."""
    guest_id, target = merge.guest.id, merge.target
    # A move that was decided before the merge must start again, or it would tell the guest and not the heir.
    await matches.raise_revisions(tx.db, seats.open_match_ids(guest_id))
    moving = []
    for stored in await repair.locked_and_sound(tx, seats.match_ids_that_cannot_wait(guest_id, target.id)):
        if target.id in stored.participants and stored.match.terms.team_size > 1:
            change = partial(_without_one_of, guest_id, target.id)
            stored = (await changes.change_within(tx, stored.match.id, target.id, change)).stored
        if guest_id in stored.participants and target.id not in stored.participants:
            moving.append(stored)
    heir = replace(target, availability=replace(target.availability, vacations=merge.vacations))
    await departures.hand_over(tx, guest_id, heir, moving)


@signals.deleting.subscribe()
async def enqueue_departure(tx: Transaction, player_id: str) -> None:
    # It names no `player_id`, since a player's jobs are deleted with them.
    tx.enqueue("departure", "departures", payload={"id": player_id})


@signals.deleted.subscribe()
async def begin_departure(services: Services, player_id: str) -> None:
    # The player is gone whatever happens here. The job meets the same trouble, and logs it.
    with suppress(Exception):
        await departures.begin(services, player_id)


@signals.downloading.subscribe()
async def download_matches(services: Services, player_id: str) -> dict[str, Rows]:
    """What a match's state holds and its game record doesn't. Never another seat's plan."""
    async with services.database.reading() as db:
        match_ids = await listings.ids_oldest_first(db, player_id)
        said = await messages.own_messages(db, player_id)
    settings: Rows = []
    plans: Rows = []
    for start in range(0, len(match_ids), _PAGE):
        async with services.database.reading() as db:
            page = await matches.load_many(db, match_ids[start : start + _PAGE])
        for match in (each.match for each in page):
            settings.append({"match_id": match.id, "created_at": match.created_at, "settings": match.terms})
            if (seat := match.seat_of(player_id)) is not None and (lines := match.seats[seat].plan):
                plans.append({"match_id": match.id, "expected_turn": match.turn, "lines": lines})
    return {"messages": said, "matches": settings, "plans": plans}


def _without_one_of(guest_id: str, target_id: str, snapshot: MatchSnapshot) -> Change:
    """Before the start the earlier seat is kept, which may be the creator's. After it the guest resigns."""
    match = snapshot.match
    guest, target = match.seat_of(guest_id), match.seat_of(target_id)
    if match.outcome or guest is None or target is None:
        return Change(match)
    seat = max(guest, target) if match.status == "waiting" else guest
    return endings.remove_player(match, seat, snapshot.time_context.now)


async def _refresh_matches(tx: Transaction, player_id: str) -> None:
    """After a change to the player that their open matches show, or that moves a reminder or a deadline."""
    theirs = await matches.load_many(
        tx.db, await matches.lock_selected(tx.db, seats.open_match_ids(player_id))
    )
    timers = {
        each.match.id: timeline.timer(each.match, take_snapshot(tx.services, each, tx.now).time_context)
        for each in theirs
    }
    await matches.reset_timers(tx.db, timers)
    for each in theirs:
        tx.announce(MatchChanged(each.match.id, tuple(each.participants)))
