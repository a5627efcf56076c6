from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import bindparam, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store.prepared import Prepared, PreparedForKeys
from gomoku_async.store.tables.push import push_subscriptions
from gomoku_async.store.upserts import upsert

Mode = Literal["every_turn", "digest", "deadlines"]
Failure = Literal["refused", "busy", "unreachable", "not_allowed"]

_RENEWED = ("player_id", "token_id", "p256dh", "auth", "origin")
_OLDEST_FIRST = select(push_subscriptions).order_by("created_at", "id")
_BY_PLAYER = PreparedForKeys(lambda ids: _OLDEST_FIRST.where(push_subscriptions.c.player_id.in_(ids)))
_NOTE_ACCEPTED = Prepared(
    update(push_subscriptions)
    .where(push_subscriptions.c.id == bindparam("subscription_id"))
    .values(last_accepted_at=bindparam("now"), is_broken=False)
    .returning(push_subscriptions.c.id)
)


class Subscription(Struct, frozen=True, kw_only=True):
    id: str
    player_id: str
    token_id: str
    endpoint: str
    p256dh: str
    auth: str
    vapid_key: str
    origin: str
    created_at: datetime
    mode: Mode = "every_turn"
    is_broken: bool = False
    last_accepted_at: datetime | None = None
    last_failure_at: datetime | None = None
    last_failure: Failure | None = None


async def put(db: AsyncConnection, subscription: Subscription) -> Subscription:
    """A known endpoint keeps its id, its mode, its health and the VAPID key that it is bound to."""
    statement = upsert(db, push_subscriptions).values(asdict(subscription))
    renewed = {name: statement.excluded[name] for name in _RENEWED}
    merging = statement.on_conflict_do_update(index_elements=["endpoint"], set_=renewed)
    return Subscription(**(await db.execute(merging.returning(push_subscriptions))).one()._asdict())


async def of_player(db: AsyncConnection, player_id: str) -> list[Subscription]:
    return (await of_each_player(db, [player_id]))[0]


async def of_each_player(db: AsyncConnection, player_ids: Sequence[str]) -> list[list[Subscription]]:
    found = [Subscription(**row._asdict()) for row in await _BY_PLAYER.run(db, player_ids)]
    return [[each for each in found if each.player_id == player_id] for player_id in player_ids]


async def note_accepted(db: AsyncConnection, subscription_id: str, now: datetime) -> None:
    await _NOTE_ACCEPTED.run(db, subscription_id=subscription_id, now=now)


async def change(db: AsyncConnection, subscription_id: str, **values: object) -> None:
    await db.execute(
        update(push_subscriptions).where(push_subscriptions.c.id == subscription_id).values(values)
    )


async def remove(db: AsyncConnection, subscription_id: str) -> None:
    await db.execute(delete(push_subscriptions).where(push_subscriptions.c.id == subscription_id))


async def count_bound_to_another(db: AsyncConnection, vapid_key: str) -> int:
    return await db.scalar(select(func.count()).where(push_subscriptions.c.vapid_key != vapid_key)) or 0
