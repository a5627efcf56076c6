"""Guests who came, played nothing and never returned."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, delete, exists, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store.tables import all_tables
from gomoku_async.store.tables.players import players, tokens

# What a mere visit leaves behind. A row in any other table is something to lose, and keeps its player.
_TRACES = {"tokens", "idempotency_keys", "link_codes", "push_subscriptions"}


async def ids_after(db: AsyncConnection, player_id: str, limit: int) -> list[str]:
    query = select(players.c.id).where(players.c.id > player_id).order_by(players.c.id).limit(limit)
    return list(await db.scalars(query))


async def remove_empty(db: AsyncConnection, among: Sequence[str], idle_since: datetime) -> int:
    result = await db.execute(
        delete(players).where(
            players.c.id.in_(among),
            players.c.created_at < idle_since,
            players.c.kind == "human",
            players.c.username.is_(None),
            players.c.recovery_key_hash.is_(None),
            players.c.banned_at.is_(None),
            ~exists().where(
                tokens.c.player_id == players.c.id,
                or_(tokens.c.last_used_at >= idle_since, tokens.c.scope != "full"),
            ),
            *_nothing_refers_to_them(),
        )
    )
    return result.rowcount


def _nothing_refers_to_them() -> list[ColumnElement[bool]]:
    return [
        ~exists().where(table.alias().c[key.parent.name] == players.c.id)
        for table in all_tables().sorted_tables
        for key in table.foreign_keys
        if key.column.table is players and table.name not in _TRACES
    ]
