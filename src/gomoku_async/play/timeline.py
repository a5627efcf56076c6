"""What happens to a match when nobody acts: reminders, the deadline and expiry."""

from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from gomoku_async.play import endings, spans, timing
from gomoku_async.play.change import Change, Notice, tell
from gomoku_async.play.match import Match, MilestoneKind
from gomoku_async.play.spans import DAY, HOUR, QuietHours, Span, TimeContext

_INVITE_LIFE = 30 * DAY
_REMATCH_OFFER_LIFE = 30 * DAY
_IDLE_LIFE = 90 * DAY
_IDLE_WARNING = 7 * DAY
_LIVE_READY_CHECK = 60
_SLOW_READY_CHECK = DAY
_AN_HOUR = timedelta(hours=1)


class Milestone(NamedTuple):
    at: datetime
    kind: MilestoneKind


def _milestones(match: Match, time_context: TimeContext) -> list[Milestone]:
    """Those of the present turn, earliest first, whether passed or not."""
    if match.outcome:
        expiry = spans.after(match.updated_at, _REMATCH_OFFER_LIFE)
        return [Milestone(expiry, "expiry")] if match.offers else []
    if match.status == "waiting":
        return [Milestone(waiting_ends_at(match, time_context), "expiry")]
    seat = timing.timed_seat(match)
    return [] if seat is None else sorted(_of_a_turn(match, seat, time_context))


def waiting_ends_at(match: Match, time_context: TimeContext) -> datetime:
    if not match.awaits_ready:
        return spans.after(match.created_at, _INVITE_LIFE, time_context.outages)
    seconds = _LIVE_READY_CHECK if match.terms.is_live else _SLOW_READY_CHECK
    return spans.after(match.created_at, seconds, time_context.outages)


def timer(match: Match, time_context: TimeContext) -> datetime | None:
    """`next_due_at` for a match that may be unsettled. Now only if it must be, since that costs a commit."""
    is_settled = settle(match, time_context) == Change(match)
    return next_due_at(match, time_context) if is_settled else time_context.now


def next_due_at(match: Match, time_context: TimeContext) -> datetime | None:
    return next((at for at, kind in _milestones(match, time_context) if kind not in match.passed), None)


def settle(match: Match, time_context: TimeContext) -> Change:
    """Applies all that is due. Of several notices that have piled up, only the latest is still true."""
    match = rearmed(_not_in_the_future(match, time_context.now), time_context)
    due = [kind for kind in _reached(match, time_context) if kind not in match.passed]
    if not due:
        return Change(match)
    clock, now = match.terms.clock, time_context.now
    if "deadline" in due and clock and clock.on_timeout == "forfeit":
        return endings.time_out(match, now)
    if "expiry" not in due:
        return Change(replace(match, passed=(*match.passed, *due)), notices=_notices(match, due[-1]))
    if match.outcome:
        return Change(replace(match, offers=()))
    return endings.void(match, "abandoned" if match.started_at else "expired", now)


def rearmed(match: Match, time_context: TimeContext) -> Match:
    """A milestone that a gift of time or a vacation has moved into the future comes again."""
    reached = _reached(match, time_context)
    return replace(match, passed=tuple(kind for kind in match.passed if kind in reached))


def _not_in_the_future(match: Match, now: datetime) -> Match:
    """The server's clock may have gone back since the turn or the ready check began."""
    created_at = min(match.created_at, now) if match.awaits_ready else match.created_at
    return replace(match, created_at=created_at, turn_started_at=min(match.turn_started_at, now))


def _reached(match: Match, time_context: TimeContext) -> list[MilestoneKind]:
    return [kind for at, kind in _milestones(match, time_context) if at <= time_context.up_until]


def _of_a_turn(match: Match, seat: int, time_context: TimeContext) -> list[Milestone]:
    stoppages = timing.stoppages(match, time_context)

    def after_using(seconds: float, kind: MilestoneKind) -> Milestone:
        return Milestone(spans.after(match.turn_started_at, seconds, stoppages), kind)

    clock, allowance = match.terms.clock, match.seats[seat].remaining or 0
    idling = [
        after_using(allowance + _IDLE_LIFE - _IDLE_WARNING, "idle_warning"),
        after_using(allowance + _IDLE_LIFE, "expiry"),
    ]
    if clock is None:
        return [after_using(DAY, "reminder"), *idling]
    deadline = after_using(allowance, "deadline")
    if not clock.is_slow:
        return [deadline, *idling]
    half = after_using(allowance / 2, "reminder")
    last = after_using(max(0, allowance - max(allowance / 10, HOUR)), "last_reminder")
    reminders = [half, last] if half.at < last.at else [last]
    quiet_hours = time_context.availability_of(match.seats[seat].player_id).quiet_hours
    if quiet_hours and (bedtime := _bedtime(deadline.at, quiet_hours)):
        earlier = [reminder for reminder in reminders if reminder.at <= bedtime - _AN_HOUR]
        reminders = [*earlier, Milestone(bedtime, "bedtime_reminder")]
    restart = _last_restart(stoppages, deadline.at)
    if restart and restart > max(reminders).at:
        reminders.append(Milestone(restart, "restart_reminder"))
    return [*reminders, deadline, *idling]


def _last_restart(stoppages: list[Span], deadline: datetime) -> datetime | None:
    """When the clock runs again after a long stop, which has made any earlier warning stale."""
    stops = (span for span in stoppages if span.start < deadline)
    return max((span.end for span in stops if span.end - span.start >= _AN_HOUR), default=None)


def _bedtime(deadline: datetime, quiet_hours: QuietHours) -> datetime | None:
    """When the last reminder is due, if the morning would be too late for it."""
    night = quiet_hours.around(deadline) or quiet_hours.around(deadline - _AN_HOUR)
    return night.start - _AN_HOUR if night else None


def _notices(match: Match, kind: MilestoneKind) -> tuple[Notice, ...]:
    seat = match.to_act
    assert seat is not None
    if kind == "deadline":
        return tell(match, "overdue", [seat]) + tell(match, "claimable", match.opponents_of(seat), by=seat)
    if kind == "idle_warning":
        return tell(match, kind, match.taken_seats())
    return tell(match, "reminder" if kind == "reminder" else "last_reminder", [seat])
