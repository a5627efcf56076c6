"""Limits the search by processor time, so that a busy machine doesn't shorten it."""

from threading import Timer
from time import process_time
from unittest.mock import patch

from gomoku_async.engine import searcher


class ProcessorTimer(Timer):
    """Counts only the time in which this process runs."""

    def start(self):
        self._due = process_time() + self.interval
        super().start()

    def run(self):
        while (left := self._due - process_time()) > 0:
            if self.finished.wait(max(left, 0.001)):
                return
        self.function(*self.args)


on_processor_time = patch.multiple(searcher, Timer=ProcessorTimer, monotonic=process_time)
