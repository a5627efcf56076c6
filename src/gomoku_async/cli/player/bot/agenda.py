from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition


class Agenda:
    """Matches to look at, oldest first. None is listed twice or given to two engines at once."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._waiting: list[str] = []
        self._taken: set[str] = set()

    def add(self, match_id: str) -> None:
        # One that is taken is listed again: the opponent may have replied before the engine let go of it.
        with self._changed:
            if match_id not in self._waiting:
                self._waiting.append(match_id)
                self._changed.notify()

    @contextmanager
    def take(self) -> Iterator[str]:
        with self._changed:
            match_id = self._changed.wait_for(self._first_free)
            self._waiting.remove(match_id)
            self._taken.add(match_id)
        try:
            yield match_id
        finally:
            with self._changed:
                self._taken.remove(match_id)
                self._changed.notify()

    def _first_free(self) -> str:
        return next((match_id for match_id in self._waiting if match_id not in self._taken), "")
