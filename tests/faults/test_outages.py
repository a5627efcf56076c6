"""Nobody loses on time to an outage."""

import time
from datetime import datetime

import pytest

from tests.support.people import Person
from tests.support.waiting import wait_until

CLOCK = {"initial": 12, "increment": 12, "cap": 12, "on_timeout": "forfeit"}
# An outage is counted from the last heartbeat before it, which favours the player.
HEARTBEAT_SLACK = 5


def deadline_of(match):
    return datetime.fromisoformat(match["deadline"]).timestamp()


def about_to_be_late(url):
    ada, bo = Person(url, "Ada"), Person(url, "Bo")
    return ada, bo.move(ada.move(ada.invite(bo, clock=CLOCK), "h8"), "i9")


def sleep_past_the_deadline(match):
    time.sleep(max(0, deadline_of(match) + 1 - time.time()))


def assert_time_was_given_back(ada, before, least, stopped_at):
    after = ada.look(before)
    assert after["outcome"] is None
    given = deadline_of(after) - deadline_of(before)
    assert least <= given <= time.time() - stopped_at + HEARTBEAT_SLACK
    assert after["time_returned"] == pytest.approx(given, abs=1)
    assert ada.move(after, "j10")["turn"] == 3


def test_a_deadline_passes_while_all_is_stopped_and_the_worker_returns_first(start_production, postgres):
    production = start_production()
    (web,), (worker,) = production.webs, production.workers
    ada, match = about_to_be_late(web.url)
    production.kill()
    stopped_at = time.time()
    sleep_past_the_deadline(match)

    def worker_heartbeat():
        database = production.variables["DATABASE_URL"].rpartition("/")[2]
        return postgres.sql("SELECT beat_at FROM heartbeats WHERE role = 'worker'", database)

    worker.start()
    for _ in range(2):
        earlier = worker_heartbeat()
        wait_until(lambda: worker_heartbeat() != earlier, "the worker to look at the clocks")  # noqa: B023
    outage = time.time() - stopped_at
    web.start()
    assert_time_was_given_back(ada, match, outage, stopped_at)


def test_a_deadline_passes_while_the_laptop_sleeps(embedded):
    ada, match = about_to_be_late(embedded.url)
    embedded.freeze()
    stopped_at = time.time()
    sleep_past_the_deadline(match)
    outage = time.time() - stopped_at
    embedded.thaw()
    assert_time_was_given_back(ada, match, outage, stopped_at)
