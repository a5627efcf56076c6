"""The sending half of a live socket. It has a task only while there is something to send."""

import asyncio
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from litestar import WebSocket
from litestar.exceptions import WebSocketDisconnect

from gomoku_async.api.errors import STATUS_OF
from gomoku_async.api.match_view import view_of
from gomoku_async.api.site import exchange_of
from gomoku_async.rules import Refusal
from gomoku_async.service.situation import Situation
from gomoku_async.store.ids import new_id

Socket = WebSocket[Any, Any, Any]

TOO_LARGE, _TRY_AGAIN_LATER, _HTTP_STATUSES = 1009, 1013, 4000

_MOST_UNSENT = 1000
_SOCKET_IS_GONE = (WebSocketDisconnect, OSError, RuntimeError)


class LiveSocket:
    def __init__(self, socket: Socket) -> None:
        self.id = new_id()
        self.exchange = exchange_of(socket)
        self.caller = self.exchange.caller
        self.player_id = self.exchange.player_id
        self.is_closing = False
        self._socket = socket
        self._unsent: dict[str | int, Situation | dict[str, Any] | tuple[int, str]] = {}
        self._numbers = count()
        self._sending: asyncio.Task[None] | None = None

    def show(self, situation: Situation) -> None:
        """A slow socket gets only the newest snapshot of each match."""
        unsent = self._unsent.get(situation.match.id)
        is_older = isinstance(unsent, Situation) and situation.stored.revision < unsent.stored.revision
        if situation.is_visible_to(self.player_id) and not is_older:
            self._queue(situation.match.id, situation)

    def send(self, frame: dict[str, Any]) -> None:
        self._queue(next(self._numbers), frame)

    def end(self, refusal: Refusal) -> None:
        status = STATUS_OF[refusal.code]
        self.close(_HTTP_STATUSES + status if status in (401, 403) else _TRY_AGAIN_LATER, refusal.code)

    def close(self, code: int, reason: str) -> None:
        self._unsent.clear()
        self._queue("close", (code, reason))
        self.is_closing = True

    async def drained(self) -> None:
        if self._sending:
            await self._sending

    def _queue(self, key: str | int, item: Situation | dict[str, Any] | tuple[int, str]) -> None:
        if self.is_closing:
            return
        self._unsent[key] = item
        if len(self._unsent) > _MOST_UNSENT:
            self.close(_TRY_AGAIN_LATER, "too slow")
        self._sending = self._sending or asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        try:
            with suppress(*_SOCKET_IS_GONE):
                while self._unsent:
                    await self._send_one(self._unsent.pop(next(iter(self._unsent))))
        finally:
            self._sending = None

    async def _send_one(self, item: Situation | dict[str, Any] | tuple[int, str]) -> None:
        if isinstance(item, tuple):
            await self._socket.close(*item)
            return
        frame = (
            {"type": "match", "match": view_of(item, self.exchange)} if isinstance(item, Situation) else item
        )
        await self._socket.send_text(msgspec.json.encode(frame).decode())
