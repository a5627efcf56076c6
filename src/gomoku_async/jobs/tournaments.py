from gomoku_async.jobs.registry import JobContext, job_kind
from gomoku_async.service.tournaments import running
from gomoku_async.store.outbox import Job


@job_kind("advance_tournament")
async def advance_tournament(context: JobContext, job: Job) -> None:
    await running.advance(context.services, job.payload["id"])
