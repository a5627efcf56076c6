"""Each reads one index from its top."""

from datetime import datetime
from typing import Any

from sqlalchemy import Select, Table, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.rules import Rule
from gomoku_async.store.players import PLAYER_COLUMNS, Player, player_from
from gomoku_async.store.ratings import Rated, rated_from
from gomoku_async.store.results import Streak
from gomoku_async.store.tables.players import players
from gomoku_async.store.tables.standing import ratings, streaks


async def by_rating(
    db: AsyncConnection, rule: Rule, now: datetime, offset: int, limit: int
) -> list[tuple[Player, Rated]]:
    query = _with_players(ratings).where(ratings.c.rule == rule, ratings.c.established_until > now)
    query = query.order_by(ratings.c.rating.desc(), ratings.c.player_id.desc())
    rows = await db.execute(query.offset(offset).limit(limit))
    return [(player_from(row), rated_from(row, now)) for row in rows]


async def by_streak(db: AsyncConnection, offset: int, limit: int) -> list[tuple[Player, Streak]]:
    query = _with_players(streaks).where(streaks.c.best > 0)
    query = query.order_by(streaks.c.best.desc(), streaks.c.current.desc(), streaks.c.player_id.desc())
    rows = await db.execute(query.offset(offset).limit(limit))
    return [(player_from(row), Streak(row.current, row.best)) for row in rows]


def _with_players(table: Table) -> Select[*tuple[Any, ...]]:
    query = select(*PLAYER_COLUMNS, table).join_from(table, players, players.c.id == table.c.player_id)
    return query.where(players.c.banned_at.is_(None), players.c.deleted_at.is_(None))
