"""Copying every table from one database to another."""

from collections.abc import AsyncIterator

from sqlalchemy import Table, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store.tables import all_tables
from gomoku_async.store.tables.players import players

_BATCH = 2000


async def has_players(db: AsyncConnection) -> bool:
    return await db.scalar(select(players.c.id).limit(1)) is not None


async def copy_all(source: AsyncConnection, target: AsyncConnection) -> AsyncIterator[tuple[str, int]]:
    """Gives each table's name and its number of rows. What the target had, such as heartbeats, goes."""
    tables = all_tables().sorted_tables
    for table in reversed(tables):
        await target.execute(delete(table))
    for table in tables:
        yield table.name, await _copy(table, source, target)


async def _copy(table: Table, source: AsyncConnection, target: AsyncConnection) -> int:
    # A bot comes after the player who owns it.
    to_its_own_rows = [key.parent for key in table.foreign_keys if key.column.table is table]
    in_order = select(table).order_by(*(column.is_not(None) for column in to_its_own_rows))
    count = 0
    async with source.stream(in_order) as result:
        async for rows in result.mappings().partitions(_BATCH):
            await target.execute(insert(table), [dict(row) for row in rows])
            count += len(rows)
    return count
