"""What this process knows about when the service was up."""

import asyncio
from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from sqlalchemy.exc import DBAPIError

from gomoku_async.play.spans import Span
from gomoku_async.rules import Refusal
from gomoku_async.store import uptime
from gomoku_async.store.database import Database

_BEAT_SECONDS = 1
_NEVER = datetime.min.replace(tzinfo=UTC)
# Shorter than any outage, so a process whose own beat is this recent has missed none.
_OWN_BEAT_LIFE = uptime.SHORTEST_OUTAGE / 2
_OBSERVATION_LIFE = timedelta(seconds=0.2)


class Uptime:
    """A process that is `serving` is its own proof of being up. Any other reads the web's heartbeat."""

    def __init__(self, database: Database, *, serving: bool) -> None:
        self.serving = serving
        self._database = database
        self._outages: tuple[Span, ...] = ()
        self._beat_at = self._checked_at = _NEVER
        self._checking = asyncio.Lock()

    def up_until(self, now: datetime) -> datetime:
        return now if self.serving else min(self._beat_at, now)

    def outages_since(self, moment: datetime) -> tuple[Span, ...]:
        return self._outages[bisect_right(self._outages, moment, key=lambda outage: outage.end) :]

    async def catch_up(self, now: datetime) -> None:
        """Call before judging any deadline: the process may just have woken from a long sleep."""
        if self._is_stale(now):
            async with self._checking:
                if self._is_stale(now):
                    await (self.beat(now) if self.serving else self._observe(now))

    async def keep_beating(self, now: Callable[[], datetime]) -> None:
        while True:
            # While the database is away nobody can move, so that rightly counts as an outage.
            with suppress(Refusal, DBAPIError):
                async with self._checking:
                    await self.beat(now())
            await asyncio.sleep(_BEAT_SECONDS)

    async def beat(self, now: datetime) -> None:
        async with self._database.writing() as db:
            await uptime.beat(db, "web", now)
            outages = await uptime.all_outages(db) if self._is_stale(now) else None
        self._note(now, now, outages)

    async def _observe(self, now: datetime) -> None:
        async with self._database.reading() as db:
            beat_at = await uptime.last_beat(db, "web") or _NEVER
            jumped = beat_at - self._beat_at >= uptime.SHORTEST_OUTAGE
            self._note(now, beat_at, await uptime.all_outages(db) if jumped else None)

    def _note(self, now: datetime, beat_at: datetime, outages: tuple[Span, ...] | None) -> None:
        self._checked_at, self._beat_at = now, beat_at
        if outages is not None:
            self._outages = outages

    def _is_stale(self, now: datetime) -> bool:
        return abs(now - self._checked_at) > (_OWN_BEAT_LIFE if self.serving else _OBSERVATION_LIFE)
