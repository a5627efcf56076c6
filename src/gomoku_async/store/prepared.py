"""For the few statements that run with every move. SQLAlchemy writes each once, and asyncpg runs it.

Going through SQLAlchemy each time costs this process more than the statement costs Postgres.
"""

from collections.abc import Collection, Sequence
from functools import cache, cached_property
from typing import Any

import asyncpg
from sqlalchemy import ClauseElement, ColumnElement, Executable, Select, bindparam, exc
from sqlalchemy.dialects.postgresql.asyncpg import dialect
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.sql.compiler import SQLCompiler

from gomoku_async.store.sharing import LARGEST_PARTY


class _Row(asyncpg.Record):  # type: ignore[misc]
    """Read by attribute, as SQLAlchemy's rows are."""

    __getattr__ = asyncpg.Record.__getitem__

    def _asdict(self) -> dict[str, Any]:
        return dict(self.items())


class Prepared:
    """Its parameters must be texts, numbers, times or lists of those: asyncpg gets them as they are."""

    def __init__(self, statement: Executable) -> None:
        self._statement = statement

    @cached_property
    def for_postgres(self) -> tuple[str, dict[str, Any]]:
        """The SQL, and its parameters in order, with those values that the statement itself gives."""
        assert isinstance(self._statement, ClauseElement)
        compiled = self._statement.compile(dialect=dialect())  # type: ignore[no-untyped-call]
        assert isinstance(compiled, SQLCompiler)
        return compiled.string, {name: compiled.binds[name].value for name in compiled.positiontup or ()}

    async def run(self, db: AsyncConnection, **values: object) -> Sequence[Any]:
        driver = _driver_outside_a_transaction(db)
        if driver is None:
            return (await db.execute(self._statement, values)).all()
        sql, parameters = self.for_postgres
        try:
            rows: list[_Row] = await driver.fetch(sql, *(parameters | values).values(), record_class=_Row)
        except Exception as error:
            is_lost = driver.is_closed() or isinstance(error, OSError)
            await _give_up(db, driver)
            raise exc.DBAPIError(sql, None, error, connection_invalidated=is_lost) from error
        except BaseException:
            await _give_up(db, driver)
            raise
        return rows


class PreparedForKeys:
    """The rows of `query` whose `column` is any of a few keys. Each number of keys has its own statement."""

    def __init__(self, query: Select[*tuple[Any, ...]], column: ColumnElement[str]) -> None:
        self._query = query
        self._column = column
        self.of_size = cache(self._prepare)

    async def run(self, db: AsyncConnection, keys: Collection[str]) -> Sequence[Any]:
        # Each connection keeps only so many statements prepared.
        if not 1 <= len(keys) <= LARGEST_PARTY:
            return (await db.execute(self._query.where(self._column.in_(keys)))).all()
        values = {f"key_{number}": key for number, key in enumerate(keys)}
        return await self.of_size(len(keys)).run(db, **values)

    def _prepare(self, size: int) -> Prepared:
        keys: list[ColumnElement[str]] = [bindparam(f"key_{number}") for number in range(size)]
        return Prepared(self._query.where(self._column.in_(keys)))


def _driver_outside_a_transaction(db: AsyncConnection) -> asyncpg.Connection | None:
    """SQLAlchemy begins a transaction with its own first statement, so inside one it must run them all."""
    assert db.sync_connection is not None
    adapter: Any = db.sync_connection.connection.dbapi_connection
    return adapter.driver_connection if db.dialect.name == "postgresql" and adapter.autocommit else None


async def _give_up(db: AsyncConnection, driver: asyncpg.Connection) -> None:
    # The statement may still be running, and the connection's next user would wait behind it.
    driver.terminate()
    await db.invalidate()
