import asyncio

import pytest
from sqlalchemy import func, select, text

from gomoku_async.settings import Settings
from gomoku_async.store.database import Database
from gomoku_async.store.prepared import Prepared

BACKEND = Prepared(select(func.pg_backend_pid()))


@pytest.fixture
async def database(postgres_url):
    database = Database(Settings(database_url=postgres_url, database_connections=2))
    yield database
    await database.close()


async def backend_of(connecting):
    async with connecting() as db:
        return (await BACKEND.run(db))[0][0]


async def test_readers_and_writers_together_keep_to_the_allowed_connections(database):
    backends = await asyncio.gather(
        *map(backend_of, [database.reading, database.reading, database.writing] * 20)
    )
    assert len(set(backends)) == 2


async def test_connections_that_postgres_has_closed_fail_no_request(database, postgres):
    for connecting in database.reading, database.writing:
        old = await asyncio.gather(backend_of(connecting), backend_of(connecting))
        for backend in set(old):
            await asyncio.to_thread(postgres.sql, f"SELECT pg_terminate_backend({backend}, 30000)")
        assert await backend_of(connecting) not in old


async def test_a_cancelled_statement_holds_up_nobody(database):
    for _ in range(3):
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0.05), database.reading() as db:
                await Prepared(text("SELECT pg_sleep(1000)")).run(db)
    assert await backend_of(database.reading) > 0


async def test_a_prepared_statement_that_opens_a_transaction_is_rolled_back_with_it(database):
    beat = Prepared(text("INSERT INTO heartbeats VALUES ('web', now()) RETURNING role"))
    await backend_of(database.reading)
    with pytest.raises(ZeroDivisionError):
        async with database.writing() as db:
            await beat.run(db)
            raise ZeroDivisionError
    async with database.reading() as db:
        assert await db.scalar(text("SELECT count(*) FROM heartbeats")) == 0
