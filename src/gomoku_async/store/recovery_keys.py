from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store.tables.players import players


async def owner(db: AsyncConnection, hashed: str) -> str | None:
    player_id: str | None = await db.scalar(select(players.c.id).where(players.c.recovery_key_hash == hashed))
    return player_id


async def hash_of(db: AsyncConnection, player_id: str) -> str | None:
    hashed: str | None = await db.scalar(select(players.c.recovery_key_hash).where(players.c.id == player_id))
    return hashed
