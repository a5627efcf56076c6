from datetime import datetime

from sqlalchemy import ColumnElement, delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store.tables.sign_in import link_codes


async def add(
    db: AsyncConnection, hashed: str, player_id: str, token_id: str | None, expires_at: datetime
) -> None:
    values = {"hash": hashed, "player_id": player_id, "token_id": token_id, "expires_at": expires_at}
    await db.execute(insert(link_codes), values)


async def count_live(db: AsyncConnection, player_id: str, now: datetime) -> int:
    live = link_codes.c.player_id == player_id, link_codes.c.expires_at > now
    return await db.scalar(select(func.count()).where(*live)) or 0


async def owner(db: AsyncConnection, hashed: str, now: datetime) -> str | None:
    player_id: str | None = await db.scalar(select(link_codes.c.player_id).where(_live(hashed, now)))
    return player_id


async def use(db: AsyncConnection, hashed: str, now: datetime) -> bool:
    """Of several who try at once, one gets True."""
    return (await db.execute(delete(link_codes).where(_live(hashed, now)))).rowcount > 0


async def remove_expired(db: AsyncConnection, now: datetime) -> None:
    await db.execute(delete(link_codes).where(link_codes.c.expires_at <= now))


def _live(hashed: str, now: datetime) -> ColumnElement[bool]:
    return (link_codes.c.hash == hashed) & (link_codes.c.expires_at > now)
