"""How a feature registers its kinds of job and its periodic tasks."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Protocol, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.platform.context import Lane, Services
from gomoku_async.platform.outbox import Job

Watcher = Callable[[Services], Awaitable[datetime | None]]
WATCHERS: list[Watcher] = []
Sweep = Callable[[AsyncConnection, datetime], Awaitable[int]]
SWEEPS: dict[Lane, Sweep] = {}


class Closable(Protocol):
    async def close(self) -> None: ...


Tool = TypeVar("Tool", bound=Closable)


@dataclass(slots=True)
class JobContext:
    services: Services
    cleanup: AsyncExitStack = field(default_factory=AsyncExitStack)
    _tools: dict[object, Any] = field(default_factory=dict)

    def tool(self, make: Callable[[Services], Tool]) -> Tool:
        """One for the whole loop, made when first needed and closed when the loop stops."""
        if make not in self._tools:
            self._tools[make] = make(self.services)
            self.cleanup.push_async_callback(self._tools[make].close)
        tool: Tool = self._tools[make]
        return tool


class TryLater(Exception):
    """A temporary failure. Without `seconds` the job backs off."""

    def __init__(self, reason: str, seconds: float | None = None) -> None:
        super().__init__(reason)
        self.seconds = seconds


JobFunction = Callable[[JobContext, Job], Awaitable[None]]
PeriodicTask = Callable[[JobContext], Awaitable[None]]

KINDS: dict[str, JobFunction] = {}
PERIODIC_TASKS: dict[PeriodicTask, timedelta] = {}


def job_kind(kind: str) -> Callable[[JobFunction], JobFunction]:
    """A job may run twice, so it must look at how things stand before it does anything."""
    return lambda function: KINDS.setdefault(kind, function)


def sweep(lane: Lane) -> Callable[[Sweep], Sweep]:
    """It runs before the lane's jobs are claimed, and deletes and counts those with nothing to do."""
    return lambda function: SWEEPS.setdefault(lane, function)


def periodic(every: timedelta) -> Callable[[PeriodicTask], PeriodicTask]:
    """Every worker does it, at its start and then that often."""

    def register(function: PeriodicTask) -> PeriodicTask:
        PERIODIC_TASKS[function] = every
        return function

    return register


def watcher(look: Watcher) -> Watcher:
    """Every worker calls it once a second, or at the sooner time that it returns."""
    WATCHERS.append(look)
    return look
