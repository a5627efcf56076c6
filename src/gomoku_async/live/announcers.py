"""The two ways that news of a commit travels: within the process, or through Redis as well."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct

from gomoku_async.live.redis_link import REDIS_TROUBLE, WAKE_JOB, RedisLink
from gomoku_async.service.events import Event
from gomoku_async.store.ids import new_id

CHANNEL = "gomoku:events"

_MOST_UNSENT = 5000
# After sending. The busier the server, the more that is announced meanwhile goes in one message.
_PAUSE_PER_EVENT = 0.002
_LONGEST_PAUSE = 0.03
_PAUSE_AFTER_FAILURE = 0.5
_WAKE_LIFE_SECONDS = 5


class Bulletin(Struct, frozen=True):
    sender: str
    events: list[Event]


class LocalAnnouncer:
    """A hub and a job loop add themselves to the lists, in the processes that have them."""

    def __init__(self) -> None:
        self.on_event: list[Callable[[Event], None]] = []
        self.on_wake: list[Callable[[], None]] = []

    def announce(self, events: Sequence[Event]) -> None:
        for deliver in self.on_event:
            for event in events:
                deliver(event)

    def wake_jobs(self) -> None:
        for wake in self.on_wake:
            wake()


class RedisAnnouncer(LocalAnnouncer):
    """Publishes in the background, so that no request waits for Redis."""

    def __init__(self, link: RedisLink) -> None:
        super().__init__()
        self.sender = new_id()
        self._link = link
        self._unsent: deque[Event] = deque(maxlen=_MOST_UNSENT)
        self._must_wake = False
        self._has_work = asyncio.Event()

    def announce(self, events: Sequence[Event]) -> None:
        super().announce(events)
        if events:
            self._unsent.extend(events)
            self._has_work.set()

    def wake_jobs(self) -> None:
        super().wake_jobs()
        if not self.on_wake:
            self._must_wake = True
            self._has_work.set()

    async def run(self) -> None:
        while await self._has_work.wait():
            self._has_work.clear()
            pause = min(len(self._unsent) * _PAUSE_PER_EVENT, _LONGEST_PAUSE)
            if await self.flush():
                await asyncio.sleep(pause)
            else:
                await asyncio.sleep(_PAUSE_AFTER_FAILURE)
                self._has_work.set()

    async def flush(self) -> bool:
        events, must_wake = list(self._unsent), self._must_wake
        self._unsent.clear()
        self._must_wake = False
        if events:
            try:
                await self._link.redis.publish(CHANNEL, msgspec.json.encode(Bulletin(self.sender, events)))
            except REDIS_TROUBLE:
                self._unsent = deque([*events, *self._unsent], maxlen=_MOST_UNSENT)
                return False
        if must_wake:
            # The job loop looks every second anyway.
            with suppress(*REDIS_TROUBLE):
                await self._link.redis.enqueue_job(WAKE_JOB, _expires=_WAKE_LIFE_SECONDS)
        return True
