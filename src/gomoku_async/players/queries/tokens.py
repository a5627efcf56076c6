"""SQL for tokens. A device is a token that can do everything."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import datetime

from msgspec import Struct
from sqlalchemy import bindparam, case, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.platform.context import Caller, Scope
from gomoku_async.platform.database import Database
from gomoku_async.platform.sql import new_id
from gomoku_async.players.models import Device, NamedToken
from gomoku_async.players.tables import players, tokens

# Lets a secret scanner recognise a token that was published by mistake.
_PREFIX = "gmk_"
LONGEST_USER_AGENT = 300

CALLER_COLUMNS = (
    tokens.c.player_id,
    tokens.c.id,
    tokens.c.scope,
    tokens.c.last_used_at,
    players.c.banned_at,
    (players.c.kind == "bot").label("is_bot"),
)
_INSERT = insert(tokens)
_BY_HASH = select(*CALLER_COLUMNS).join_from(tokens, players).where(tokens.c.hash == bindparam("hash"))


class Minted(Struct, frozen=True):
    id: str
    token: str


def hashed(secret: str) -> str:
    """For long random secrets, which need no salt and no slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()


async def mint(
    db: AsyncConnection,
    player_id: str,
    now: datetime,
    *,
    scope: Scope = "full",
    name: str | None = None,
    user_agent: str | None = None,
) -> Minted:
    minted = Minted(new_id(), _PREFIX + secrets.token_urlsafe(32))
    row = {
        "id": minted.id,
        "player_id": player_id,
        "hash": hashed(minted.token),
        "scope": scope,
        "name": name,
        "user_agent": user_agent and user_agent[:LONGEST_USER_AGENT],
        "created_at": now,
        "last_used_at": now,
    }
    await db.execute(_INSERT, row)
    return minted


async def find_caller(database: Database, token: str) -> Caller | None:
    """Nearly every request begins with this."""
    rows = await database.fetch(_BY_HASH, {"hash": hashed(token)})
    return Caller(*rows[0]) if rows else None


async def banned_by_id(db: AsyncConnection, token_ids: Collection[str]) -> dict[tuple[str, str], bool]:
    """By token and player, since a merge gives a token to another. Leaves out those that no longer exist."""
    query = select(tokens.c.id, tokens.c.player_id, players.c.banned_at).join_from(tokens, players)
    rows = await db.execute(query.where(tokens.c.id.in_(token_ids)))
    return {(row.id, row.player_id): row.banned_at is not None for row in rows}


async def note_use(db: AsyncConnection, token_id: str, now: datetime) -> None:
    await db.execute(update(tokens).where(tokens.c.id == token_id).values(last_used_at=now))


async def remove(db: AsyncConnection, player_id: str, token_id: str) -> None:
    await db.execute(delete(tokens).where(tokens.c.id == token_id, tokens.c.player_id == player_id))


async def remove_all(db: AsyncConnection, player_id: str) -> None:
    await db.execute(delete(tokens).where(tokens.c.player_id == player_id))


async def devices_of(db: AsyncConnection, player_id: str) -> list[Device]:
    query = select(*(tokens.c[name] for name in Device.__struct_fields__))
    query = query.where(tokens.c.player_id == player_id, tokens.c.scope == "full")
    return [Device(*row) for row in await db.execute(query.order_by(tokens.c.created_at, tokens.c.id))]


async def named_of(db: AsyncConnection, player_id: str) -> list[NamedToken]:
    last_use = case((tokens.c.last_used_at >= tokens.c.created_at, tokens.c.last_used_at))
    query = select(tokens.c.id, tokens.c.name, tokens.c.scope, tokens.c.created_at, last_use)
    query = query.where(tokens.c.player_id == player_id, tokens.c.scope != "full")
    return [NamedToken(*row) for row in await db.execute(query.order_by(tokens.c.created_at, tokens.c.id))]
