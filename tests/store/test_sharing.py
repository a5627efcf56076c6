import asyncio

import pytest
from sqlalchemy import select

from gomoku_async.store.prepared import PreparedForKeys
from gomoku_async.store.sharing import LARGEST_PARTY
from gomoku_async.store.tables.players import players


class Doubling:
    """A statement that notes who shared it, can be held up, and fails on a zero."""

    def __init__(self):
        self.parties, self.began, self.may_end = [], asyncio.Event(), asyncio.Event()
        self.may_end.set()

    async def __call__(self, db, numbers):
        self.parties.append(list(numbers))
        self.began.set()
        await self.may_end.wait()
        if 0 in numbers:
            raise ValueError
        return [2 * number for number in numbers]


@pytest.fixture
def ask(app):
    return app.services.database.shared.ask


async def test_those_who_ask_together_share_statements_and_get_their_own_answers(ask):
    doubling, numbers = Doubling(), range(1, LARGEST_PARTY + 3)
    assert await asyncio.gather(*(ask(doubling, each) for each in numbers)) == [2 * each for each in numbers]
    assert sorted(map(len, doubling.parties)) == [2, LARGEST_PARTY]


@pytest.mark.parametrize("count", [0, 1, 9, 128, 129])
async def test_a_query_finds_each_of_any_number_of_keys_once(app, ada, count):
    by_id = PreparedForKeys(lambda ids: select(players.c.id).where(players.c.id.in_(ids)))
    keys = [ada.id, *map(str, range(count))][:count]
    async with app.services.database.reading() as db:
        assert [row.id for row in await by_id.run(db, keys)] == keys[:1]
        assert [row.id for row in await by_id.run(db, keys[::-1])] == keys[:1]


async def test_nobody_joins_a_statement_that_has_begun(ask):
    doubling = Doubling()
    doubling.may_end.clear()
    early = ask(doubling, 1)
    await doubling.began.wait()
    late = ask(doubling, 2)
    doubling.may_end.set()
    assert (await early, await late, doubling.parties) == (2, 4, [[1], [2]])


async def test_one_who_gives_up_takes_nobody_along(ask):
    doubling = Doubling()
    first, second = ask(doubling, 1), ask(doubling, 2)
    first.cancel()
    assert await second == 4


async def test_a_failure_reaches_all_who_shared_it_and_nobody_later(ask):
    doubling = Doubling()
    results = await asyncio.gather(ask(doubling, 0), ask(doubling, 1), return_exceptions=True)
    assert [type(each) for each in results] == [ValueError] * 2
    assert await ask(doubling, 1) == 2
