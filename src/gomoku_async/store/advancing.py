"""Storing a change in the middle of play: the match's row, its new turns and its jobs, all or none.

This is the only place where the two databases get different queries. On Postgres it is one statement, which
saves four round trips a move, and moves that arrive together share it and its commit.
"""

from collections.abc import Sequence
from datetime import datetime

import msgspec
from sqlalchemy import Table, text
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.play.change import Change
from gomoku_async.store import matches, outbox, turns
from gomoku_async.store.database import Database, LostRace
from gomoku_async.store.outbox import Job
from gomoku_async.store.prepared import Prepared
from gomoku_async.store.tables.matches import turns as turns_table
from gomoku_async.store.tables.outbox import outbox as outbox_table

_Values = dict[str, object]

# Each is a parameter with an item for each change. `turns` and `outbox` are JSON lists of rows.
_TYPES = {
    "match_id": "text",
    "loaded_revision": "integer",
    "state": "text",
    "version": "integer",
    "revision": "integer",
    "status": "text",
    "next_due_at": "timestamptz",
    "ended_at": "timestamptz",
    "turns": "text",
    "outbox": "text",
}


def _inserting_if_saved(table: Table) -> str:
    columns = ", ".join(column.name for column in table.columns)
    rows = f"json_populate_recordset(NULL::{table.name}, CAST(saved.{table.name} AS json))"
    return f"INSERT INTO {table.name} ({columns}) SELECT {columns} FROM saved, {rows}"


# Of two changes to one match, Postgres applies one and returns only that one's place.
IN_ONE_STATEMENT = Prepared(
    text(f"""
        WITH saved AS (
            UPDATE matches
            SET state = given.state, version = given.version, revision = given.revision,
                status = given.status, next_due_at = given.next_due_at, ended_at = given.ended_at
            FROM unnest({", ".join(f"CAST(:{name} AS {kind}[])" for name, kind in _TYPES.items())})
                WITH ORDINALITY AS given ({", ".join(_TYPES)}, place)
            WHERE matches.id = given.match_id AND matches.revision = given.loaded_revision
            RETURNING given.place, given.turns, given.outbox
        ),
        new_turns AS ({_inserting_if_saved(turns_table)}),
        new_jobs AS ({_inserting_if_saved(outbox_table)})
        SELECT place FROM saved
    """)
)


async def store(
    database: Database,
    change: Change,
    loaded_revision: int,
    next_due_at: datetime | None,
    jobs: Sequence[Job],
) -> None:
    # A job with a key may have to be merged with one that is waiting.
    if database.is_postgres and all(job.key is None for job in jobs):
        if not await database.shared.ask(_save_each, _values(change, loaded_revision, next_due_at, jobs)):
            raise LostRace
    else:
        async with database.writing() as db:
            await matches.save(db, change.match, loaded_revision, next_due_at)
            await turns.add(db, change.match.id, change.turns)
            await outbox.add(db, jobs)


async def _save_each(db: AsyncConnection, changes: Sequence[_Values]) -> list[bool]:
    # Two statements that take their rows in the same order can't deadlock.
    in_order = sorted(changes, key=lambda change: str(change["match_id"]))
    rows = await IN_ONE_STATEMENT.run(db, **{name: [each[name] for each in in_order] for name in _TYPES})
    saved = [in_order[row.place - 1] for row in rows]
    return [any(each is change for each in saved) for change in changes]


def _values(
    change: Change, loaded_revision: int, next_due_at: datetime | None, jobs: Sequence[Job]
) -> _Values:
    new_turns = [turns.row_for(change.match.id, turn) for turn in change.turns]
    return matches.guarded_values(change.match, loaded_revision, next_due_at) | {
        "turns": msgspec.json.encode(new_turns).decode(),
        "outbox": msgspec.json.encode(jobs).decode(),
    }
