"""The operator's view of the job queue, and what can be done about a parked job."""

from collections.abc import Collection
from typing import get_args

from gomoku_async.service.context import Lane, Services
from gomoku_async.store import parked, vitals
from gomoku_async.store.outbox import Job
from gomoku_async.store.vitals import Vitals


async def read_vitals(services: Services) -> Vitals:
    async with services.database.reading() as db:
        return await vitals.read(db, get_args(Lane), services.now())


async def parked_jobs(services: Services, limit: int) -> list[Job]:
    async with services.database.reading() as db:
        return await parked.latest(db, limit)


async def retry(services: Services, job_ids: Collection[str] | None) -> list[str]:
    """None is every parked job. Gives the ids of those that were found."""
    async with services.database.writing() as db:
        return await parked.release(db, job_ids, services.now())


async def discard(services: Services, job_ids: Collection[str] | None) -> list[str]:
    async with services.database.writing() as db:
        return await parked.remove(db, job_ids)
