"""A player's wins, draws and losses, and their streak."""

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import case, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.rules import Color, Rule
from gomoku_async.store.database import upsert
from gomoku_async.store.players import PlayerKind
from gomoku_async.store.tables.matches import seats
from gomoku_async.store.tables.standing import rating_changes, ratings, streaks, tallies


class Score(Struct, frozen=True):
    wins: int
    draws: int
    losses: int


class Tally(Score, frozen=True):
    against: PlayerKind
    rule: Rule
    color: Color


class Streak(Struct, frozen=True):
    current: int = 0
    best: int = 0


async def add_tally(db: AsyncConnection, player_id: str, tally: Tally) -> None:
    statement = upsert(db, tallies).values(player_id=player_id, **asdict(tally))
    sums = {name: tallies.c[name] + statement.excluded[name] for name in Score.__struct_fields__}
    await db.execute(statement.on_conflict_do_update(index_elements=tallies.primary_key, set_=sums))


async def tallies_of(db: AsyncConnection, player_id: str) -> list[Tally]:
    query = select(tallies).where(tallies.c.player_id == player_id).order_by(*tallies.primary_key)
    return [
        Tally(row.wins, row.draws, row.losses, row.against, Rule(row.rule), Color(row.color))
        for row in await db.execute(query)
    ]


async def continue_streak(db: AsyncConnection, player_id: str, *, won: bool) -> None:
    longer = streaks.c.current + 1
    changes = {"current": longer, "best": case((streaks.c.best < longer, longer), else_=streaks.c.best)}
    statement = upsert(db, streaks).values(player_id=player_id, current=int(won), best=int(won))
    await db.execute(
        statement.on_conflict_do_update(index_elements=["player_id"], set_=changes if won else {"current": 0})
    )


async def streak_of(db: AsyncConnection, player_id: str) -> Streak:
    query = select(streaks.c.current, streaks.c.best).where(streaks.c.player_id == player_id)
    return Streak(*((await db.execute(query)).first() or ()))


async def head_to_head(db: AsyncConnection, player_id: str, opponent_id: str) -> Score:
    """As the first of them sees it."""
    theirs = seats.alias()
    opposed = (theirs.c.match_id == seats.c.match_id) & (theirs.c.color != seats.c.color)
    query = (
        select(seats.c.result, func.count())
        .join(theirs, opposed)
        .where(seats.c.player_id == player_id, theirs.c.player_id == opponent_id)
        .group_by(seats.c.result)
    )
    counts = {result: count for result, count in await db.execute(query)}
    return Score(counts.get("win", 0), counts.get("draw", 0), counts.get("loss", 0))


async def hand_over(db: AsyncConnection, guest_id: str, heir_id: str) -> None:
    """The tallies add up. Streaks can't, so the better best one is kept."""
    for tally in await tallies_of(db, guest_id):
        await add_tally(db, heir_id, tally)
    streak = await streak_of(db, guest_id)
    statement = upsert(db, streaks).values(player_id=heir_id, **asdict(streak))
    await db.execute(
        statement.on_conflict_do_update(
            index_elements=["player_id"], set_={"best": streak.best}, where=streaks.c.best < streak.best
        )
    )
    await forget(db, guest_id)


async def forget(db: AsyncConnection, player_id: str) -> None:
    for table in ratings, rating_changes, tallies, streaks:
        await db.execute(delete(table).where(table.c.player_id == player_id))
