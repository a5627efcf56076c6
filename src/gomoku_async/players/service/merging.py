"""Merging a guest into the player that they sign in as, who is called the target."""

from datetime import datetime

from msgspec import to_builtins

from gomoku_async.platform.context import Transaction
from gomoku_async.platform.sql import all_player_rows
from gomoku_async.play import vacation
from gomoku_async.play.spans import Span
from gomoku_async.players import signals
from gomoku_async.players.models import Player
from gomoku_async.players.queries import accounts, blocks, personal_data, players
from gomoku_async.players.service import personal_data as personal_data_service
from gomoku_async.players.service.players import Vacations
from gomoku_async.players.signals import PlayerMerge
from gomoku_async.rules import Refusal


async def merge(tx: Transaction, guest_id: str, target_id: str) -> None:
    """Both players' rows must be locked. After the commit, send `deleted` for the guest."""
    both = await players.load_many(tx.db, [guest_id, target_id])
    guest, target = both[guest_id], both[target_id]
    vacations = _merged_vacations(guest.availability.vacations, target.availability.vacations, tx.now)
    await signals.merging.send(tx, PlayerMerge(guest, target, vacations))
    await accounts.hand_over_keys(tx.db, guest_id, target_id)
    await blocks.remove(tx.db, guest_id, target_id)
    await blocks.remove(tx.db, target_id, guest_id)
    for each in all_player_rows():
        if each.moves and not each.follows_matches:
            await personal_data.move(tx.db, each.column, guest_id, target_id)
    await personal_data_service.delete_within(tx, guest_id)
    # The matches follow later, to whoever owns the guest by then. Their clocks still need these vacations.
    own_vacations = to_builtins(guest.availability.vacations)
    await players.change(tx.db, guest_id, owner_id=target_id, vacations=own_vacations)
    await players.change(tx.db, target_id, vacations=to_builtins(vacations), **_preferences(guest, target))
    await signals.merged.send(tx, target, (await players.load_many(tx.db, [target_id]))[target_id])


def _preferences(guest: Player, target: Player) -> dict[str, object]:
    """The guest's, where the target has chosen none."""
    values: dict[str, object] = {"language": target.language or guest.language}
    if target.is_nameless and not guest.is_nameless:
        values["name"] = guest.name
    if (quiet := guest.availability.quiet_hours) and not target.availability.quiet_hours:
        # They mean the same hours only in the same zone.
        values |= {"quiet_start": quiet.start, "quiet_end": quiet.end, "timezone": guest.timezone}
    elif not target.timezone and not target.availability.quiet_hours:
        values["timezone"] = guest.timezone
    return values


def _merged_vacations(guests: Vacations, targets: Vacations, now: datetime) -> Vacations:
    """One person has one allowance. A vacation that either is on goes on for as long as that lasts."""
    if not guests or not targets:
        return guests or targets
    taken: list[Span] = []
    for span in sorted(vacation.end(guests, now) + vacation.end(targets, now)):
        if taken and span.start <= taken[-1].end:
            taken[-1] = Span(taken[-1].start, max(span.end, taken[-1].end))
        else:
            taken.append(span)
    if not vacation.until(guests, now) and not vacation.until(targets, now):
        return tuple(taken)
    try:
        return vacation.begin(tuple(taken), now)
    except Refusal:
        raise Refusal("not_allowed", "errors.merged_vacation_used_up") from None
