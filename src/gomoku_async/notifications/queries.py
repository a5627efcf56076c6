"""SQL for push subscriptions and channels."""

from collections.abc import Collection
from datetime import datetime

from msgspec.structs import asdict
from sqlalchemy import bindparam, delete, exists, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.notifications.models import (
    AnySubscription,
    ChannelSubscription,
    PushSubscription,
    Subscription,
)
from gomoku_async.notifications.tables import channels, push_subscriptions
from gomoku_async.platform.sql import upsert
from gomoku_async.platform.tables import outbox

_RENEWED = ("player_id", "token_id", "p256dh", "auth", "origin")
_IS_NOTIFICATION = outbox.c.lane.in_(["push", "mail"])
_BY_PLAYER = {
    table: select(table).where(table.c.player_id == bindparam("player_id")).order_by("created_at", "id")
    for table in (push_subscriptions, channels)
}
_FOR_NOBODY = select(outbox.c.id).where(
    outbox.c.lane == "push",
    outbox.c.kind == "notify",
    outbox.c.due_at <= bindparam("due_by"),
    *(~exists().where(table.c.player_id == outbox.c.player_id) for table in (push_subscriptions, channels)),
)
_REMOVE_FOR_NOBODY = delete(outbox).where(
    outbox.c.id.in_(_FOR_NOBODY.with_for_update(skip_locked=True).correlate(None))
)


async def save_push_subscription(db: AsyncConnection, subscription: PushSubscription) -> PushSubscription:
    """A known endpoint keeps its id, its mode, its health and the VAPID key that it is bound to."""
    statement = upsert(db, push_subscriptions).values(asdict(subscription))
    renewed = {name: statement.excluded[name] for name in _RENEWED}
    merging = statement.on_conflict_do_update(index_elements=["endpoint"], set_=renewed)
    return PushSubscription(**(await db.execute(merging.returning(push_subscriptions))).one()._asdict())


async def add_channel(db: AsyncConnection, subscription: ChannelSubscription) -> None:
    await db.execute(insert(channels), asdict(subscription))


async def of_player(
    db: AsyncConnection, model: type[AnySubscription], player_id: str
) -> list[AnySubscription]:
    rows = await db.execute(_BY_PLAYER[model.table], {"player_id": player_id})
    return [model(**row._asdict()) for row in rows]


async def find_channel(db: AsyncConnection, channel_id: str) -> ChannelSubscription | None:
    row = (await db.execute(select(channels).where(channels.c.id == channel_id))).first()
    return ChannelSubscription(**row._asdict()) if row else None


async def at_address(db: AsyncConnection, kind: str, address: str) -> list[ChannelSubscription]:
    rows = await db.execute(select(channels).where(channels.c.kind == kind, channels.c.address == address))
    return [ChannelSubscription(**row._asdict()) for row in rows]


async def change(db: AsyncConnection, subscription: Subscription, **values: object) -> None:
    table = subscription.table
    await db.execute(update(table).where(table.c.id == subscription.id).values(values))


async def remove(db: AsyncConnection, subscription: Subscription) -> None:
    table = subscription.table
    await db.execute(delete(table).where(table.c.id == subscription.id))


async def wake_held(db: AsyncConnection, player_id: str, at: datetime) -> None:
    """Brings the player's later notifications forward. One that was never claimed can't be running."""
    held = _IS_NOTIFICATION, outbox.c.due_at > at, outbox.c.attempts == 0
    await db.execute(update(outbox).where(outbox.c.player_id == player_id, *held).values(due_at=at))


async def remove_announcements(db: AsyncConnection, player_ids: Collection[str], tag: str) -> None:
    """Also those that are held, being retried, running or parked."""
    theirs = _IS_NOTIFICATION, outbox.c.kind == "announce", outbox.c.player_id.in_(player_ids)
    await db.execute(delete(outbox).where(*theirs, outbox.c.payload["tag"].as_string() == tag))


async def remove_news_for_nobody(db: AsyncConnection, due_by: datetime) -> int:
    return (await db.execute(_REMOVE_FOR_NOBODY, {"due_by": due_by})).rowcount


async def count_bound_to_another(db: AsyncConnection, vapid_key: str) -> int:
    return await db.scalar(select(func.count()).where(push_subscriptions.c.vapid_key != vapid_key)) or 0


async def move_to_token(db: AsyncConnection, old_token_id: str, new_token_id: str) -> None:
    theirs = push_subscriptions.c.token_id == old_token_id
    await db.execute(update(push_subscriptions).where(theirs).values(token_id=new_token_id))
