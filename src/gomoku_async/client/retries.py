"""Sending a request again, where that cannot do anything twice."""

import random
import time
from collections.abc import Iterator

import httpx

from gomoku_async.client.errors import ApiError, GomokuError, Unreachable

_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_PASSING_FAULTS = (500, 502, 503, 504)
_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 5.0


def pauses() -> Iterator[float]:
    """Jittered, so that clients don't all return at once to a server that has restarted."""
    pause = _FIRST_PAUSE
    while True:
        yield random.uniform(pause / 2, pause)
        pause = min(2 * pause, _LONGEST_PAUSE)


def will_pass(error: GomokuError) -> bool:
    """An outage or a rate limit, as against an answer that waiting would not change."""
    return not isinstance(error, ApiError) or error.status >= 429


def send(
    http: httpx.Client, request: httpx.Request, *, repeatable: bool, patience: float, stream: bool = False
) -> httpx.Response:
    """A request that isn't `repeatable` is sent again only if the server cannot have acted on it."""
    give_up_at = time.monotonic() + patience
    backoff = pauses()
    while True:
        pause = next(backoff)
        try:
            response = http.send(request, stream=stream)
            if response.is_success:
                return response
            response.read()
        except httpx.RequestError as cause:
            error: GomokuError = Unreachable(f"No answer from {request.url.netloc.decode()}: {cause}")
            may_retry = repeatable or isinstance(cause, _NEVER_SENT)
        else:
            error = _error_in(response)
            status = response.status_code
            may_retry = status == 429 or (repeatable and status in _PASSING_FAULTS)
            asked = response.headers.get("Retry-After", "")
            pause += int(asked) if asked.isdecimal() else 0
        if not may_retry or time.monotonic() + pause > give_up_at:
            raise error
        time.sleep(pause)


def _error_in(response: httpx.Response) -> GomokuError:
    if response.headers.get("Content-Type", "").startswith("application/problem+json"):
        problem = response.json()
        if {"code", "detail"} <= problem.keys():
            return ApiError(response.status_code, problem)
    moved = f" It points to {response.headers['Location']}" if response.has_redirect_location else ""
    return Unreachable(
        f"{response.url.netloc.decode()} answered {response.status_code}, not as Gomoku.{moved}"
    )
