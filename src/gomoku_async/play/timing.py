"""The running clock. A deadline is worked out, never stored, so an outage or a vacation rewrites no match."""

from datetime import datetime

from msgspec.structs import replace

from gomoku_async.play import spans
from gomoku_async.play.match import Match
from gomoku_async.play.spans import Span, TimeContext


def timed_seat(match: Match) -> int | None:
    """The seat that is keeping the others waiting. The computer is never timed."""
    seat = match.to_act
    return seat if match.status == "playing" and seat is not None and not match.is_computer(seat) else None


def vacations(match: Match, time_context: TimeContext) -> tuple[Span, ...]:
    """Those of the timed seat, if they stop this match's clock."""
    seat = timed_seat(match)
    if seat is None or not _stops_for_vacations(match):
        return ()
    return time_context.availability_of(match.seats[seat].player_id).vacations


def used(match: Match, time_context: TimeContext) -> float:
    return spans.counted(match.turn_started_at, time_context.now, stoppages(match, time_context))


def allowance(match: Match) -> float | None:
    """The timed seat's time as the turn began."""
    seat = timed_seat(match)
    return None if seat is None else match.seats[seat].remaining


def deadline(match: Match, time_context: TimeContext) -> datetime | None:
    seconds = allowance(match)
    if seconds is None:
        return None
    return spans.after(match.turn_started_at, seconds, stoppages(match, time_context))


def is_overdue(match: Match, time_context: TimeContext) -> bool:
    due = deadline(match, time_context)
    return due is not None and due <= time_context.up_until


def time_returned(match: Match, time_context: TimeContext) -> float:
    """Outage time given back to this match's clocks so far."""
    if not time_context.outages or (due := deadline(match, time_context)) is None:
        return match.time_returned
    start, end = match.turn_started_at, min(due, time_context.now)
    without_outages = spans.counted(start, end, vacations(match, time_context))
    return match.time_returned + without_outages - spans.counted(start, end, stoppages(match, time_context))


def start_turn(match: Match, time_context: TimeContext) -> Match:
    """Call before changing whose turn it is, since the old turn's outages are added up here."""
    return replace(
        match,
        time_returned=round(time_returned(match, time_context), 3),
        turn_started_at=time_context.now,
        passed=(),
    )


def stop_clock(match: Match, seat: int, time_context: TimeContext) -> tuple[Match, float, float]:
    """End `seat`'s turn: the match, the seconds spent and the seconds gained."""
    clock, had = match.terms.clock, allowance(match)
    stopped = start_turn(match, time_context)
    if clock is None or had is None:
        return stopped, 0, 0
    spent = min(had, round(used(match, time_context), 3))
    gained = round(clock.gain(had - spent), 3)
    return stopped.with_seat(seat, remaining=round(had - spent + gained, 3)), spent, gained


def keeping_time_left(
    match: Match, time_context: TimeContext, player_id: str, new_vacations: tuple[Span, ...]
) -> Match:
    """For a player who is about to get other vacations, which must neither give time back nor take it."""
    seat = timed_seat(match)
    if seat is None or match.seats[seat].player_id != player_id or not _stops_for_vacations(match):
        return match
    changed = set(new_vacations) ^ set(vacations(match, time_context))
    is_affected = any(span.end > match.turn_started_at for span in changed)
    return restart_with_time_left(match, time_context) if is_affected else match


def restart_with_time_left(match: Match, time_context: TimeContext) -> Match:
    """Starts the turn anew with the time that is left, which then depends on no earlier vacation."""
    seat, had = timed_seat(match), allowance(match)
    if seat is None:
        return match
    left = None if had is None else round(max(0, had - used(match, time_context)), 3)
    return start_turn(match, time_context).with_seat(seat, remaining=left)


def stoppages(match: Match, time_context: TimeContext) -> list[Span]:
    everything = time_context.outages + vacations(match, time_context)
    return [span for span in everything if span.end > match.turn_started_at]


def _stops_for_vacations(match: Match) -> bool:
    return match.terms.vacation_stops_clocks and not match.terms.is_live
