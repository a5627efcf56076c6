from datetime import timedelta

from gomoku_async.jobs.registry import JobContext, chore
from gomoku_async.store import uptime


@chore(every=timedelta(seconds=10))
async def show_that_a_worker_runs(context: JobContext) -> None:
    async with context.services.database.writing() as db:
        await uptime.beat(db, "worker", context.services.now())
