"""The jobs that failed too often, and wait for the operator."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store.outbox import Job, job_from
from gomoku_async.store.tables.outbox import outbox

_IS_PARKED = outbox.c.due_at.is_(None)


async def latest(db: AsyncConnection, limit: int) -> list[Job]:
    query = select(outbox).where(_IS_PARKED).order_by(outbox.c.created_at.desc()).limit(limit)
    return [job_from(row) for row in await db.execute(query)]


async def release(db: AsyncConnection, job_ids: Collection[str] | None, now: datetime) -> list[str]:
    afresh = update(outbox).where(_among(job_ids)).values(due_at=now, attempts=0, error=None)
    return list(await db.scalars(afresh.returning(outbox.c.id)))


async def remove(db: AsyncConnection, job_ids: Collection[str] | None) -> list[str]:
    return list(await db.scalars(delete(outbox).where(_among(job_ids)).returning(outbox.c.id)))


def _among(job_ids: Collection[str] | None) -> ColumnElement[bool]:
    return _IS_PARKED if job_ids is None else _IS_PARKED & outbox.c.id.in_(job_ids)
