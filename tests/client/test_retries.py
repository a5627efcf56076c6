import subprocess
import sys

import httpx
import pytest

from gomoku_async.client import ApiError, Unreachable, retries


def problem(status, code, **headers):
    headers = {"Content-Type": "application/problem+json", **headers}
    return httpx.Response(status, json={"code": code, "detail": "No."}, headers=headers)


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(retries.time, "sleep", taken.append)
    return taken


def send(first_answer, *, repeatable, patience=60):
    answers = iter([first_answer, httpx.Response(200)])

    def answer(_request):
        if isinstance(response := next(answers), Exception):
            raise response
        return response

    http = httpx.Client(transport=httpx.MockTransport(answer))
    request = http.build_request("POST", "http://gomoku.test/")
    return retries.send(http, request, repeatable=repeatable, patience=patience)


_MAY_HAVE_ACTED = [httpx.ReadError("reset"), httpx.ReadTimeout("slow"), httpx.Response(502, text="<html>")]


@pytest.mark.parametrize("trouble", [*_MAY_HAVE_ACTED, problem(503, "unavailable")])
def test_a_repeatable_request_is_sent_again_after_passing_trouble(trouble, pauses):
    assert send(trouble, repeatable=True).status_code == 200


@pytest.mark.parametrize("trouble", _MAY_HAVE_ACTED)
def test_any_other_request_is_not_sent_again_once_it_may_have_arrived(trouble):
    with pytest.raises(Unreachable):
        send(trouble, repeatable=False)


@pytest.mark.parametrize("trouble", [httpx.ConnectError("refused"), problem(429, "rate_limited")])
def test_every_request_is_sent_again_if_the_server_cannot_have_acted(trouble, pauses):
    assert send(trouble, repeatable=False).status_code == 200


def test_the_pause_is_as_long_as_the_server_asks(pauses):
    send(problem(429, "rate_limited", **{"Retry-After": "7"}), repeatable=True)
    assert pauses == [pytest.approx(7, abs=0.1)]


def test_a_pause_beyond_the_clients_patience_is_an_error_at_once(pauses):
    with pytest.raises(ApiError) as caught:
        send(problem(429, "rate_limited", **{"Retry-After": "3600"}), repeatable=True)
    assert (caught.value.code, pauses) == ("rate_limited", [])


def test_a_refusal_is_final_and_keeps_its_code():
    with pytest.raises(ApiError) as caught:
        send(problem(422, "occupied"), repeatable=True)
    assert (caught.value.status, caught.value.code, caught.value.detail) == (422, "occupied", "No.")


def test_importing_the_client_loads_no_server_code():
    program = "import sys, gomoku_async.client; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split()
    assert {name.split(".")[1] for name in modules if name.startswith("gomoku_async.")} == {"client"}
    assert not {"litestar", "sqlalchemy", "pydantic", "numba"} & set(modules)
