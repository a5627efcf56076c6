from gomoku_async.matches.service import departures, separations
from gomoku_async.platform.jobs.registry import JobContext, job_kind
from gomoku_async.platform.outbox import Job


@job_kind("departure")
async def clear_up_after_a_player(context: JobContext, job: Job) -> None:
    await departures.finish(context.services, job.payload["id"])


@job_kind("finish_block")
async def finish_a_block(context: JobContext, job: Job) -> None:
    await separations.finish_block(context.services, job.payload["id"], job.payload["shut_out"])


@job_kind("finish_ban")
async def finish_a_ban(context: JobContext, job: Job) -> None:
    await separations.finish_ban(context.services, job.payload["id"])
