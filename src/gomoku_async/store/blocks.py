from datetime import datetime

from sqlalchemy import delete, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store.players import PLAYER_COLUMNS, Player, player_from
from gomoku_async.store.tables.blocks import blocks
from gomoku_async.store.tables.players import players
from gomoku_async.store.upserts import upsert


async def add(db: AsyncConnection, player_id: str, blocked_id: str, now: datetime) -> None:
    values = {"player_id": player_id, "blocked_id": blocked_id, "created_at": now}
    await db.execute(upsert(db, blocks).on_conflict_do_nothing(), values)


async def remove(db: AsyncConnection, player_id: str, blocked_id: str) -> None:
    await db.execute(delete(blocks).where(blocks.c.player_id == player_id, blocks.c.blocked_id == blocked_id))


async def blocked_by(db: AsyncConnection, player_id: str) -> list[Player]:
    query = select(*PLAYER_COLUMNS).join(blocks, blocks.c.blocked_id == players.c.id)
    query = query.where(blocks.c.player_id == player_id, players.c.deleted_at.is_(None))
    rows = await db.execute(query.order_by(blocks.c.created_at, players.c.id))
    return [player_from(row) for row in rows]


async def shuts_out(db: AsyncConnection, player_id: str, challenger_id: str) -> bool:
    """Whether the player has blocked the challenger, or the owner of one that is a bot."""
    owner_id = select(players.c.owner_id).where(players.c.id == challenger_id).scalar_subquery()
    either = (blocks.c.blocked_id == challenger_id) | (blocks.c.blocked_id == owner_id)
    return bool(await db.scalar(select(exists().where(blocks.c.player_id == player_id, either))))
