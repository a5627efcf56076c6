"""`gomoku migrate` hands over its connection. The `alembic` command connects by the usual settings."""

import asyncio

from sqlalchemy import Connection

from alembic import context
from gomoku_async.platform.engines import transactional
from gomoku_async.platform.migrations import migration_engine
from gomoku_async.platform.settings import load_settings
from gomoku_async.platform.sql import all_tables


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=all_tables(), render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


async def connect_and_run() -> None:
    engine = migration_engine(load_settings())
    async with transactional(engine).begin() as db:
        await db.run_sync(run)
    await engine.dispose()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    asyncio.run(connect_and_run())
