"""A player's wins, draws and losses, and their streak."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import case, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.rules import Color, Rule
from gomoku_async.store.players import PlayerKind
from gomoku_async.store.tables.matches import seats
from gomoku_async.store.tables.standing import results, streaks
from gomoku_async.store.upserts import Merge, upsert


class Score(Struct, frozen=True):
    wins: int
    draws: int
    losses: int


class Results(Score, frozen=True):
    against: PlayerKind
    rule: Rule
    color: Color


class Streak(Struct, frozen=True):
    current: int = 0
    best: int = 0


def _continued(new: Any) -> dict[str, object]:
    """The new row's `current` is 1 after a win, and 0 after anything else."""
    current = (streaks.c.current + 1) * new.current
    return {"current": current, "best": case((streaks.c.best < current, current), else_=streaks.c.best)}


_ADD = Merge(results, lambda new: {name: results.c[name] + new[name] for name in Score.__struct_fields__})
_CONTINUE = Merge(streaks, _continued)


async def add(db: AsyncConnection, counted: Iterable[tuple[str, Results]]) -> None:
    await _ADD.run(db, [{"player_id": player_id, **asdict(each)} for player_id, each in counted])


async def of_player(db: AsyncConnection, player_id: str) -> list[Results]:
    query = select(results).where(results.c.player_id == player_id).order_by(*results.primary_key)
    return [
        Results(row.wins, row.draws, row.losses, row.against, Rule(row.rule), Color(row.color))
        for row in await db.execute(query)
    ]


async def continue_streaks(db: AsyncConnection, counted: Iterable[tuple[str, Results]]) -> None:
    """By the result of one match each."""
    rows = [{"player_id": player_id, "current": each.wins, "best": each.wins} for player_id, each in counted]
    await _CONTINUE.run(db, rows)


async def streak_of(db: AsyncConnection, player_id: str) -> Streak:
    query = select(streaks.c.current, streaks.c.best).where(streaks.c.player_id == player_id)
    return Streak(*((await db.execute(query)).first() or ()))


async def head_to_head(db: AsyncConnection, player_id: str, opponent_id: str) -> Score:
    """As the first of them sees it."""
    theirs = seats.alias()
    opposed = (theirs.c.match_id == seats.c.match_id) & (theirs.c.color != seats.c.color)
    query = (
        select(seats.c.result, func.count().label("total"))
        .join(theirs, opposed)
        .where(seats.c.player_id == player_id, theirs.c.player_id == opponent_id)
        .group_by(seats.c.result)
    )
    counts = {row.result: row.total for row in await db.execute(query)}
    return Score(counts.get("win", 0), counts.get("draw", 0), counts.get("loss", 0))


async def hand_over(db: AsyncConnection, guest_id: str, heir_id: str) -> None:
    """Results add up. Streaks can't, so the better best one is kept."""
    await add(db, [(heir_id, counted) for counted in await of_player(db, guest_id)])
    streak = await streak_of(db, guest_id)
    statement = upsert(db, streaks).values(player_id=heir_id, **asdict(streak))
    await db.execute(
        statement.on_conflict_do_update(
            index_elements=["player_id"], set_={"best": streak.best}, where=streaks.c.best < streak.best
        )
    )
