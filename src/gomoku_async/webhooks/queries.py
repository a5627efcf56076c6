"""SQL for webhooks and their deliveries."""

from collections.abc import Collection

from msgspec.structs import asdict
from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.platform.http.paging import Mark
from gomoku_async.platform.sql import latest_first
from gomoku_async.players.queries.personal_data import Rows, as_rows
from gomoku_async.webhooks.models import Delivery, Webhook
from gomoku_async.webhooks.tables import deliveries, webhooks

_NEWEST_FIRST = deliveries.c.created_at.desc(), deliveries.c.id.desc()
_ENABLED = (
    select(webhooks.c.id, webhooks.c.player_id)
    .where(
        webhooks.c.player_id.in_(bindparam("player_ids", expanding=True)), webhooks.c.disabled_at.is_(None)
    )
    .with_for_update(read=True, key_share=True)
)


async def add(db: AsyncConnection, webhook: Webhook) -> None:
    await db.execute(insert(webhooks), asdict(webhook))


async def find(db: AsyncConnection, webhook_id: str, *, lock: bool = False) -> Webhook | None:
    query = select(webhooks).where(webhooks.c.id == webhook_id)
    row = (await db.execute(query.with_for_update(key_share=True) if lock else query)).first()
    return Webhook(**row._asdict()) if row else None


async def of_player(db: AsyncConnection, player_id: str) -> list[Webhook]:
    query = select(webhooks).where(webhooks.c.player_id == player_id)
    rows = await db.execute(query.order_by(webhooks.c.created_at, webhooks.c.id))
    return [Webhook(**row._asdict()) for row in rows]


async def enabled_of(db: AsyncConnection, player_ids: Collection[str]) -> list[tuple[str, str]]:
    """Each one's id and player. They are locked, so that removing one can't make the move fail."""
    rows = await db.execute(_ENABLED, {"player_ids": [*player_ids]})
    return [(row.id, row.player_id) for row in rows]


async def save(db: AsyncConnection, webhook: Webhook) -> None:
    health = {"failing_since": webhook.failing_since, "disabled_at": webhook.disabled_at}
    await db.execute(update(webhooks).where(webhooks.c.id == webhook.id).values(health))


async def remove(db: AsyncConnection, webhook_id: str) -> None:
    await db.execute(delete(webhooks).where(webhooks.c.id == webhook_id))


async def add_delivery(db: AsyncConnection, delivery: Delivery) -> None:
    await db.execute(insert(deliveries), asdict(delivery))


async def find_delivery(db: AsyncConnection, delivery_id: str) -> Delivery | None:
    row = (await db.execute(select(deliveries).where(deliveries.c.id == delivery_id))).first()
    return Delivery(**row._asdict()) if row else None


async def save_delivery(db: AsyncConnection, delivery: Delivery) -> None:
    await db.execute(update(deliveries).where(deliveries.c.id == delivery.id).values(asdict(delivery)))


async def deliveries_before(
    db: AsyncConnection, webhook_id: str, before: Mark | None, limit: int
) -> list[Delivery]:
    query = select(deliveries).where(deliveries.c.webhook_id == webhook_id)
    rows = await db.execute(latest_first(query, (deliveries.c.created_at, deliveries.c.id), before, limit))
    return [Delivery(**row._asdict()) for row in rows]


async def trim_deliveries(db: AsyncConnection, webhook_id: str, keep: int) -> None:
    settled = select(deliveries.c.id).where(
        deliveries.c.webhook_id == webhook_id, deliveries.c.status != "pending"
    )
    await db.execute(
        delete(deliveries).where(deliveries.c.id.in_(settled.order_by(*_NEWEST_FIRST).offset(keep)))
    )


async def remove_all(db: AsyncConnection, player_id: str) -> None:
    await db.execute(delete(webhooks).where(webhooks.c.player_id == player_id))


async def webhook_deliveries(db: AsyncConnection, player_id: str) -> Rows:
    query = select(deliveries).join(webhooks).where(webhooks.c.player_id == player_id)
    return await as_rows(db, query.order_by(deliveries.c.created_at))
