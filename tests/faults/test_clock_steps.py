"""No step of the wall clock costs anyone time or holds a job. libfaketime steps a real server's."""

import time
from datetime import datetime

import pytest

from tests.faults.faults import FakeClock
from tests.support.app import DAY, HOUR
from tests.support.people import Person, wait_for_push
from tests.support.servers import NO_SEARCH, Embedded
from tests.support.waiting import wait_until

TEN_MINUTES = {"initial": 600, "increment": 600, "cap": 600, "on_timeout": "forfeit"}


@pytest.fixture
def clock(tmp_path):
    return FakeClock(tmp_path)


def seconds_left(person, match):
    """By the true time."""
    match = person.look(match)
    assert match["outcome"] is None
    return datetime.fromisoformat(match["deadline"]).timestamp() - time.time()


def play_through_wrong_times(url, clock, push_service, set_wrong):
    ada, bo = Person(url, "Ada"), Person(url, "Bo")
    phone = bo.subscribe(push_service)
    for hours, point in (-3, "h8"), (3, "c3"):
        began = time.time()
        untouched, moved_in = ada.invite(bo, clock=TEN_MINUTES), ada.invite(bo, clock=TEN_MINUTES)
        set_wrong(hours)
        ada.move(moved_in, point)
        clock.set(0)

        wait_for_push(phone, point)
        for match in untouched, moved_in:
            wait_until(lambda: seconds_left(ada, match) < HOUR, "a deadline by the true time")  # noqa: B023
            assert seconds_left(ada, match) >= 600 - (time.time() - began) - 1


def test_an_embedded_server_boots_and_runs_with_a_wrong_clock(tmp_path, clock, push_service):
    def set_wrong(hours):
        clock.set(hours)
        if hours < 0:
            server.restart()

    settings = {"GOMOKU_TRUSTED_ORIGINS": push_service.origin} | NO_SEARCH | clock.variables
    with Embedded(tmp_path, **settings) as server:
        play_through_wrong_times(server.url, clock, push_service, set_wrong)
    assert "the clock went back" in server.log


def test_production_goes_by_the_databases_clock(start_production, clock, push_service):
    production = start_production(**clock.variables)
    play_through_wrong_times(production.url, clock, push_service, clock.set)
    assert "the clock went back" not in production.log


async def step(app, seconds):
    await app.advance(seconds, serving=False)


async def left(player, match):
    deadline = datetime.fromisoformat((await player.look(match))["deadline"])
    return (deadline - player.app.now()).total_seconds()


async def test_a_clock_that_was_a_year_ahead_leaves_nothing_in_the_future(app, ada, bo):
    invite = await ada.post("/matches")
    earlier, during = await ada.invite(bo), await ada.invite(bo)
    await step(app, 365 * DAY)
    await app.run_jobs()
    await ada.move(during, "h8")
    await bo.post("/me/vacation")
    await step(app, -365 * DAY + 60)
    await app.pass_time(2)

    assert (await ada.look(invite))["status"] == "waiting"
    assert await left(ada, earlier) == pytest.approx(3 * DAY, abs=120)
    assert await left(ada, during) == pytest.approx(33 * DAY, abs=120)
    assert await app.sql("SELECT kind FROM outbox WHERE kind IN ('notify', 'clock_went_back')") == []


async def test_a_step_back_past_the_start_of_a_vacation_keeps_its_clocks_stopped(app, ada, bo):
    match = await ada.invite(bo, clock={"initial": DAY, "increment": DAY, "on_timeout": "forfeit"})
    await app.pass_time(HOUR)
    await ada.post("/me/vacation")
    await step(app, -2 * DAY)
    await app.pass_time(2)
    await app.pass_time(DAY + HOUR)

    after = await bo.look(match)
    assert (after["outcome"], after["paused"]) == (None, True)
