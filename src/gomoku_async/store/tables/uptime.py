from datetime import datetime

from sqlmodel import Field, SQLModel

from gomoku_async.store.tables import table_of


class HeartbeatRow(SQLModel, table=True):
    """When any process with this role (see `store/uptime.py`) was last known to be running."""

    __tablename__ = "heartbeats"

    role: str = Field(primary_key=True)
    beat_at: datetime


class OutageRow(SQLModel, table=True):
    __tablename__ = "outages"

    started_at: datetime = Field(primary_key=True)
    ended_at: datetime


heartbeats = table_of(HeartbeatRow)
outages = table_of(OutageRow)
