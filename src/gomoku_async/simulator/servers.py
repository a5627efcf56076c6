"""Requests as a careful client makes them: repeated, at any of the servers, until one gives a real answer."""

import asyncio
import time
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

import aiohttp
import msgspec

from gomoku_async.simulator.answers import Problem
from gomoku_async.simulator.run import Run

Shape = TypeVar("Shape")

_ANSWER_SECONDS = 15
_GIVE_UP_SECONDS = 600
_UNAVAILABLE = (502, 503, 504)


class CannotSimulate(Exception):
    """The server is missing, or not set up for a simulation. The message says what to do."""


class Refused(Exception):
    """A refusal that the caller named as possible."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.detail)
        self.code = problem.code


class Surprise(Exception):
    """Any other refusal."""


class Servers:
    def __init__(self, urls: Sequence[str], session: aiohttp.ClientSession, run: Run) -> None:
        self._urls = urls
        self._session = session
        self._run = run
        # Apart from the tables' own, so that a retry doesn't change what they play.
        self._random = Random(run.history.seed)
        self._answered_at = 0.0

    async def require_ready(self) -> None:
        for url in self._urls:
            try:
                await self._send("GET", f"{url}/readyz", raise_for_status=True)
            except (aiohttp.ClientError, TimeoutError):
                raise CannotSimulate(f"No server is ready at {url}. Start one with `gomoku serve`.") from None

    async def ask(
        self,
        method: str,
        path: str,
        shape: type[Shape],
        headers: Mapping[str, str],
        body: object = None,
        possible: Collection[str] = (),
    ) -> Shape:
        status, content = await self._persist(method, path, headers, body)
        if status == 429:
            raise CannotSimulate("The server limits rates. Start it with GOMOKU_RATE_LIMITS=off.")
        try:
            if status < 300:
                return msgspec.json.decode(content or b"null", type=shape)
            problem = msgspec.json.decode(content, type=Problem)
        except msgspec.DecodeError as error:
            raise Surprise(f"{method} {path} answered {status} with a wrong body: {error}") from None
        if problem.code in possible:
            raise Refused(problem)
        raise Surprise(f"{method} {path} answered {status} {problem.code}: {problem.detail}")

    async def open_socket(self, headers: Mapping[str, str]) -> aiohttp.ClientWebSocketResponse:
        async with asyncio.timeout(_ANSWER_SECONDS):
            return await self._session.ws_connect(self._anywhere("/live"), headers=headers)

    async def _persist(
        self, method: str, path: str, headers: Mapping[str, str], body: object
    ) -> tuple[int, bytes]:
        began, pause = time.time(), 0.05
        while time.time() < began + _GIVE_UP_SECONDS:
            if self._run.is_too_late_to_tell(began) and self._answered_at > began:
                break
            try:
                status, content = await self._send(method, self._anywhere(path), headers=headers, json=body)
            except (aiohttp.ClientError, TimeoutError):
                self._run.counts["unanswered"] += 1
            else:
                if status < 500:
                    self._answered_at = time.time()
                    return status, content
                self._run.counts["unavailable"] += 1
                if status not in _UNAVAILABLE:
                    self._run.history.surprises.append(f"{method} {path} answered {status}.")
            await asyncio.sleep(pause * self._random.uniform(0.5, 1.5))
            pause = min(2 * pause, 1)
        # One request that always fails stops its table, and not the whole run.
        if self._answered_at > began:
            raise Surprise(f"{method} {path} kept failing, while other requests were answered.")
        raise CannotSimulate(f"No server has answered {method} {path} for {_GIVE_UP_SECONDS} seconds.")

    async def _send(self, method: str, url: str, **options: Any) -> tuple[int, bytes]:
        async with (
            asyncio.timeout(_ANSWER_SECONDS),
            self._session.request(method, url, allow_redirects=False, **options) as response,
        ):
            return response.status, await response.read()

    def _anywhere(self, path: str) -> str:
        return f"{self._random.choice(self._urls)}/api/v1{path}"
