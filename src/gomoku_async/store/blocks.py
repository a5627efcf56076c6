from datetime import datetime

from sqlalchemy import delete, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store.database import upsert
from gomoku_async.store.tables.blocks import blocks


async def add(db: AsyncConnection, player_id: str, blocked_id: str, now: datetime) -> None:
    values = {"player_id": player_id, "blocked_id": blocked_id, "created_at": now}
    await db.execute(upsert(db, blocks).on_conflict_do_nothing(), values)


async def remove(db: AsyncConnection, player_id: str, blocked_id: str) -> None:
    await db.execute(delete(blocks).where(blocks.c.player_id == player_id, blocks.c.blocked_id == blocked_id))


async def between(db: AsyncConnection, one: str, other: str) -> bool:
    """Whether either has blocked the other."""
    pair = one, other
    found = exists().where(blocks.c.player_id.in_(pair), blocks.c.blocked_id.in_(pair))
    return bool(await db.scalar(select(found)))
