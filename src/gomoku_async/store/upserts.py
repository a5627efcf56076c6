"""Inserts that say what to do about a row that is already there. Each database spells that its own way."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

Insert = postgresql.Insert | sqlite.Insert


def upsert(db: AsyncConnection, table: Table) -> Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return _insert(db.dialect.name, table)


class Merge:
    """An upsert by primary key that is built only once: building one costs more than running it."""

    def __init__(self, table: Table, changes: Callable[[Any], Mapping[str, object]]) -> None:
        """`changes` is given the columns of the new row, and says what becomes of the old one."""
        self._table = table
        self._changes = changes
        self._statement = cache(self._build)

    async def run(self, db: AsyncConnection, rows: Sequence[Mapping[str, object]]) -> None:
        """Rows are locked in the order given."""
        if rows:
            await db.execute(self._statement(db.dialect.name), rows)

    def _build(self, dialect: str) -> Insert:
        statement = _insert(dialect, self._table)
        return statement.on_conflict_do_update(
            index_elements=self._table.primary_key, set_=self._changes(statement.excluded)
        )


def _insert(dialect: str, table: Table) -> Insert:
    return postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)
