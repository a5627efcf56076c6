"""Claims due jobs from the outbox, a fair share for each player, and holds their leases while they run."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from gomoku_async.platform import outbox
from gomoku_async.platform.context import Lane
from gomoku_async.platform.jobs import running
from gomoku_async.platform.jobs.registry import SWEEPS, JobContext
from gomoku_async.platform.outbox import Job, Waiting
from gomoku_async.rules import Refusal

LEASE = timedelta(seconds=15)
_PER_DESTINATION = 2
_STALLED_AFTER_SECONDS = 1
_CANDIDATES = 200
_LOOK_AGAIN = timedelta(seconds=0.25)
_GRACE_SECONDS = 3


class Width(NamedTuple):
    """How many of a lane's jobs one worker runs at once."""

    in_all: int
    per_player: int
    # A job that has waited a second for someone else's server gives up its place. This many may do so.
    stalled: int = 0


WIDTHS: dict[Lane, Width] = {
    "push": Width(100, per_player=10, stalled=300),
    # Relays allow few connections. One mail at a time for a player lets the next see what that one told.
    "mail": Width(8, per_player=1),
    "computer": Width(2, per_player=2),
    "search": Width(2, per_player=2),
    "long_search": Width(1, per_player=1),
    "analysis": Width(1, per_player=1),
    "deep_analysis": Width(1, per_player=1),
    "puzzle": Width(1, per_player=1),
    "mining": Width(1, per_player=1),
    "webhook": Width(40, per_player=10, stalled=400),
    "chores": Width(2, per_player=2),
    # One can take a minute, which no tournament should wait for. The first release ignores this lane.
    "departures": Width(2, per_player=2),
}


class _Running(NamedTuple):
    job: Job
    since: float


class Lanes:
    def __init__(self, context: JobContext, has_room: asyncio.Event) -> None:
        self._context = context
        self._database = context.services.database
        self._has_room = has_room
        self._running: dict[Any, _Running] = {}
        self._done: list[Job] = []
        self._renewed_at = context.services.now()

    @property
    def running(self) -> int:
        return len(self._running)

    @property
    def is_idle(self) -> bool:
        return not self._running and not self._done

    async def fill(self) -> datetime | None:
        """Starts what is due, and says when to look again."""
        now = await self._context.services.checked_now()
        await self._remove_done_and_renew(now)
        async with self._database.reading() as db:
            due = await outbox.next_due_by_lane(db, list(WIDTHS))
        for lane in WIDTHS:
            if lane in due and due[lane] <= now and not await self._start_some(lane, now):
                # A job that ends wakes the loop, but one that stalls does not.
                due[lane] = now + _LOOK_AGAIN
        return min(due.values(), default=None)

    async def stop(self) -> None:
        """Jobs that don't finish soon are handed back, for another worker to take at once."""
        if self._running:
            await asyncio.wait(self._running, timeout=_GRACE_SECONDS)
        unfinished = dict(self._running)
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
        now = self._context.services.now()
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(_GRACE_SECONDS), self._database.writing() as db:
                await outbox.remove(db, self._done)
                await outbox.change_held(db, [each.job for each in unfinished.values()], due_at=now)

    async def _start_some(self, lane: Lane, now: datetime) -> bool:
        shares = _Shares(WIDTHS[lane], [each for each in self._running.values() if each.job.lane == lane])
        if shares.room <= 0:
            return False
        swept = 0
        if sweep := SWEEPS.get(lane):
            async with self._database.writing_once() as db:
                swept = await sweep(db, now)
        async with self._database.reading() as db:
            waiting = await outbox.waiting(
                db, lane, now, shares.full_players(), shares.full_destinations(), _CANDIDATES
            )
        if not waiting:
            return swept > 0
        async with self._database.writing_once() as db:
            claimed = await outbox.claim(db, shares.pick(waiting), now, now + LEASE)
        for job in claimed:
            self._running[asyncio.create_task(self._run(job))] = _Running(job, time.monotonic())
        return True

    async def _run(self, job: Job) -> None:
        try:
            # If even the failure can't be recorded, the lease runs out and the job comes round again.
            with suppress(Refusal):
                if await running.run(self._context, job):
                    self._done.append(job)
        finally:
            del self._running[asyncio.current_task()]
            self._has_room.set()

    async def _remove_done_and_renew(self, now: datetime) -> None:
        if done := list(self._done):
            async with self._database.writing_once() as db:
                await outbox.remove(db, done)
            del self._done[: len(done)]
        if abs(now - self._renewed_at) > LEASE / 3:
            if self._running:
                async with self._database.writing_once() as db:
                    await outbox.renew(db, [each.job for each in self._running.values()], now + LEASE)
            self._renewed_at = now


class _Shares:
    """Who holds how much of one lane, and so whose waiting jobs come next."""

    def __init__(self, width: Width, holders: list[_Running]) -> None:
        stalled_if_before = time.monotonic() - _STALLED_AFTER_SECONDS
        active = [each for each in holders if not width.stalled or each.since > stalled_if_before]
        self.room = min(width.in_all - len(active), width.in_all + width.stalled - len(holders))
        self._width = width
        self._held = Counter(each.job.player_id for each in holders)
        self._active = Counter(each.job.player_id for each in active)
        self._destinations = Counter(each.job.destination for each in holders)

    def full_players(self) -> list[str]:
        return [each for each, count in self._active.items() if each and count >= self._width.per_player]

    def full_destinations(self) -> list[str]:
        return [each for each, count in self._destinations.items() if each and count >= _PER_DESTINATION]

    def pick(self, waiting: list[Waiting]) -> list[str]:
        """Everybody's first job comes before anybody's second, and among equals the oldest."""
        ranked = []
        for age, (job_id, player_id, destination) in enumerate(waiting):
            if player_id and self._active[player_id] >= self._width.per_player:
                continue
            if destination and self._destinations[destination] >= _PER_DESTINATION:
                continue
            ranked.append((self._held[player_id] if player_id else 0, age, job_id))
            self._held[player_id] += 1
            self._active[player_id] += 1
            self._destinations[destination] += 1
        return [job_id for *_, job_id in sorted(ranked)[: self.room]]
