"""Requests that wait for a connection to run the same statement run it once, together.

A round trip costs more than the rows in it. Nobody waits for company, and a statement starts only after all
who share it have asked, so none of them gets an answer that is older than their request.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, NamedTuple, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

Question = TypeVar("Question")
Answer = TypeVar("Answer")
# It gives an answer for each question, in their order.
Statement = Callable[[AsyncConnection, Sequence[Question]], Awaitable[Sequence[Answer]]]

# In larger parties, requests move in step, so that this process and Postgres take turns to be idle.
LARGEST_PARTY = 8


class _Party(NamedTuple):
    questions: list[Any]
    answers: list[asyncio.Future[Any]]


class Sharing:
    def __init__(self, connecting: Callable[[], AbstractAsyncContextManager[AsyncConnection]]) -> None:
        self._connecting = connecting
        self._waiting: dict[object, _Party] = {}
        self._running: set[asyncio.Task[None]] = set()

    def ask(
        self, statement: Statement[Question, Answer], question: Question, largest: int = LARGEST_PARTY
    ) -> asyncio.Future[Answer]:
        party = self._waiting.get(statement)
        if party is None or len(party.questions) >= largest:
            party = self._waiting[statement] = _Party([], [])
            # A task of its own, so that a request which is cancelled doesn't take the others with it.
            task = asyncio.create_task(self._run(statement, party))
            self._running.add(task)
            task.add_done_callback(self._running.discard)
        party.questions.append(question)
        party.answers.append(asyncio.get_running_loop().create_future())
        return party.answers[-1]

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    async def _run(self, statement: Statement[Any, Any], party: _Party) -> None:
        try:
            async with self._connecting() as db:
                self._admit_no_more(statement, party)
                results = await statement(db, party.questions)
            for answer, result in zip(party.answers, results, strict=True):
                if not answer.done():
                    answer.set_result(result)
        except Exception as error:
            for answer in party.answers:
                if not answer.done():
                    answer.set_exception(error)
        finally:
            self._admit_no_more(statement, party)
            for answer in party.answers:
                answer.cancel()

    def _admit_no_more(self, statement: object, party: _Party) -> None:
        if self._waiting.get(statement) is party:
            del self._waiting[statement]
