"""Who in this process is waiting to hear of what, and the work that has piled up for them."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable, Iterator
from itertools import islice
from typing import Any, Generic, Protocol, TypeVar

import structlog

from gomoku_async.matches.models import MatchSnapshot
from gomoku_async.platform.context import Caller
from gomoku_async.rules import Refusal

Member = TypeVar("Member")
Item = TypeVar("Item", bound=Hashable)
_BATCH = 200
_PAUSE_AFTER_FAILURE = 1


class Listener(Hashable, Protocol):
    """A socket. None of its methods waits, so a slow one holds up no other."""

    id: str
    caller: Caller | None

    def show(self, snapshot: MatchSnapshot) -> None: ...

    def send(self, frame: dict[str, Any]) -> None: ...

    def end(self, refusal: Refusal) -> None: ...


class Groups(Generic[Member]):
    """Members by the id of a player or a match. An empty group takes no room."""

    def __init__(self) -> None:
        self._groups: dict[str, set[Member]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._groups

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._groups))

    def add(self, key: str, member: Member) -> None:
        self._groups.setdefault(key, set()).add(member)

    def remove(self, key: str, member: Member) -> None:
        self._groups[key].discard(member)
        if not self._groups[key]:
            del self._groups[key]

    def of(self, keys: Iterable[str]) -> set[Member]:
        return {member for key in keys for member in self._groups.get(key, ())}


class Backlog(Generic[Item]):
    """Work that piles up while a batch is being done. The same item twice is done once."""

    def __init__(self, do: Callable[[list[Item]], Awaitable[None]], pause: float = 0) -> None:
        """A `pause` after each batch lets work that isn't urgent gather."""
        self._do = do
        self._pause = pause
        self._items: dict[Item, None] = {}
        self._has_items = asyncio.Event()

    def add(self, items: Iterable[Item]) -> None:
        self._items.update(dict.fromkeys(items))
        if self._items:
            self._has_items.set()

    async def run(self) -> None:
        while await self._has_items.wait():
            batch = list(islice(self._items, _BATCH))
            for item in batch:
                del self._items[item]
            if not self._items:
                self._has_items.clear()
            await self._attempt(batch)
            await asyncio.sleep(self._pause)

    async def _attempt(self, batch: list[Item]) -> None:
        try:
            await self._do(batch)
        except Refusal:
            self.add(batch)
            await asyncio.sleep(_PAUSE_AFTER_FAILURE)
        except Exception:
            structlog.get_logger().exception("live update failed")
