from datetime import datetime
from typing import Literal

from msgspec import Struct
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store.tables.players import tokens

NamedScope = Literal["play", "read"]


class NamedToken(Struct, frozen=True):
    id: str
    name: str
    scope: NamedScope
    created_at: datetime
    last_used_at: datetime | None = None


async def of_player(db: AsyncConnection, player_id: str) -> list[NamedToken]:
    rows = await db.execute(select(tokens).where(tokens.c.player_id == player_id, tokens.c.scope != "full"))
    return [
        NamedToken(
            row.id,
            row.name,
            row.scope,
            row.created_at,
            row.last_used_at if row.last_used_at >= row.created_at else None,
        )
        for row in rows
    ]
