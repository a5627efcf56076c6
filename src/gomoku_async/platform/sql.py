"""What every feature's tables and queries share: ids, the list of tables, and upserts."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from msgspec import json
from sqlalchemy import (
    Column,
    ColumnElement,
    MetaData,
    Select,
    Subquery,
    Table,
    column,
    select,
    text,
    true,
    tuple_,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlmodel import SQLModel

from gomoku_async.platform import features

_ID_LENGTH = 14


# SQLite can alter only a constraint that has a name.
SQLModel.metadata.naming_convention = {
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "fk": "fk_%(table_name)s_%(column_0_N_name)s",
    "pk": "pk_%(table_name)s",
}
Insert = postgresql.Insert | sqlite.Insert


def new_id() -> str:
    """Letters and digits only: it never looks like a command-line flag, and a double click selects it all."""
    return secrets.token_urlsafe(3 * _ID_LENGTH).replace("-", "").replace("_", "")[:_ID_LENGTH]


@dataclass(frozen=True)
class PlayerRows:
    """What becomes of the rows that point at a player. Each such column is in its module's `PLAYER_ROWS`.

    By default a guest's rows move to the target of a merge, and a deleted player's are removed. A row whose
    primary key the target already has stays with the guest, who is then deleted."""

    column: Column[Any]
    # The columns that "download my data" holds. Never a secret, nor what someone else wrote.
    shown: tuple[str, ...] = ()
    # What it calls them, if not by their table.
    title: str | None = None
    moves: bool = True
    # Others still need these rows, which then point at a player without a name.
    outlives_player: bool = False
    # There may be thousands, or an open match may need them. They move or go with each match, if they have a
    # `match_id`, and otherwise after the last one.
    follows_matches: bool = False


def table_of(row: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(row.__tablename__)]


def all_tables() -> MetaData:
    features.load("tables")
    return SQLModel.metadata


def all_player_rows() -> list[PlayerRows]:
    return features.gather("tables", "PLAYER_ROWS")


def latest_first(
    query: Select[*tuple[Any, ...]],
    order: Sequence[ColumnElement[Any]],
    before: tuple[object, ...] | None,
    limit: int,
) -> Select[*tuple[Any, ...]]:
    """One page of `query`. `before` holds the values of `order` in the last row of the page before."""
    if before:
        query = query.where(tuple_(*order) < before)
    return query.order_by(*(each.desc() for each in order)).limit(limit)


def upsert(db: AsyncConnection, table: Table) -> Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return _insert(db.dialect.name, table)


def rows_in_json(dialect: str, table: Table) -> Subquery:
    """The table's columns, read from the parameter `rows`: the text of a JSON list of objects.

    For thousands of rows, since binding each one costs more than storing it. SQLite leaves a time as text."""
    names = table.columns.keys()
    if dialect == "postgresql":
        query = f"SELECT * FROM json_populate_recordset(NULL::{table.name}, CAST(:rows AS json))"
    else:
        fields = ", ".join(f"json_extract(value, '$.{name}') AS {name}" for name in names)
        # Otherwise SQLite writes out each object again for each of its fields.
        query = f"WITH given AS MATERIALIZED (SELECT value FROM json_each(:rows)) SELECT {fields} FROM given"
    return text(query).columns(*map(column, names)).subquery()


class Merge:
    """An upsert by primary key that is built only once: building one costs more than running it."""

    def __init__(
        self, table: Table, changes: Callable[[Any], Mapping[str, object]], *, bulk: bool = False
    ) -> None:
        """`changes` is given the columns of the new row, and says what becomes of the old one.

        With `bulk` the rows go in one statement. They may hold only text and numbers, and no key twice."""
        self._bulk = bulk
        self._table = table
        self._changes = changes
        self._statement = cache(self._build)

    async def run(self, db: AsyncConnection, rows: Sequence[Mapping[str, object]]) -> None:
        """Rows are locked in the order given."""
        if rows:
            values = {"rows": json.encode(rows).decode()} if self._bulk else rows
            await db.execute(self._statement(db.dialect.name), values)

    def _build(self, dialect: str) -> Insert:
        statement = _insert(dialect, self._table)
        if self._bulk:
            rows = rows_in_json(dialect, self._table)
            # Without a WHERE, SQLite would read ON CONFLICT as part of a join.
            statement = statement.from_select(rows.c.keys(), select(rows).where(true()))
        return statement.on_conflict_do_update(
            index_elements=self._table.primary_key, set_=self._changes(statement.excluded)
        )


def _insert(dialect: str, table: Table) -> Insert:
    return postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)
