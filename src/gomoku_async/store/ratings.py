from collections.abc import Collection
from datetime import date, datetime, timedelta
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Row, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.play.glicko import Rating
from gomoku_async.rules import Rule
from gomoku_async.store.tables.standing import rating_changes, ratings
from gomoku_async.store.upserts import upsert

_A_DAY = timedelta(days=1)


class Rated(Struct, frozen=True):
    """A player's rating under one rule, and how many matches it rests on."""

    rating: Rating
    matches: int


class RatingChange(Struct, frozen=True):
    after: Rating
    change: float


def rated_from(row: Row[*tuple[Any, ...]], now: datetime) -> Rated:
    idle_days = max(0, (now - row.rated_at) / _A_DAY)
    return Rated(Rating(row.rating, row.deviation, row.volatility).after_idling(idle_days), row.matches)


async def of_players(
    db: AsyncConnection, player_ids: Collection[str], now: datetime
) -> dict[tuple[str, Rule], Rated]:
    """By player and rule. A player who has had no rated match under a rule is left out."""
    rows = await db.execute(select(ratings).where(ratings.c.player_id.in_(player_ids)))
    return {(row.player_id, Rule(row.rule)): rated_from(row, now) for row in rows}


async def under_rule(
    db: AsyncConnection, player_ids: Collection[str], rule: Rule, now: datetime
) -> dict[str, Rating]:
    """Everyone asked for, with a newcomer's rating for those who have none."""
    known = await of_players(db, player_ids, now)
    return {each: known[each, rule].rating if (each, rule) in known else Rating() for each in player_ids}


async def lock(db: AsyncConnection, player_id: str, rule: Rule, now: datetime) -> Rated:
    """Makes the row if there is none. Another match of this player's must wait for this transaction."""
    first = {"player_id": player_id, "rule": rule, "matches": 0, "rated_at": now, **asdict(Rating())}
    statement = upsert(db, ratings).values(first)
    locking = statement.on_conflict_do_update(
        index_elements=ratings.primary_key, set_={"matches": ratings.c.matches}
    )
    return rated_from((await db.execute(locking.returning(ratings))).one(), now)


async def save(
    db: AsyncConnection,
    player_id: str,
    rule: Rule,
    match_id: str,
    before: Rated,
    after: Rating,
    now: datetime,
) -> None:
    number = before.matches + 1
    established_until = None if after.is_provisional else now + after.days_until_provisional * _A_DAY
    await db.execute(
        update(ratings)
        .where(ratings.c.player_id == player_id, ratings.c.rule == rule)
        .values(**asdict(after), matches=number, rated_at=now, established_until=established_until)
    )
    await db.execute(
        insert(rating_changes).values(
            match_id=match_id,
            player_id=player_id,
            rule=rule,
            number=number,
            rating=after.rating,
            deviation=after.deviation,
            change=after.rating - before.rating.rating,
            at=now,
        )
    )


async def changes_in(db: AsyncConnection, match_id: str) -> dict[str, RatingChange]:
    rows = await db.execute(select(rating_changes).where(rating_changes.c.match_id == match_id))
    return {row.player_id: RatingChange(Rating(row.rating, row.deviation), row.change) for row in rows}


async def history(
    db: AsyncConnection, player_id: str, rule: Rule, numbers: Collection[int]
) -> list[tuple[date, float]]:
    """The day and the rating after each of these of the player's rated matches."""
    theirs = (rating_changes.c.player_id == player_id) & (rating_changes.c.rule == rule)
    query = select(rating_changes).where(theirs, rating_changes.c.number.in_(numbers))
    return [(row.at.date(), row.rating) for row in await db.execute(query.order_by("number"))]
