"""The job queue. A job is written in the transaction that calls for it, and deleted once it has run."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct, field
from msgspec.structs import asdict
from sqlalchemy import (
    ColumnElement,
    Row,
    Select,
    bindparam,
    case,
    delete,
    func,
    insert,
    literal,
    select,
    tuple_,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.platform.migrations import newest_revision
from gomoku_async.platform.sql import new_id, upsert
from gomoku_async.platform.tables import outbox

INSERT = insert(outbox)
_DESTINATION = outbox.c.payload["destination"].as_string()
_WAITING = (
    select(outbox.c.id, outbox.c.player_id, _DESTINATION)
    .where(
        outbox.c.lane == bindparam("lane"),
        outbox.c.due_at <= bindparam("now"),
        func.coalesce(outbox.c.player_id, "").not_in(bindparam("players", expanding=True)),
        func.coalesce(_DESTINATION, "").not_in(bindparam("destinations", expanding=True)),
    )
    .order_by(outbox.c.due_at, outbox.c.created_at)
    .limit(bindparam("limit"))
)
_STILL_WAITING = (
    select(outbox.c.id)
    .where(outbox.c.id.in_(bindparam("ids", expanding=True)), outbox.c.due_at <= bindparam("now"))
    .with_for_update(skip_locked=True)
)
_CLAIM = (
    update(outbox)
    .where(outbox.c.id.in_(_STILL_WAITING))
    .values(due_at=bindparam("lease_until"), attempts=outbox.c.attempts + 1, key=None, error=None)
    .returning(outbox)
)
_IS_PARKED = outbox.c.due_at.is_(None)


class Waiting(NamedTuple):
    id: str
    player_id: str | None
    destination: str | None


class Job(Struct, frozen=True, kw_only=True):
    kind: str
    lane: str
    created_at: datetime
    due_at: datetime | None
    player_id: str | None = None
    match_id: str | None = None
    payload: dict[str, Any] = {}
    key: str | None = None
    id: str = field(default_factory=new_id)
    attempts: int = 0
    error: str | None = None
    parked_by: str | None = None

    @property
    def destination(self) -> str | None:
        """An id for the outside address that it calls. Each address gets only a small share of the lane."""
        return self.payload.get("destination")


async def add(db: AsyncConnection, jobs: Sequence[Job]) -> None:
    """A job whose key is already waiting only brings that one forward."""
    if plain := [asdict(job) for job in jobs if job.key is None]:
        await db.execute(INSERT, plain)
    for job in jobs:
        if job.key is not None:
            due_at = literal(job.due_at, outbox.c.due_at.type)
            earlier = case((outbox.c.due_at < job.due_at, outbox.c.due_at), else_=due_at)
            merging = upsert(db, outbox).on_conflict_do_update(
                index_elements=["key"], index_where=outbox.c.key.is_not(None), set_={"due_at": earlier}
            )
            await db.execute(merging, asdict(job))


async def waiting(
    db: AsyncConnection,
    lane: str,
    now: datetime,
    except_players: Sequence[str],
    except_destinations: Sequence[str],
    limit: int,
) -> list[Waiting]:
    """The jobs that are due, the oldest first."""
    values = {"lane": lane, "now": now, "players": except_players, "destinations": except_destinations}
    return [Waiting(*row) for row in await db.execute(_WAITING, values | {"limit": limit})]


async def claim(db: AsyncConnection, ids: Sequence[str], now: datetime, lease_until: datetime) -> list[Job]:
    """Those that no other worker has taken meanwhile.

    The key is given up, since a running job may already have read what a new one would be about."""
    rows = await db.execute(_CLAIM, {"ids": ids, "now": now, "lease_until": lease_until})
    return [job_from(row) for row in rows]


async def send_to_the_back(db: AsyncConnection, lane: str, player_id: str, now: datetime) -> None:
    """The player's waiting jobs keep their order, but now come after everyone else's."""
    waiting = select(outbox.c.id).where(
        outbox.c.lane == lane, outbox.c.player_id == player_id, outbox.c.due_at < now
    )
    free = waiting.with_for_update(skip_locked=True)
    await db.execute(update(outbox).where(outbox.c.id.in_(free)).values(due_at=now))


async def next_due_by_lane(db: AsyncConnection, lanes: Sequence[str]) -> dict[str, datetime]:
    row = (await db.execute(_soonest_in(tuple(lanes)))).one()
    return {lane: due_at for lane, due_at in zip(lanes, row, strict=True) if due_at}


async def is_stored(db: AsyncConnection, job: Job) -> bool:
    return await db.scalar(select(outbox.c.id).where(outbox.c.id == job.id)) is not None


async def change_held(db: AsyncConnection, jobs: Collection[Job], **values: object) -> None:
    await db.execute(update(outbox).where(_still_held(jobs)).values(values))


async def renew(db: AsyncConnection, jobs: Collection[Job], until: datetime) -> None:
    """Leaves alone a job that has just been put off or parked."""
    await db.execute(update(outbox).where(_still_held(jobs), outbox.c.error.is_(None)).values(due_at=until))


async def remove(db: AsyncConnection, jobs: Collection[Job]) -> None:
    await db.execute(delete(outbox).where(outbox.c.id.in_([job.id for job in jobs])))


def job_from(row: Row[*tuple[Any, ...]]) -> Job:
    return Job(**row._asdict())


async def latest_parked(db: AsyncConnection, limit: int) -> list[Job]:
    query = select(outbox).where(_IS_PARKED).order_by(outbox.c.created_at.desc()).limit(limit)
    return [job_from(row) for row in await db.execute(query)]


async def retry_parked(db: AsyncConnection, job_ids: Collection[str] | None, now: datetime) -> list[str]:
    afresh = update(outbox).where(_among(job_ids)).values(due_at=now, attempts=0, error=None, parked_by=None)
    return list(await db.scalars(afresh.returning(outbox.c.id)))


async def discard_parked(db: AsyncConnection, job_ids: Collection[str] | None) -> list[Job]:
    return [
        job_from(row) for row in await db.execute(delete(outbox).where(_among(job_ids)).returning(outbox))
    ]


async def parked_ids(db: AsyncConnection, kinds: Collection[str]) -> list[str]:
    return list(await db.scalars(select(outbox.c.id).where(_IS_PARKED, outbox.c.kind.in_(kinds))))


async def ids_parked_by_older_releases(db: AsyncConnection) -> list[str]:
    is_older = func.coalesce(outbox.c.parked_by, "") < newest_revision()
    return list(await db.scalars(select(outbox.c.id).where(_IS_PARKED, is_older).limit(1000)))


async def bring_jobs_forward(
    db: AsyncConnection, distance: timedelta, now: datetime, lease: timedelta
) -> None:
    """Leaves alone those that may be running."""
    late = (outbox.c.due_at > now + lease) | ((outbox.c.due_at > now) & (outbox.c.created_at > now))
    rows = await db.execute(
        select(outbox.c.id, outbox.c.due_at).where(late).with_for_update(skip_locked=True)
    )
    if sooner := [{"job_id": row.id, "due_at": max(now, row.due_at - distance)} for row in rows]:
        await db.execute(update(outbox).where(outbox.c.id == bindparam("job_id")), sooner)


async def remove_jobs(db: AsyncConnection, player_id: str, kind: str) -> None:
    await db.execute(delete(outbox).where(outbox.c.player_id == player_id, outbox.c.kind == kind))


@cache
def _soonest_in(lanes: tuple[str, ...]) -> Select[*tuple[datetime | None, ...]]:
    soonest = (select(func.min(outbox.c.due_at)).where(outbox.c.lane == lane) for lane in lanes)
    return select(*(query.scalar_subquery() for query in soonest))


def _still_held(jobs: Collection[Job]) -> ColumnElement[bool]:
    return tuple_(outbox.c.id, outbox.c.attempts).in_([(job.id, job.attempts) for job in jobs])


def _among(job_ids: Collection[str] | None) -> ColumnElement[bool]:
    return _IS_PARKED if job_ids is None else _IS_PARKED & outbox.c.id.in_(job_ids)
