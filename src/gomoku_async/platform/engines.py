"""SQLAlchemy's engines, and how each of their connections is set up.

Behind a transaction pooler, each transaction may run in another session. So nothing there outlives a
transaction: statements have no names, and settings and advisory locks are local to it.
"""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import uuid4

import msgspec
import sqlalchemy
import structlog
from sqlalchemy import Connection, Dialect, Engine, event, exc, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry, PoolProxiedConnection

from gomoku_async.platform.settings import Settings

_WAIT_SECONDS = 5
_CONNECT_SECONDS = 3


def create_engine(settings: Settings, statement_seconds: float | None = None) -> AsyncEngine:
    options = _shared_options(settings)
    if settings.database_url.startswith("sqlite"):
        engine = create_async_engine(settings.database_url, **options)
        _set_up_sqlite(engine.sync_engine)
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


def create_blocking_sqlite_engine(settings: Settings, **connect_args: object) -> Engine:
    url = make_url(settings.database_url).set(drivername="sqlite")
    engine = sqlalchemy.create_engine(url, connect_args=connect_args, **_shared_options(settings))
    _set_up_sqlite(engine)
    return engine


def transactional(engine: AsyncEngine) -> AsyncEngine:
    """The same engine, but its statements share a transaction."""
    if engine.dialect.name == "sqlite":
        return engine.execution_options(writes=True)
    return engine.execution_options(isolation_level="READ COMMITTED")


def new_statement_name(connection: ConnectionPoolEntry | PoolProxiedConnection) -> str:
    """Postgres keeps the plan of a statement that has a name, which saves two thirds of a move's work."""
    return uuid4().hex if connection.info.get("has_own_session") else ""


def _shared_options(settings: Settings) -> dict[str, Any]:
    return {
        "pool_size": settings.database_connections,
        "max_overflow": 0,
        "pool_timeout": _WAIT_SECONDS,
        "hide_parameters": True,
        "json_serializer": lambda value: msgspec.json.encode(value).decode(),
        "json_deserializer": _decode_json,
    }


def _decode_json(text: str) -> Any:
    # An error here would fail the whole statement, with all the sound rows that it reads.
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        structlog.get_logger().error("damaged JSON was read as null", reason=str(error))
        return None


def _connect_to_postgres(dialect: Dialect, entry: ConnectionPoolEntry, args: Any, options: Any) -> Any:
    naming = partial(new_statement_name, entry)
    connection: Any = dialect.connect(*args, **options, prepared_statement_name_func=naming)
    # A pooler greets its client with a made-up process id.
    session = connection.run_async(lambda driver: driver.fetchval("SELECT pg_backend_pid()"))
    entry.info["has_own_session"] = session == connection.driver_connection.get_server_pid()
    return connection


def _replace_if_closed(connection: Any, *_: object) -> None:
    # So that the first requests after a restart of Postgres don't each fail on a dead connection.
    if connection.driver_connection.is_closed():
        raise exc.DisconnectionError


def _set_up_sqlite(engine: Engine) -> None:
    event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin_on_sqlite)
    event.listen(engine, "invalidate", _close_sqlite)


def _prepare_sqlite(connection: Any, entry: ConnectionPoolEntry) -> None:
    connection.isolation_level = None
    # SQLite stores any bytes as text, and one row that isn't UTF-8 would fail a whole statement.
    driver: Any = entry.driver_connection
    driver.text_factory = partial(str, encoding="utf-8", errors="replace")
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
