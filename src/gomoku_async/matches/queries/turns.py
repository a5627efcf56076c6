"""SQL for turns."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Insert, Row, bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.matches.queries import formats
from gomoku_async.matches.tables import matches as matches_table
from gomoku_async.matches.tables import turns
from gomoku_async.platform.sql import rows_in_json
from gomoku_async.play.change import Change, Turn

INSERT = insert(turns)
_AFTER = (
    select(turns)
    .where(turns.c.match_id == bindparam("match_id"), turns.c.number > bindparam("number"))
    .order_by(turns.c.number)
    .limit(bindparam("limit"))
)
_NO_LIMIT = 2**31 - 1


async def add(db: AsyncConnection, match_id: str, new_turns: Sequence[Turn]) -> None:
    if new_turns:
        await db.execute(INSERT, [row_for(match_id, turn) for turn in new_turns])


async def add_imported(db: AsyncConnection, changes: Sequence[Change]) -> None:
    rows = [row_for(change.match.id, turn) for change in changes for turn in change.turns]
    await db.execute(_insert_imported(db.dialect.name), {"rows": formats.as_json(rows)})


async def rewrite(db: AsyncConnection, match_id: str, all_turns: Sequence[Turn]) -> None:
    """Only for an imported game, whose record was corrected."""
    await db.execute(delete(turns).where(turns.c.match_id == match_id))
    await add(db, match_id, all_turns)


async def after(db: AsyncConnection, match_id: str, number: int = 0, limit: int | None = None) -> list[Turn]:
    rows = await db.execute(_AFTER, {"match_id": match_id, "number": number, "limit": limit or _NO_LIMIT})
    return [_turn_of(row) for row in rows]


@cache
def _insert_imported(dialect: str) -> Insert:
    """All the turns of an imported game have its match's time."""
    rows = rows_in_json(dialect, turns)
    at = select(matches_table.c.created_at).where(matches_table.c.id == rows.c.match_id).scalar_subquery()
    values = dict(rows.c) | {"at": at}
    return INSERT.from_select(list(values), select(*values.values()).select_from(rows))


def _turn_of(row: Row[Any]) -> Turn:
    turn = Turn(row.number, row.kind, row.seat, row.board, row.at, row.point)
    answer = row.choice or ""
    if row.kind == "declare" and answer.isdecimal():
        return replace(turn, count=int(answer))
    return (
        replace(turn, points=tuple(answer.split()))
        if row.kind == "propose"
        else replace(turn, choice=row.choice)
    )


def row_for(match_id: str, turn: Turn) -> dict[str, object]:
    return {
        "match_id": match_id,
        "number": turn.number,
        "kind": turn.kind,
        "seat": turn.seat,
        "point": turn.point,
        "choice": str(turn.count) if turn.count else " ".join(turn.points) or turn.choice,
        "board": turn.cells,
        "at": turn.at,
    }
