from typing import Literal

from msgspec import Struct

from gomoku_async.play.spans import DAY

MAX_SECONDS = 180 * DAY

OnTimeout = Literal["claim", "forfeit"]


class Clock(Struct, frozen=True):
    """A Fischer clock with a cap, in seconds."""

    initial: int
    increment: int
    cap: int
    on_timeout: OnTimeout = "claim"

    @property
    def is_slow(self) -> bool:
        """Players of a slow clock leave the board, so it gets reminders and vacations."""
        return max(self.initial, min(self.increment, self.cap)) >= DAY

    def gain(self, left: float) -> float:
        """The cap limits the increment; it never takes away time that was given."""
        return max(0, min(self.increment, self.cap - left))


THREE_DAYS_A_MOVE = Clock(3 * DAY, 3 * DAY, 3 * DAY)
