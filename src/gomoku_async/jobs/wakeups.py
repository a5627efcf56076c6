"""The arq worker. Its one job wakes the job loop, which therefore goes on when Redis is away."""

import asyncio
from collections.abc import Callable
from typing import Any

import structlog
from arq.worker import Worker, func

from gomoku_async.live.redis_link import REDIS_TROUBLE, WAKE_JOB, RedisLink

_POLL_SECONDS = 0.05
_PAUSE_AFTER_FAILURE = 1


async def listen(link: RedisLink, wake: Callable[[], None]) -> None:
    async def wake_job(ctx: dict[Any, Any], *args: Any, **kwargs: Any) -> None:
        wake()

    while True:
        worker = Worker(
            [func(wake_job, name=WAKE_JOB)],
            redis_pool=link.redis,
            job_serializer=link.redis.job_serializer,
            job_deserializer=link.redis.job_deserializer,
            handle_signals=False,
            poll_delay=_POLL_SECONDS,
            job_timeout=1,
            keep_result=0,
        )
        try:
            await worker.main()
        except REDIS_TROUBLE as error:
            structlog.get_logger().warning("redis unavailable", reason=repr(error))
        finally:
            for task in worker.tasks.values():
                task.cancel()
            await asyncio.gather(*worker.tasks.values(), return_exceptions=True)
        await asyncio.sleep(_PAUSE_AFTER_FAILURE)
