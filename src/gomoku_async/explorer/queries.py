from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.explorer.models import CountedGame, Totals
from gomoku_async.explorer.tables import counted_games, moves
from gomoku_async.platform.sql import Merge

_KEY = "player_id", "position", "move"
_ADD = Merge(moves, lambda new: {name: moves.c[name] + new[name] for name in Totals._fields}, bulk=True)
_REMOVE_IF_EMPTY = delete(moves).where(
    *(moves.c[name] == bindparam(name) for name in _KEY), *(moves.c[name] == 0 for name in Totals._fields)
)


async def totals_from(db: AsyncConnection, player_id: str, position: int) -> dict[int, Totals]:
    query = select(moves.c.move, *moves.c[Totals._fields]).filter_by(player_id=player_id, position=position)
    return {move: Totals(*totals) for move, *totals in await db.execute(query)}


async def counted(db: AsyncConnection, match_ids: Collection[str]) -> set[CountedGame]:
    query = select(*counted_games.c[CountedGame._fields]).where(counted_games.c.match_id.in_(match_ids))
    return {CountedGame(*row) for row in await db.execute(query)}


async def replace_counted(
    db: AsyncConnection, match_ids: Collection[str], games: Collection[CountedGame]
) -> None:
    await db.execute(delete(counted_games).where(counted_games.c.match_id.in_(match_ids)))
    if games:
        await db.execute(insert(counted_games), [game._asdict() for game in games])


async def change_totals(db: AsyncConnection, changes: Mapping[tuple[str, int, int], Sequence[int]]) -> None:
    """In the order of their keys, so that two transactions can't wait for each other."""
    await _ADD.run(db, [_row(*key, *changes[key]) for key in sorted(changes)])
    if lowered := [dict(zip(_KEY, key, strict=True)) for key, change in changes.items() if sum(change) < 0]:
        await db.execute(_REMOVE_IF_EMPTY, lowered)


def _row(player_id: str, position: int, move: int, black: int, draws: int, white: int) -> dict[str, object]:
    return {
        "player_id": player_id,
        "position": position,
        "move": move,
        "black_wins": black,
        "draws": draws,
        "white_wins": white,
    }
