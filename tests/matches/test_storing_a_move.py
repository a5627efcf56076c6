"""Each way of storing a move, held to the same tests."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from asyncpg import UniqueViolationError
from msgspec.structs import replace
from sqlalchemy import make_url, select
from sqlalchemy.exc import DBAPIError

from gomoku_async.matches.queries import matches, turns
from gomoku_async.matches.queries import moves as move_queries
from gomoku_async.matches.service import changes
from gomoku_async.platform import outbox
from gomoku_async.platform.database import Locked, LostRace
from gomoku_async.platform.outbox import Job
from gomoku_async.platform.sql import all_tables
from gomoku_async.play import moves
from tests.support.app import running_app


@pytest.fixture
async def before(app, ada, bo):
    """Ada is to move, and Bo has planned his reply to h8."""
    match = await ada.invite(bo, color="black")
    await bo.put(f"/matches/{match['id']}/plan", lines=[["h8", "i9"]])
    await app.sql("DELETE FROM outbox")
    return await changes.current(app.services, match["id"])


def playing(before, point):
    return moves.move(before.match, 0, point, before.time_context)


def new_job(app, **fields):
    payload = {"text": 'it\'s "五" \\ :x $1', "list": [1, None]}
    return Job(kind="notify", lane="push", created_at=app.now(), due_at=app.now(), payload=payload, **fields)


async def store(app, before, change, jobs, due_at=None):
    await move_queries.store(app.services.database, change, before.stored.revision, due_at, jobs)


async def stored(app, before):
    async with app.services.database.reading() as db:
        jobs = map(outbox.job_from, await db.execute(select(all_tables().tables["outbox"])))
        match_id = before.match.id
        return await matches.load(db, match_id), await turns.after(db, match_id), sorted(jobs, key=str)


@pytest.mark.parametrize("keys", [(), (None, None), (None, "a key")])
async def test_the_match_its_turns_and_its_jobs_are_stored_as_given(app, before, keys):
    change, due_at = playing(before, "h8"), app.now() + timedelta(hours=1)
    jobs = [new_job(app, key=key) for key in keys]
    await store(app, before, change, jobs, due_at)
    assert await stored(app, before) == (
        replace(before.stored, match=change.match, revision=before.stored.revision + 1, next_due_at=due_at),
        [replace(turn, planned=False) for turn in change.turns],
        sorted(jobs, key=str),
    )
    assert [turn.point for turn in change.turns] == ["h8", "i9"]


async def test_of_several_changes_to_one_revision_one_is_stored_and_the_rest_leave_nothing(app, before):
    rivals = [(playing(before, point), [new_job(app)]) for point in ("a1", "b2", "c3", "d4")]
    results = await asyncio.gather(*(store(app, before, *each) for each in rivals), return_exceptions=True)
    assert sum(isinstance(result, LostRace) for result in results) == 3
    change, jobs = rivals[results.index(None)]
    match, *rest = await stored(app, before)
    assert (match.match, rest) == (change.match, [list(change.turns), jobs])


async def test_changes_to_several_matches_at_once_each_get_their_own_verdict(app, ada, bo):
    matches_made = [await ada.invite(bo, color="black") for _ in range(20)]
    loaded = [await changes.current(app.services, match["id"]) for match in matches_made]
    overtaken = loaded[::3]
    for each in overtaken:
        await store(app, each, playing(each, "a1"), [])
    await app.sql("DELETE FROM outbox")

    results = await asyncio.gather(
        *(store(app, each, playing(each, "b2"), [new_job(app, match_id=each.match.id)]) for each in loaded),
        return_exceptions=True,
    )

    for each, result in zip(loaded, results, strict=True):
        match, its_turns, jobs = await stored(app, each)
        point = "a1" if each in overtaken else "b2"
        assert isinstance(result, LostRace) == (point == "a1")
        assert (match.match.moves, [turn.point for turn in its_turns]) == ((point,), [point])
        assert sum(job.match_id == each.match.id for job in jobs) == (point == "b2")


async def test_a_job_that_cannot_be_stored_takes_the_move_with_it(app, before):
    with pytest.raises((DBAPIError, UniqueViolationError)):
        await store(app, before, playing(before, "a1"), [new_job(app, id="twice"), new_job(app, id="twice")])
    assert await stored(app, before) == (before.stored, [], [])


async def test_a_move_whose_request_is_cancelled_leaves_nothing_locked(app, ada, before):
    storing = asyncio.create_task(store(app, before, playing(before, "a1"), []))
    await asyncio.sleep(0)
    storing.cancel()
    await ada.post(f"/matches/{before.match.id}/moves", point="a1", expected_turn=0)
    _, its_turns, _ = await stored(app, before)
    assert [turn.point for turn in its_turns] == ["a1"]


async def test_while_another_process_writes_to_sqlite_a_move_is_put_off_and_reading_goes_on(sqlite_url):
    async with running_app(sqlite_url) as app:
        ada = await app.player("Ada")
        match = await ada.invite(await app.player("Bo"), color="black")
        before = await changes.current(app.services, match["id"])
        # This stops the heartbeat, which would queue for the lock ahead of the move.
        async with app.services.uptime._checking:
            with closing(sqlite3.connect(make_url(sqlite_url).database)) as other:
                other.execute("BEGIN IMMEDIATE")
                with pytest.raises(Locked):
                    await store(app, before, playing(before, "a1"), [])
                assert (await ada.get(f"/matches/{match['id']}"))["moves"] == []
        assert (await ada.move(match, "a1"))["moves"] == ["a1"]
