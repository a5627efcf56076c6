from datetime import datetime

from sqlmodel import Field, SQLModel

from gomoku_async.store.tables import table_of


class BlockRow(SQLModel, table=True):
    __tablename__ = "blocks"

    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE", primary_key=True)
    blocked_id: str = Field(foreign_key="players.id", ondelete="CASCADE", primary_key=True, index=True)
    created_at: datetime


blocks = table_of(BlockRow)
