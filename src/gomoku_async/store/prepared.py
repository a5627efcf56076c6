"""For the few statements that run with every move. SQLAlchemy writes each once, and asyncpg runs it.

Going through SQLAlchemy each time costs this process more than the statement costs Postgres.
"""

from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property
from itertools import chain, cycle, islice
from typing import Any

import asyncpg
from sqlalchemy import ClauseElement, ColumnElement, Executable, bindparam, exc
from sqlalchemy.dialects.postgresql.asyncpg import dialect
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.sql.compiler import SQLCompiler

# Each connection keeps only so many statements prepared, so a list in between repeats some of its keys.
_SIZES = (1, 2, 3, 4, 5, 6, 7, 8, 16, 32, 64, 128)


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
    """A query for a list of keys, or for several equally long lists."""

    def __init__(self, query_for: Callable[..., Executable]) -> None:
        self._query_for = query_for
        self.of_size = cache(self._prepare)

    async def run(self, db: AsyncConnection, *lists: Collection[str]) -> Sequence[Any]:
        size = next((size for size in _SIZES if 1 <= len(lists[0]) <= size), None)
        if size is None:
            return (await db.execute(self._query_for(*lists))).all()
        padded = chain(*(islice(cycle(keys), size) for keys in lists))
        values = {f"key_{number}": key for number, key in enumerate(padded)}
        return await self.of_size(size, len(lists)).run(db, **values)

    def _prepare(self, size: int, lists: int) -> Prepared:
        keys: list[ColumnElement[str]] = [bindparam(f"key_{number}") for number in range(size * lists)]
        return Prepared(self._query_for(*(keys[start : start + size] for start in range(0, len(keys), size))))


def _driver_outside_a_transaction(db: AsyncConnection) -> asyncpg.Connection | None:
    """SQLAlchemy begins a transaction with its own first statement, so inside one it must run them all."""
    assert db.sync_connection is not None
    adapter: Any = db.sync_connection.connection.dbapi_connection
    return adapter.driver_connection if db.dialect.name == "postgresql" and adapter.autocommit else None


async def _give_up(db: AsyncConnection, driver: asyncpg.Connection) -> None:
    # The statement may still be running, and the connection's next user would wait behind it.
    driver.terminate()
    await db.invalidate()
