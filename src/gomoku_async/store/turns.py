from collections.abc import Sequence

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.play.change import Turn
from gomoku_async.store.tables.matches import turns

_INSERT = insert(turns)


async def add(db: AsyncConnection, match_id: str, new_turns: Sequence[Turn]) -> None:
    if new_turns:
        await db.execute(_INSERT, [_row_for(match_id, turn) for turn in new_turns])


async def after(db: AsyncConnection, match_id: str, number: int = 0, limit: int | None = None) -> list[Turn]:
    query = select(turns).where(turns.c.match_id == match_id, turns.c.number > number)
    rows = await db.execute(query.order_by(turns.c.number).limit(limit))
    return [Turn(row.number, row.kind, row.seat, row.board, row.at, row.point, row.choice) for row in rows]


def _row_for(match_id: str, turn: Turn) -> dict[str, object]:
    return {
        "match_id": match_id,
        "number": turn.number,
        "kind": turn.kind,
        "seat": turn.seat,
        "point": turn.point,
        "choice": turn.choice,
        "board": turn.cells,
        "at": turn.at,
    }
