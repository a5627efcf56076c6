"""A move in the middle of play is loaded in one step, and stored in one. See `platform/direct.py`."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, text

from gomoku_async.matches.models import StoredMatch
from gomoku_async.matches.queries import formats, matches, turns
from gomoku_async.matches.tables import turns as turns_table
from gomoku_async.platform import outbox
from gomoku_async.platform.context import Caller
from gomoku_async.platform.database import Database
from gomoku_async.platform.outbox import Job
from gomoku_async.platform.tables import outbox as outbox_table
from gomoku_async.play.change import Change
from gomoku_async.players.queries.tokens import CALLER_COLUMNS, hashed
from gomoku_async.players.tables import players, tokens

LOAD = matches.BY_ID.add_columns(*CALLER_COLUMNS).outerjoin(
    tokens, (tokens.c.player_id == players.c.id) & (tokens.c.hash == bindparam("hash"))
)
_CALLER_STARTS = len(matches.BY_ID.selected_columns)

_TURN_COLUMNS = ", ".join(turns_table.columns.keys())
_JOB_COLUMNS = ", ".join(outbox_table.columns.keys())
# `turns` and `jobs` are JSON lists of rows. They are inserted only if the guarded update found its row.
STORE = text(f"""
    WITH locked AS (
        SELECT id FROM matches WHERE id = :match_id FOR NO KEY UPDATE NOWAIT
    ), saved AS (
        UPDATE matches
        SET state = :state, state_format = :state_format, version = :version, revision = :revision,
            status = :status, next_due_at = :next_due_at, ended_at = :ended_at
        WHERE id = (SELECT id FROM locked) AND revision = :loaded_revision
            AND state_format <= {formats.FORMAT}
        RETURNING id
    ), new_turns AS (
        INSERT INTO turns ({_TURN_COLUMNS}) SELECT {_TURN_COLUMNS}
        FROM json_populate_recordset(NULL::turns, CAST(:turns AS json)) WHERE EXISTS (SELECT FROM saved)
    ), new_jobs AS (
        INSERT INTO outbox ({_JOB_COLUMNS}) SELECT {_JOB_COLUMNS}
        FROM json_populate_recordset(NULL::outbox, CAST(:jobs AS json)) WHERE EXISTS (SELECT FROM saved)
    )
    SELECT id FROM saved
""")


async def load(database: Database, match_id: str, token: str) -> tuple[StoredMatch | None, Caller | None]:
    """It finds only a caller who is one of the match's players."""
    rows = await database.fetch(LOAD, {"match_id": match_id, "hash": hashed(token)})
    caller = next((Caller(*row[_CALLER_STARTS:]) for row in rows if row[_CALLER_STARTS]), None)
    return matches.readable(row[:_CALLER_STARTS] for row in rows).get(match_id), caller


async def store(
    database: Database,
    change: Change,
    loaded_revision: int,
    next_due_at: datetime | None,
    jobs: Sequence[Job],
) -> None:
    match = change.match
    # A job with a key may have to be merged with one that is waiting.
    if any(job.key is not None for job in jobs):
        async with database.writing() as db:
            await matches.save(db, match, loaded_revision, next_due_at)
            await turns.add(db, match.id, change.turns)
            await outbox.add(db, jobs)
        return
    values = matches.guarded_values(match, loaded_revision, next_due_at)
    new_turns = [turns.row_for(match.id, turn) for turn in change.turns]

    def store_in_sqlite(db: Connection) -> bool:
        if not db.execute(matches.GUARDED_UPDATE, values).rowcount:
            return False
        for statement, rows in (turns.INSERT, new_turns), (outbox.INSERT, list(map(asdict, jobs))):
            if rows:
                db.execute(statement, rows)
        return True

    if database.is_postgres:
        lists = {"turns": formats.as_json(new_turns), "jobs": formats.as_json(jobs)}
        is_stored = bool(await database.fetch(STORE, values | lists))
    else:
        is_stored = await database.write_to_sqlite(store_in_sqlite)
    if not is_stored:
        async with database.reading() as db:
            await matches.refuse_to_save(db, match.id)
