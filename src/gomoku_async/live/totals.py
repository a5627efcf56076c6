"""The meters of all processes together, whichever of them is asked."""

import asyncio
import time
from contextlib import suppress
from typing import NamedTuple

from gomoku_async.live.redis_link import REDIS_TROUBLE, RedisLink
from gomoku_async.service.meters import Meters
from gomoku_async.store.ids import new_id

_SUMS, _SOCKETS = "gomoku:meters", "gomoku:sockets"
_SHARE_SECONDS = 2
# After this, the sockets of a process that was killed no longer count.
_REPORT_LIFE_SECONDS = 10


class Total(NamedTuple):
    sums: dict[str, float]
    sockets: int


class Totals:
    """One process's own, which is everything in the embedded mode."""

    def __init__(self, meters: Meters) -> None:
        self._meters = meters

    async def read(self) -> Total | None:
        return Total(dict(self._meters.sums), self._meters.sockets)


class SharedTotals(Totals):
    """Added up in Redis, since a worker has no port and a router may send a scrape to any machine."""

    def __init__(self, meters: Meters, link: RedisLink) -> None:
        super().__init__(meters)
        self._link = link
        self._id = new_id()
        self._reported = ""
        self._sharing = asyncio.Lock()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_SHARE_SECONDS)
            with suppress(*REDIS_TROUBLE):
                await self.share()

    async def read(self) -> Total | None:
        """None without Redis: one process's part would look like a drop in the whole."""
        try:
            await self.share()
            async with self._link.redis.pipeline() as commands:
                commands.hgetall(_SUMS)
                commands.zrange(_SOCKETS, 0, -1)
                sums, reports = await commands.execute()
        except REDIS_TROUBLE:
            return None
        sockets = sum(int(report.partition(b":")[2]) for report in reports)
        return Total({name.decode(): float(value) for name, value in sums.items()}, sockets)

    async def share(self) -> None:
        async with self._sharing, self._link.redis.pipeline() as commands:
            sums, report, now = dict(self._meters.sums), f"{self._id}:{self._meters.sockets}", time.time()
            for name, value in sums.items():
                if value:
                    commands.hincrbyfloat(_SUMS, name, value)
            commands.zrem(_SOCKETS, self._reported)
            commands.zadd(_SOCKETS, {report: now + _REPORT_LIFE_SECONDS})
            commands.zremrangebyscore(_SOCKETS, 0, now)
            await commands.execute()
            self._reported = report
            for name, value in sums.items():
                self._meters.sums[name] -= value
