"""Storing a change in the middle of play: the match's row, its new turns and its jobs, all or none.

This is the only place where the two databases get different queries. On Postgres it is one statement, which
saves four round trips a move.
"""

from collections.abc import Sequence
from datetime import datetime

import msgspec
from sqlalchemy import Table, text

from gomoku_async.play.change import Change
from gomoku_async.store import matches, outbox, turns
from gomoku_async.store.database import Database, LostRace
from gomoku_async.store.outbox import Job
from gomoku_async.store.prepared import Prepared
from gomoku_async.store.tables.matches import turns as turns_table
from gomoku_async.store.tables.outbox import outbox as outbox_table


def _inserting_if_saved(table: Table) -> str:
    """The rows come as a JSON list, in the parameter that has the table's name."""
    columns = ", ".join(column.name for column in table.columns)
    rows = f"json_populate_recordset(NULL::{table.name}, CAST(CAST(:{table.name} AS text) AS json))"
    return f"INSERT INTO {table.name} ({columns}) SELECT {columns} FROM saved, {rows}"


IN_ONE_STATEMENT = Prepared(
    text(f"""
        WITH saved AS (
            UPDATE matches
            SET state = :state, version = :version, revision = :revision, status = :status,
                next_due_at = :next_due_at, ended_at = :ended_at
            WHERE id = :match_id AND revision = :loaded_revision
            RETURNING true AS is_saved
        ),
        new_turns AS ({_inserting_if_saved(turns_table)}),
        new_jobs AS ({_inserting_if_saved(outbox_table)})
        SELECT is_saved FROM saved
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
        async with database.writing_once() as db:
            if not await IN_ONE_STATEMENT.run(db, **_values(change, loaded_revision, next_due_at, jobs)):
                raise LostRace
    else:
        async with database.writing() as db:
            await matches.save(db, change.match, loaded_revision, next_due_at)
            await turns.add(db, change.match.id, change.turns)
            await outbox.add(db, jobs)


def _values(
    change: Change, loaded_revision: int, next_due_at: datetime | None, jobs: Sequence[Job]
) -> dict[str, object]:
    new_turns = [turns.row_for(change.match.id, turn) for turn in change.turns]
    return matches.guarded_values(change.match, loaded_revision, next_due_at) | {
        "turns": msgspec.json.encode(new_turns).decode(),
        "outbox": msgspec.json.encode(jobs).decode(),
    }
