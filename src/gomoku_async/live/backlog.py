import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable
from itertools import islice
from typing import Generic, TypeVar

import structlog

from gomoku_async.rules import Refusal

Item = TypeVar("Item", bound=Hashable)

_BATCH = 200
_PAUSE_AFTER_FAILURE = 1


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
