"""Connections. A process has few, so never ask for one while holding another.

Behind a transaction pooler, each transaction may run in another session. So nothing there outlives a
transaction: statements have no names, and settings and advisory locks are local to it.
"""

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext, suppress
from functools import partial
from time import monotonic
from typing import Any, TypeVar
from uuid import uuid4

import asyncpg
import msgspec
import structlog
from sqlalchemy import Connection, Dialect, event, exc, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from gomoku_async.platform.settings import Settings
from gomoku_async.rules import Refusal

Result = TypeVar("Result")

_ATTEMPTS = 30
_WAIT_SECONDS = 5
_CONNECT_SECONDS = 3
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

    async def close(self) -> None:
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


def create_engine(settings: Settings, statement_seconds: float | None = None) -> AsyncEngine:
    options: dict[str, Any] = {
        "pool_size": settings.database_connections,
        "max_overflow": 0,
        "pool_timeout": _WAIT_SECONDS,
        "hide_parameters": True,
        "json_serializer": lambda value: msgspec.json.encode(value).decode(),
        "json_deserializer": _decode_json,
    }
    if settings.database_url.startswith("sqlite"):
        engine = create_async_engine(settings.database_url, **options)
        event.listen(engine.sync_engine, "connect", _prepare_sqlite)
        event.listen(engine.sync_engine, "begin", _begin_on_sqlite)
        event.listen(engine.sync_engine, "invalidate", _close_sqlite)
        return engine
    # When a statement takes too long or its request is cancelled, asyncpg tells Postgres to stop it.
    arguments = {"timeout": _CONNECT_SECONDS, "command_timeout": statement_seconds, "statement_cache_size": 0}
    engine = create_async_engine(
        settings.database_url,
        connect_args=arguments | settings.database_connect_args,
        isolation_level="AUTOCOMMIT",
        **options,
    )
    event.listen(engine.sync_engine, "do_connect", _connect_to_postgres)
    event.listen(engine.sync_engine, "checkout", _replace_if_closed)
    return engine


def transactional(engine: AsyncEngine) -> AsyncEngine:
    """The same engine, but its statements share a transaction."""
    if engine.dialect.name == "sqlite":
        return engine.execution_options(writes=True)
    return engine.execution_options(isolation_level="READ COMMITTED")


async def lift_limits(db: AsyncConnection) -> None:
    """For the rest of a transaction that may rightly take long."""
    if db.dialect.name == "postgresql":
        await db.execute(_LIFT_LIMITS)


def sqlstate_of(error: Exception) -> str:
    return getattr(error.orig if isinstance(error, exc.DBAPIError) else error, "sqlstate", None) or ""


def _decode_json(text: str) -> Any:
    # An error here would fail the whole statement, with all the sound rows that it reads.
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        structlog.get_logger().error("damaged JSON was read as null", reason=str(error))
        return None


def _connect_to_postgres(dialect: Dialect, _record: object, args: Any, options: Any) -> Any:
    """Postgres keeps the plan of a statement that has a name, which halves its work for a move."""
    has_own_session = False
    connection = dialect.connect(
        *args, **options, prepared_statement_name_func=lambda: uuid4().hex if has_own_session else ""
    )
    # A pooler greets its client with a made-up process id.
    session = connection.run_async(lambda driver: driver.fetchval("SELECT pg_backend_pid()"))
    has_own_session = session == connection.driver_connection.get_server_pid()
    return connection


def _replace_if_closed(connection: Any, *_: object) -> None:
    # So that the first requests after a restart of Postgres don't each fail on a dead connection.
    if connection.driver_connection.is_closed():
        raise exc.DisconnectionError


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None
    # SQLite stores any bytes as text, and one row that isn't UTF-8 would fail a whole statement.
    connection.driver_connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    cursor = connection.cursor()
    for pragma in "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON":
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _begin_on_sqlite(connection: Connection) -> None:
    # A transaction that starts as a reader fails at once, without waiting, when it later needs to write.
    if connection.get_execution_options().get("writes"):
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _close_sqlite(connection: Any, *_: object) -> None:
    # The pool would close it in a task of its own, which never ends if the caller is cancelled a second time.
    # The error that made the connection invalid is raised after this, so no cancellation is lost.
    with suppress(asyncio.CancelledError):
        connection.close()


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
        structlog.get_logger().warning("database unavailable", reason=repr(cause))
        raise Refusal("unavailable", "errors.database_unreachable", retry_after=2) from error


def _is_down(error: exc.DBAPIError) -> bool:
    return error.connection_invalidated or isinstance(error, exc.OperationalError | exc.InterfaceError)
