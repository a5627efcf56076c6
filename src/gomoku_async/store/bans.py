from datetime import datetime

from sqlalchemy import func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store.players import PLAYER_COLUMNS, Player, player_from
from gomoku_async.store.tables.players import players


async def find_player(db: AsyncConnection, player_id: str, username_key: str) -> Player | None:
    """Banned or not. The id comes first, since anyone may take another's id as their username."""
    query = select(*PLAYER_COLUMNS).where(players.c.deleted_at.is_(None))
    for condition in players.c.id == player_id, players.c.username_key == username_key:
        if row := (await db.execute(query.where(condition))).first():
            return player_from(row)
    return None


async def set_for(db: AsyncConnection, player_id: str, at: datetime | None) -> list[str]:
    """For the player and their bots, whose ids it gives."""
    theirs = (players.c.id == player_id) | (players.c.owner_id == player_id)
    return list(await db.scalars(update(players).where(theirs).values(banned_at=at).returning(players.c.id)))


async def latest(db: AsyncConnection) -> datetime | None:
    banned_at = players.c.banned_at
    found: datetime | None = await db.scalar(select(func.max(banned_at)).where(banned_at.is_not(None)))
    return found
