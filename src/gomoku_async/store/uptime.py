from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.play.spans import Span
from gomoku_async.store.tables.uptime import heartbeats, outages
from gomoku_async.store.upserts import upsert

Role = Literal["web", "worker"]
# Beats besides, for a worker that can't load the compiled search.
PlainWorker = Literal["plain_worker"]

SHORTEST_OUTAGE = timedelta(seconds=10)


async def last_beat(db: AsyncConnection, role: Role | PlainWorker) -> datetime | None:
    beat_at: datetime | None = await db.scalar(select(heartbeats.c.beat_at).where(heartbeats.c.role == role))
    return beat_at


async def beat(db: AsyncConnection, role: Role | PlainWorker, now: datetime) -> None:
    """The row's lock lets only one of the web processes that come back record the gap."""
    ours = heartbeats.c.role == role
    previous = await db.scalar(select(heartbeats.c.beat_at).where(ours).with_for_update())
    if previous is None:
        await db.execute(upsert(db, heartbeats).values(role=role, beat_at=now).on_conflict_do_nothing())
    elif previous < now:
        await db.execute(update(heartbeats).where(ours).values(beat_at=now))
        if role == "web" and now - previous >= SHORTEST_OUTAGE:
            await db.execute(insert(outages).values(started_at=previous, ended_at=now))


async def all_outages(db: AsyncConnection) -> tuple[Span, ...]:
    return tuple(Span(*row) for row in await db.execute(select(outages).order_by(outages.c.started_at)))
