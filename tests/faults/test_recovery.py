"""One fault at a time, at the moment that hurts."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from gomoku_async.simulator.push_service import Answer
from tests.support.databases import Postgres, migrate
from tests.support.people import Person, wait_for_push
from tests.support.servers import NO_SEARCH, Production
from tests.support.waiting import wait_until


def seat_two(url, push_service):
    ada, bo = Person(url, "Ada"), Person(url, "Bo")
    return ada, bo, ada.invite(bo), bo.subscribe(push_service)


def test_kill_9_between_a_commit_and_its_push_loses_neither(start_production, redis, push_service):
    production = start_production()
    (web,), (worker,) = production.webs, production.workers
    worker.kill()
    ada, bo, match, phone = seat_two(web.url, push_service)
    ada.move(match, "h8")
    web.kill()
    redis.empty()
    assert phone.attempts == []

    worker.start()
    assert wait_for_push(phone, mentioning="h8")["navigate"] == match["url"]
    web.start()
    assert bo.look(match)["moves"] == ["h8"]


def test_kill_9_of_the_embedded_server_before_its_push_is_accepted_loses_neither(embedded, push_service):
    ada, bo, match, phone = seat_two(embedded.url, push_service)
    push_service.answer = Answer(500)
    ada.move(match, "h8")
    embedded.kill()
    push_service.answer = Answer()

    embedded.start()
    assert wait_for_push(phone, mentioning="h8")["navigate"] == match["url"]
    assert bo.look(match)["moves"] == ["h8"]


def test_without_redis_games_go_on_and_push_goes_out(start_production, redis, push_service):
    redis.kill()
    production = start_production(GOMOKU_RATE_LIMITS="on")
    ada, _, match, phone = seat_two(production.url, push_service)
    ada.move(match, "h8")
    assert wait_for_push(phone, mentioning="h8")["navigate"] == match["url"]
    solo = ada.ask("POST", "/matches", opponent="computer", level="beginner", color="white")
    wait_until(lambda: ada.look(solo)["moves"], "the computer's move")


def test_without_postgres_requests_get_a_503_and_the_service_recovers(tmp_path, redis_url, push_service):
    with Postgres() as postgres:
        url = postgres.url(postgres.create_database())
        migrate(url, tmp_path)
        variables = {"GOMOKU_TRUSTED_ORIGINS": push_service.origin} | NO_SEARCH
        with Production(tmp_path, url, redis_url, **variables) as production:
            ada, _, match, phone = seat_two(production.url, push_service)

            def move():
                return ada.request("POST", f"/matches/{match['id']}/moves", point="h8", expected_turn=0)

            postgres.crash()
            refusal = move()
            assert (refusal.status_code, refusal.json()["code"]) == (503, "unavailable")
            assert int(refusal.headers["Retry-After"]) > 0

            postgres.start()
            wait_until(lambda: move().status_code == 200, "the move to be accepted")
            assert wait_for_push(phone, mentioning="h8")["navigate"] == match["url"]


def test_sigterm_releases_polls_and_sockets_and_hands_back_jobs(start_production, push_service):
    production = start_production()
    (web,), (worker,) = production.webs, production.workers
    ada, _, match, phone = seat_two(web.url, push_service)
    phone.next_answers.append(Answer(504, delay=60))
    ada.move(match, "h8")
    live = f"{web.url.replace('http', 'ws')}/api/v1/live"
    with ThreadPoolExecutor() as threads, connect(live, proxy=None) as socket:
        poll = threads.submit(ada.request, "GET", "/matches?needs=me&wait=25")
        wait_until(lambda: phone.attempts, "the push that hangs")
        assert (worker.stop(), web.stop()) == (0, 0)
        assert poll.result().json()["items"] == []
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv()
    assert closed.value.rcvd.code == 1012

    worker.start()
    assert wait_for_push(phone, mentioning="h8")["navigate"] == match["url"]
