"""Running the migrations, and checking that they have been run."""

import asyncio
from functools import cache
from typing import Any

import structlog
from sqlalchemy import Connection, event, inspect, text
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from gomoku_async.platform.database import (
    DEADLOCK,
    LOCK_NOT_AVAILABLE,
    lift_limits,
    sqlstate_of,
)
from gomoku_async.platform.engines import create_engine, transactional
from gomoku_async.platform.settings import MIGRATIONS_DIR, Settings
from gomoku_async.rules import Refusal

_MIGRATION_LOCK = 0x60_60_C0
_PAUSE_SECONDS = 2
_VALIDATIONS = text("""
    SELECT format('ALTER TABLE %s VALIDATE CONSTRAINT %I', CAST(conrelid AS regclass), conname)
    FROM pg_constraint WHERE NOT convalidated AND conname LIKE 'ck%' AND pg_table_is_visible(conrelid)
""")


class OtherVersion(Exception):
    """The database is at a revision that this code doesn't have."""


def migrate(settings: Settings) -> None:
    """All of it or none of it, and one process at a time."""
    asyncio.run(_migrate(settings))


async def is_migrated(db: AsyncConnection) -> bool:
    """A revision that this code doesn't know is a newer release's, which migrates while this one serves."""
    revision = await _stored_revision(db)
    return revision is not None and revision >= newest_revision()


async def require_migrated(db: AsyncConnection) -> None:
    if not await is_migrated(db):
        raise Refusal("unavailable", "errors.database_not_migrated", retry_after=5)


def migration_engine(settings: Settings) -> AsyncEngine:
    engine = create_engine(settings)
    if engine.dialect.name == "sqlite":
        event.listen(engine.sync_engine, "connect", _allow_rebuilding)
    return engine


@cache
def newest_revision() -> str:
    # A revision's file starts with its number. Reading that keeps Alembic out of the web process.
    return max(path.name.partition("_")[0] for path in (MIGRATIONS_DIR / "versions").glob("[0-9]*.py"))


async def _stored_revision(db: AsyncConnection) -> str | None:
    if not await db.run_sync(lambda connection: inspect(connection).has_table("alembic_version")):
        return None
    revision: str | None = await db.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _allow_rebuilding(connection: Any, _record: object) -> None:
    """Dropping a table's old copy must delete no row that points at it, and a damaged row must be copied."""
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys=OFF")
    cursor.execute("PRAGMA ignore_check_constraints=ON")
    cursor.close()


async def _migrate(settings: Settings) -> None:
    engine = migration_engine(settings)
    try:
        while not await _try_to_upgrade(engine):
            structlog.get_logger().warning("migration is waiting for a table that another session has locked")
            await asyncio.sleep(_PAUSE_SECONDS)
        if engine.dialect.name == "postgresql":
            await _validate_checks(engine)
    finally:
        await engine.dispose()


async def _validate_checks(engine: AsyncEngine) -> None:
    """This reads every row, but blocks no request. A check that a damaged row fails still guards writes."""
    async with engine.connect() as db:
        statements = list(await db.scalars(_VALIDATIONS))
    for statement in statements:
        try:
            async with transactional(engine).begin() as db:
                await lift_limits(db)
                await db.execute(text(statement))
        except IntegrityError as error:
            structlog.get_logger().warning("a stored row breaks a constraint", reason=str(error.orig))


async def _try_to_upgrade(engine: AsyncEngine) -> bool:
    try:
        async with transactional(engine).begin() as db:
            if db.dialect.name == "postgresql":
                await lift_limits(db)
                await db.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
                # While it waits for a table, so does every request. It steps back, and tries again.
                await db.execute(text("SET LOCAL lock_timeout = '1s'"))
            # Most starts have nothing to migrate, and are spared Alembic's memory.
            if await _stored_revision(db) != newest_revision():
                await db.run_sync(_upgrade)
    except DBAPIError as error:
        if sqlstate_of(error) not in (LOCK_NOT_AVAILABLE, DEADLOCK):
            raise
        return False
    return True


def _upgrade(connection: Connection) -> None:
    from alembic.command import upgrade
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS_DIR).replace("%", "%%"))
    try:
        upgrade(config, "head")
    except CommandError as error:
        raise OtherVersion(error) from None
