from datetime import datetime

from sqlmodel import Field, SQLModel

from gomoku_async.store.tables import table_of


class PushSubscriptionRow(SQLModel, table=True):
    __tablename__ = "push_subscriptions"

    id: str = Field(primary_key=True)
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    # The device: signing it out removes its subscription.
    token_id: str = Field(foreign_key="tokens.id", ondelete="CASCADE", index=True)
    endpoint: str = Field(unique=True)
    p256dh: str
    auth: str
    vapid_key: str
    origin: str
    mode: str = "every_turn"
    # Set by a failure that retrying won't cure, and cleared by the next accepted push.
    is_broken: bool = False
    last_accepted_at: datetime | None = None
    last_failure_at: datetime | None = None
    last_failure: str | None = None
    created_at: datetime


push_subscriptions = table_of(PushSubscriptionRow)
