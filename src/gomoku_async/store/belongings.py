"""Statements that work on any column that points at a player."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Column, delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection


async def move(db: AsyncConnection, column: Column[Any], guest_id: str, heir_id: str) -> None:
    """A row stays behind if the heir already has one with the same primary key."""
    table = column.table
    moving = update(table).where(column == guest_id).values({column: heir_id})
    if column.primary_key:
        twin = table.alias()
        rest_of_key = (twin.c[each.name] == each for each in table.primary_key if each is not column)
        moving = moving.where(~exists().where(twin.c[column.name] == heir_id, *rest_of_key).correlate(table))
    await db.execute(moving)


async def remove(db: AsyncConnection, column: Column[Any], player_id: str) -> None:
    await db.execute(delete(column.table).where(column == player_id))


async def rows(
    db: AsyncConnection, column: Column[Any], player_id: str, names: Sequence[str]
) -> list[dict[str, Any]]:
    query = select(*(column.table.c[name] for name in names)).where(column == player_id)
    return [row._asdict() for row in await db.execute(query.order_by(*column.table.primary_key))]
