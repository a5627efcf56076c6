from gomoku_async.jobs.registry import JobContext, job_kind
from gomoku_async.service import queue
from gomoku_async.store.outbox import Job
from gomoku_async.store.queue import terms_of


@job_kind("form_groups")
async def form_groups(context: JobContext, job: Job) -> None:
    await queue.form_groups(context.services, terms_of(job.payload["pool"]))
