"""Claims due jobs from the outbox, a few for each lane, and holds their leases while they run."""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, get_args

from gomoku_async.jobs import running
from gomoku_async.jobs.registry import JobContext
from gomoku_async.rules import Refusal
from gomoku_async.service.context import Lane
from gomoku_async.store import outbox
from gomoku_async.store.outbox import Job

LEASE = timedelta(seconds=15)
WIDTHS: dict[Lane, int] = {
    "push": 100,
    "computer": 2,
    "search": 2,
    "long_search": 1,
    "webhook": 8,
    "chores": 2,
}

_GRACE_SECONDS = 3


class Lanes:
    def __init__(self, context: JobContext, has_room: asyncio.Event) -> None:
        self._context = context
        self._database = context.services.database
        self._has_room = has_room
        self._running: dict[Any, Job] = {}
        self._done: list[Job] = []
        self._renewed_at = context.services.now()

    @property
    def running(self) -> int:
        return len(self._running)

    @property
    def is_idle(self) -> bool:
        return not self._running and not self._done

    async def fill(self) -> datetime | None:
        """Starts what is due, and says when the next job that there is room for will be."""
        now = self._context.services.now()
        await self._keep_books(now)
        lanes = [lane for lane in get_args(Lane) if self._room_in(lane)]
        if not lanes:
            return None
        async with self._database.reading() as db:
            due = await outbox.next_due_by_lane(db, lanes)
        for lane in lanes:
            if lane in due and due[lane] <= now:
                async with self._database.writing_once() as db:
                    claimed = await outbox.claim(db, lane, now, now + LEASE, self._room_in(lane))
                self._running.update({asyncio.create_task(self._run(job)): job for job in claimed})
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
                await outbox.change_held(db, list(unfinished.values()), due_at=now)

    def _room_in(self, lane: Lane) -> int:
        return WIDTHS[lane] - sum(job.lane == lane for job in self._running.values())

    async def _run(self, job: Job) -> None:
        try:
            # If even the failure can't be recorded, the lease runs out and the job comes round again.
            with suppress(Refusal):
                if await running.run(self._context, job):
                    self._done.append(job)
        finally:
            del self._running[asyncio.current_task()]
            self._has_room.set()

    async def _keep_books(self, now: datetime) -> None:
        if done := list(self._done):
            async with self._database.writing_once() as db:
                await outbox.remove(db, done)
            del self._done[: len(done)]
        if abs(now - self._renewed_at) > LEASE / 3:
            if self._running:
                async with self._database.writing_once() as db:
                    await outbox.renew(db, list(self._running.values()), now + LEASE)
            self._renewed_at = now
