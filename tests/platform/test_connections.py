import asyncio

import pytest
from sqlalchemy import func, select, text

from gomoku_async.platform.database import Database
from gomoku_async.platform.settings import Settings
from gomoku_async.rules import Refusal


@pytest.fixture
async def database(postgres_url):
    database = Database(Settings(database_url=postgres_url, database_connections=2))
    yield database
    await database.close()


async def backend_of(connecting):
    async with connecting() as db:
        return await db.scalar(select(func.pg_backend_pid()))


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


async def test_a_postgres_that_takes_no_connections_is_unavailable(database, postgres, postgres_url):
    postgres.sql(f"ALTER DATABASE {postgres_url.rpartition('/')[2]} ALLOW_CONNECTIONS false")
    for asking in backend_of(database.reading), database.fetch(text("SELECT 1"), {}):
        with pytest.raises(Refusal) as refused:
            await asking
        assert refused.value.code == "unavailable"


async def test_a_cancelled_statement_holds_up_nobody(database):
    for _ in range(3):
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0.05), database.reading() as db:
                await db.execute(text("SELECT pg_sleep(1000)"))
    assert await backend_of(database.reading) > 0


async def test_a_connection_that_has_served_a_reader_still_rolls_a_write_back(database):
    beat = text("INSERT INTO heartbeats VALUES ('web', now())")
    await backend_of(database.reading)
    with pytest.raises(ZeroDivisionError):
        async with database.writing() as db:
            await db.execute(beat)
            raise ZeroDivisionError
    async with database.reading() as db:
        assert await db.scalar(text("SELECT count(*) FROM heartbeats")) == 0


async def test_a_direct_connection_keeps_its_plans(database):
    kept = text("SELECT count(*) FROM pg_prepared_statements WHERE statement LIKE '%AS kept%'")
    assert await database.fetch(kept, {}) == [(1,)]
    async with database.reading() as db:
        assert await db.scalar(kept) >= 1


async def test_fetching_outlives_cancellations_and_closed_connections(database, postgres):
    sleep, backend = text("SELECT pg_sleep(1000)"), text("SELECT pg_backend_pid()")
    for _ in range(3):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(database.fetch(sleep, {}), 0.05)
    [(old,)] = await database.fetch(backend, {})
    await asyncio.to_thread(postgres.sql, f"SELECT pg_terminate_backend({old}, 30000)")
    for _ in range(3):
        assert await database.fetch(backend, {}) != [(old,)]


async def test_a_plan_that_a_migration_has_outdated_is_made_again(postgres_url):
    database = Database(Settings(database_url=postgres_url, database_connections=1))
    roles = text("SELECT role FROM heartbeats")
    await database.fetch(roles, {})
    async with database.writing() as db:
        await db.execute(text("ALTER TABLE heartbeats ALTER role TYPE varchar(99)"))
    with pytest.raises(Refusal) as refused:
        await database.fetch(roles, {})
    assert (refused.value.code, await database.fetch(roles, {})) == ("unavailable", [])
    await database.close()
