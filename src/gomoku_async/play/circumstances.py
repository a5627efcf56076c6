from collections.abc import Mapping
from datetime import datetime

from msgspec import Struct

from gomoku_async.play.quiet_hours import QuietHours
from gomoku_async.play.spans import Span


class Habits(Struct, frozen=True):
    vacations: tuple[Span, ...] = ()
    quiet_hours: QuietHours | None = None


_NO_HABITS = Habits()


class Circumstances(Struct, frozen=True):
    """All that a decision needs to know beyond the match."""

    now: datetime
    # The service is known to have been up, or its outages recorded, until then; later deadlines must wait.
    up_until: datetime
    outages: tuple[Span, ...] = ()
    habits: Mapping[str, Habits] = {}

    def habits_of(self, player_id: str | None) -> Habits:
        return self.habits.get(player_id or "", _NO_HABITS)
