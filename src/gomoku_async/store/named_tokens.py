from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct
from sqlalchemy import case, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store.tables.players import tokens

NamedScope = Literal["play", "read"]


class NamedToken(Struct, frozen=True):
    id: str
    name: str
    scope: NamedScope
    created_at: datetime
    last_used_at: Annotated[datetime | None, Meta(description="To the hour. Null if never used.")]


async def of_player(db: AsyncConnection, player_id: str) -> list[NamedToken]:
    last_use = case((tokens.c.last_used_at >= tokens.c.created_at, tokens.c.last_used_at))
    query = select(tokens.c.id, tokens.c.name, tokens.c.scope, tokens.c.created_at, last_use)
    query = query.where(tokens.c.player_id == player_id, tokens.c.scope != "full")
    return [NamedToken(*row) for row in await db.execute(query.order_by(tokens.c.created_at, tokens.c.id))]
