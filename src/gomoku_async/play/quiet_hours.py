from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

from gomoku_async.play.spans import Span


class QuietHours(Struct, frozen=True):
    """Wall-clock times in the player's zone; an end before the start is on the next day."""

    start: time
    end: time
    zone: str

    def around(self, moment: datetime) -> Span | None:
        """The stretch of quiet that `moment` falls in."""
        today = moment.astimezone(ZoneInfo(self.zone)).date()
        nights = (self._beginning_on(day) for day in (today - timedelta(days=1), today))
        return next((night for night in nights if night.start <= moment < night.end), None)

    def _beginning_on(self, day: date) -> Span:
        last_day = day if self.start < self.end else day + timedelta(days=1)
        return Span(on_the_wall(day, self.start, self.zone), on_the_wall(last_day, self.end, self.zone))


def on_the_wall(day: date, wall_time: time, zone: str) -> datetime:
    # In UTC, since arithmetic within one zone ignores daylight-saving changes.
    return datetime.combine(day, wall_time, ZoneInfo(zone)).astimezone(UTC)
