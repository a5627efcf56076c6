"""When a web process collects garbage. A full collection stops it while every open socket is visited."""

import asyncio
import gc

from gomoku_async.matches.live.hub import Hub

# The `websockets` library leaves a cycle of about 2 KB for each, which only a full collection frees.
CLOSED_SOCKETS_PER_COLLECTION = 20_000
# With more sockets than this, the pause is too long to leave its timing to Python.
CROWD = 500

_YOUNG_THRESHOLDS = 5000, 2
_USUAL, _NEVER = 10, 2**30


class Collector:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._seconds = 0
        self._due_at = CLOSED_SOCKETS_PER_COLLECTION

    async def run(self) -> None:
        # What is loaded stays, and would lengthen each full collection by a tenth of a second.
        gc.freeze()
        while True:
            self.tick()
            await asyncio.sleep(1)

    def tick(self) -> None:
        is_crowded = self._hub.open_sockets > CROWD
        gc.set_threshold(*_YOUNG_THRESHOLDS, _NEVER if is_crowded else _USUAL)
        # A second counts as a socket, so that other garbage is freed even if no socket closes.
        self._seconds += 1
        age = self._hub.closed_sockets + self._seconds
        if age >= self._due_at:
            self._due_at = age + CLOSED_SOCKETS_PER_COLLECTION
            gc.collect()
        elif is_crowded:
            # Python counts new objects less freed ones, so sockets that replace others would pile up unseen.
            gc.collect(1)
