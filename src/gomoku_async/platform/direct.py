"""Runs the most frequent statements without SQLAlchemy's asyncio layer, which would cost more than they do.

`Database` is the only caller. A statement must be a constant, and a quick one.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import cache
from typing import Any, TypeVar

import asyncpg
from sqlalchemy import Connection, Dialect, Select, TextClause, exc
from sqlalchemy.ext.asyncio import AsyncEngine

from gomoku_async.platform.engines import create_blocking_sqlite_engine, new_statement_name
from gomoku_async.platform.settings import Settings

Statement = Select[*tuple[Any, ...]] | TextClause
Rows = Sequence[Sequence[Any]]
Result = TypeVar("Result")

_CLOSE_SECONDS = 2


class Postgres:
    """asyncpg, on the pool's own connections."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def fetch(self, statement: Statement, values: Mapping[str, object]) -> Rows:
        sql, names, constants = _compiled(statement, self._engine.dialect)
        given = {**constants, **values}
        try:
            connection = await self._engine.raw_connection()
        except self._engine.dialect.loaded_dbapi.Error as error:
            # As `connect` would, which is too slow to use here.
            raise exc.OperationalError(None, None, error) from error
        driver: Any = connection.driver_connection
        try:
            if sql not in connection.info:
                connection.info[sql] = await driver.prepare(sql, name=new_statement_name(connection))
            rows: Rows = await connection.info[sql].fetch(*(given[name] for name in names))
            return rows
        except asyncpg.LockNotAvailableError:
            raise
        except BaseException:
            # It may have gone silent, or a migration may have outdated its statements. The pool replaces it.
            with suppress(Exception):
                await driver.close(timeout=_CLOSE_SECONDS)
            raise
        finally:
            connection.close()


class Sqlite:
    """Statements run on the event loop, since changing threads takes longer than they do. Only the commit,
    which waits for the disk, runs in a thread. With aiosqlite, a move changes threads twenty times."""

    def __init__(self, settings: Settings) -> None:
        self._readers = create_blocking_sqlite_engine(settings)
        # A reader never waits for a lock, and a writer must not.
        self._writers = create_blocking_sqlite_engine(settings, timeout=0).execution_options(writes=True)
        self._thread = ThreadPoolExecutor(max_workers=1)

    async def fetch(self, statement: Statement, values: Mapping[str, object]) -> Rows:
        with self._readers.connect() as db:
            return db.execute(statement, values).all()

    async def write(self, work: Callable[[Connection], Result]) -> Result:
        with ExitStack() as transaction:
            result = work(transaction.enter_context(self._writers.begin()))
            commit = transaction.pop_all().close
        # Shielded, since a commit that was called off would keep the database locked.
        await asyncio.shield(asyncio.get_running_loop().run_in_executor(self._thread, commit))
        return result

    async def close(self) -> None:
        self._readers.dispose()
        await asyncio.get_running_loop().run_in_executor(self._thread, self._writers.dispose)


@cache
def _compiled(statement: Statement, dialect: Dialect) -> tuple[str, Sequence[str], Mapping[str, object]]:
    compiled = statement.compile(dialect=dialect)
    return compiled.string, compiled.positiontup or (), compiled.params
