"""SQL for players."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

import msgspec
from sqlalchemy import Text, bindparam, cast, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.platform.sql import new_id
from gomoku_async.play.spans import Availability, QuietHours, Span
from gomoku_async.players.models import Player, PlayerKind, Repertoire, shown_name
from gomoku_async.players.tables import players

_COLUMNS = (
    "id",
    "name",
    "kind",
    "username",
    "timezone",
    "quiet_start",
    "quiet_end",
    "vacations",
    "language",
    "plays",
    "admin_since",
)
PLAYER_COLUMNS = [players.c[name] for name in _COLUMNS]
_INSERT = insert(players)
_BY_ID = (
    select(*PLAYER_COLUMNS).where(players.c.id.in_(bindparam("ids", expanding=True))).order_by(players.c.id)
)
_HELD = _BY_ID.where(players.c.deleted_at.is_(None)).with_for_update(read=True)


def player_from(row: Sequence[Any]) -> Player:
    """From any row that begins with `PLAYER_COLUMNS`."""
    player_id, name, kind, username, timezone, quiet_start, quiet_end, vacations, language, *rest = row
    plays, admin_since, *_ = rest
    quiet_hours = None if quiet_start is None else QuietHours(quiet_start, quiet_end, timezone or "UTC")
    availability = Availability(
        msgspec.convert(vacations, tuple[Span, ...]) if vacations else (), quiet_hours
    )
    plays = msgspec.convert(plays or {}, Repertoire) if kind == "bot" else None
    name, is_admin = shown_name(player_id, name), admin_since is not None
    return Player(player_id, name, kind, username, timezone, availability, language, plays, is_admin)


async def add(
    db: AsyncConnection,
    name: str,
    now: datetime,
    kind: PlayerKind = "human",
    owner_id: str | None = None,
    language: str | None = None,
) -> Player:
    player_id = new_id()
    values = {"id": player_id, "name": name, "kind": kind, "owner_id": owner_id, "created_at": now}
    await db.execute(_INSERT, values | {"language": language})
    plays = Repertoire() if kind == "bot" else None
    return Player(player_id, shown_name(player_id, name), kind, language=language, plays=plays)


async def find(db: AsyncConnection, player_id: str, *, lock: bool = False) -> Player | None:
    """Leaves out the deleted and the banned."""
    query = select(*PLAYER_COLUMNS).where(
        players.c.id == player_id, players.c.deleted_at.is_(None), players.c.banned_at.is_(None)
    )
    row = (await db.execute(query.with_for_update(key_share=True) if lock else query)).first()
    return player_from(row) if row else None


async def load_many(
    db: AsyncConnection, player_ids: Collection[str], *, hold: bool = False
) -> dict[str, Player]:
    """With `hold`, the deleted are left out, and the rest can't change until this transaction ends."""
    rows = await db.execute(_HELD if hold else _BY_ID, {"ids": list(player_ids)})
    return {row.id: player_from(row) for row in rows}


async def with_vacations(db: AsyncConnection) -> list[Player]:
    """Everyone who has a vacation, past or running."""
    rows = await db.execute(select(*PLAYER_COLUMNS).where(cast(players.c.vacations, Text) != "[]"))
    return [player_from(row) for row in rows]


async def change(db: AsyncConnection, player_id: str, **values: object) -> None:
    await db.execute(update(players).where(players.c.id == player_id).values(values))


async def bots_of(db: AsyncConnection, owner_id: str) -> list[Player]:
    query = select(*PLAYER_COLUMNS).where(players.c.owner_id == owner_id, players.c.deleted_at.is_(None))
    return [player_from(row) for row in await db.execute(query.order_by(players.c.created_at, players.c.id))]


async def find_even_if_banned(db: AsyncConnection, player_id: str, username_key: str) -> Player | None:
    """The id comes first, since anyone may take another's id as their username."""
    query = select(*PLAYER_COLUMNS).where(players.c.deleted_at.is_(None))
    for condition in players.c.id == player_id, players.c.username_key == username_key:
        if row := (await db.execute(query.where(condition))).first():
            return player_from(row)
    return None


async def set_ban(db: AsyncConnection, player_id: str, at: datetime | None) -> list[str]:
    """For the player and their bots, whose ids it gives."""
    theirs = (players.c.id == player_id) | (players.c.owner_id == player_id)
    return list(await db.scalars(update(players).where(theirs).values(banned_at=at).returning(players.c.id)))


async def latest_ban(db: AsyncConnection) -> datetime | None:
    banned_at = players.c.banned_at
    found: datetime | None = await db.scalar(select(func.max(banned_at)).where(banned_at.is_not(None)))
    return found


async def has_players(db: AsyncConnection) -> bool:
    return await db.scalar(select(players.c.id).limit(1)) is not None
