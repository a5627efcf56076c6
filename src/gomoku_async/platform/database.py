"""Connections. A process has few, so never ask for one while holding another."""

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from time import monotonic
from typing import TypeVar

import asyncpg
import structlog
from sqlalchemy import Connection, exc, text
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.platform import direct
from gomoku_async.platform.engines import create_engine, transactional
from gomoku_async.platform.settings import Settings
from gomoku_async.rules import Refusal

Result = TypeVar("Result")

_ATTEMPTS = 30
_STATEMENT_SECONDS = 5
# Postgres keeps these itself, so they hold even if this process freezes or dies in a transaction.
_SET_LIMITS = text(f"""
    SELECT set_config('lock_timeout', '1s', true),
        set_config('statement_timeout', '{_STATEMENT_SECONDS}s', true),
        set_config('idle_in_transaction_session_timeout', '30s', true)
""")
# Some hosts give every role a time limit of their own.
_LIFT_LIMITS = text(
    "SELECT set_config('lock_timeout', '0', true), set_config('statement_timeout', '0', true)"
)
DEADLOCK = "40P01"
LOCK_NOT_AVAILABLE = "55P03"
# The classes of SQLSTATE for a lost connection, a lack of resources, a timeout or shutdown, and an I/O error.
_TEMPORARY_FAILURES = ("08", "53", "57", "58")
# Those for bad data, a broken constraint and a bad statement.
_OUR_FAULTS = ("22", "23", "42")


class LostRace(Refusal):
    """Another transaction got there first. Loading and deciding again will do."""

    def __init__(self) -> None:
        super().__init__("unavailable", "errors.lost_race", retry_after=1)


class Locked(LostRace):
    """Another transaction holds a row that this one needs. That may last."""

    def __init__(self) -> None:
        Refusal.__init__(self, "unavailable", "errors.locked", retry_after=2)


class Damaged(Refusal):
    """A stored row that can't be used. Asking again works after its repair, so clients keep their moves."""

    def __init__(self, noun: str, fault: str) -> None:
        super().__init__("damaged", f"errors.damaged.{noun}", retry_after=60)
        self.fault = fault


class Database:
    def __init__(self, settings: Settings, *, time_limits: bool = True) -> None:
        """An operator's command has no `time_limits`."""
        self.engine = create_engine(settings, statement_seconds=_STATEMENT_SECONDS if time_limits else None)
        self._limits = _SET_LIMITS if time_limits else _LIFT_LIMITS
        self._transactional = transactional(self.engine)
        self.is_postgres = self.engine.dialect.name == "postgresql"
        # SQLite has one writer. Queueing for it here is fair, where its own busy handler sleeps and polls.
        self._turn_to_write: AbstractAsyncContextManager[None] = (
            nullcontext() if self.is_postgres else asyncio.Lock()
        )
        self._direct = direct.Postgres(self.engine) if self.is_postgres else direct.Sqlite(settings)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        """Each statement stands alone, which saves two round trips."""
        with _refusing_when_down():
            async with self.engine.connect() as db:
                yield db

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        with _refusing_when_down():
            async with self._turn_to_write, self._transactional.begin() as db:
                if self.is_postgres:
                    await db.execute(self._limits)
                yield db

    def writing_once(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """For a single statement, around which Postgres needs no transaction."""
        return self.reading() if self.is_postgres else self.writing()

    async def fetch(self, statement: direct.Statement, values: Mapping[str, object]) -> direct.Rows:
        """The cheapest way to run one statement. On SQLite it may only read."""
        with _refusing_when_down():
            return await self._direct.fetch(statement, values)

    async def write_to_sqlite(self, work: Callable[[Connection], Result]) -> Result:
        """The cheapest way to run a few statements there as one transaction."""
        assert isinstance(self._direct, direct.Sqlite)
        with _refusing_when_down():
            async with self._turn_to_write:
                try:
                    return await self._direct.write(work)
                except exc.OperationalError as error:
                    # Another process is writing, such as an operator's command.
                    if getattr(error.orig, "sqlite_errorname", None) == "SQLITE_BUSY":
                        raise Locked from error
                    raise

    async def close(self) -> None:
        if isinstance(self._direct, direct.Sqlite):
            await self._direct.close()
        await self.engine.dispose()


async def retrying(attempt: Callable[[], Awaitable[Result]], lock_seconds: float = 2) -> Result:
    """Tries again after a lost race, and for `lock_seconds` while a row is locked. It holds no connection."""
    give_up_at = monotonic() + lock_seconds
    for failures in range(_ATTEMPTS):
        try:
            return await attempt()
        except Locked:
            if monotonic() > give_up_at:
                raise
            await asyncio.sleep(random.uniform(1, 2) * min(0.002 * 2**failures, lock_seconds / 10))
        except LostRace:
            await asyncio.sleep(random.uniform(0, 0.002 * failures))
    return await attempt()


async def lift_limits(db: AsyncConnection) -> None:
    """For the rest of a transaction that may rightly take long."""
    if db.dialect.name == "postgresql":
        await db.execute(_LIFT_LIMITS)


def sqlstate_of(error: Exception) -> str:
    return getattr(error.orig if isinstance(error, exc.DBAPIError) else error, "sqlstate", None) or ""


@contextmanager
def _refusing_when_down() -> Iterator[None]:
    try:
        yield
    except (
        OSError,
        exc.TimeoutError,
        exc.DBAPIError,
        asyncpg.PostgresError,
        asyncpg.InterfaceError,
        asyncpg.InternalClientError,
    ) as error:
        cause = error.orig if isinstance(error, exc.DBAPIError) else error
        state = sqlstate_of(error)
        if state == DEADLOCK:
            raise LostRace from error
        if state == LOCK_NOT_AVAILABLE:
            raise Locked from error
        if isinstance(error, exc.DBAPIError) and not (
            _is_down(error) or state.startswith(_TEMPORARY_FAILURES)
        ):
            raise
        if state.startswith(_OUR_FAULTS):
            raise
        structlog.get_logger().warning("database unavailable", reason=repr(cause))
        raise Refusal("unavailable", "errors.database_unreachable", retry_after=2) from error


def _is_down(error: exc.DBAPIError) -> bool:
    return error.connection_invalidated or isinstance(error, exc.OperationalError | exc.InterfaceError)
