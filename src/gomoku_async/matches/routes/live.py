"""The live socket. It is a plain ASGI app, as Litestar's layers would cost each open socket 3 KB."""

import asyncio
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from litestar.connection import ASGIConnection
from litestar.types import Receive, Send, WebSocketScope
from msgspec.structs import replace

from gomoku_async.matches.live.hub import hub_of
from gomoku_async.matches.models import MatchSnapshot
from gomoku_async.matches.service import matches, talk
from gomoku_async.matches.views import view_of
from gomoku_async.platform.events import CredentialsRevoked
from gomoku_async.platform.http import bodies
from gomoku_async.platform.http.bodies import Body, TurnNumber
from gomoku_async.platform.http.errors import STATUS_OF
from gomoku_async.platform.http.request import Connection, exchange_of
from gomoku_async.platform.sql import new_id
from gomoku_async.players import credentials
from gomoku_async.players.service import tokens
from gomoku_async.rules import Refusal

# A match to show, a frame, or a close code with its reason.
_Outgoing = MatchSnapshot | dict[str, Any] | tuple[int, str]

TOO_LARGE, _TRY_AGAIN_LATER, _HTTP_STATUSES = 1009, 1013, 4000

_MOST_UNSENT = 1000
_LARGEST_FRAME = 4096
_SOCKET_IS_GONE = (OSError, RuntimeError)


class LiveSocket:
    def __init__(self, scope: WebSocketScope, send: Send) -> None:
        self.id = new_id()
        self.exchange = exchange_of(_connection(scope))
        self.caller = self.exchange.caller
        self.player_id = self.exchange.player_id
        self.is_closing = False
        # A private match that it may watch without a seat, as its tournament's organiser.
        self.admitted_to: str | None = None
        self._scope = scope
        self._send = send
        self._unsent: dict[str | int, _Outgoing] = {}
        self._numbers = count()
        self._sending: asyncio.Task[None] | None = None

    def show(self, snapshot: MatchSnapshot) -> None:
        """A slow socket gets only the newest snapshot of each match."""
        if self.caller and self.caller.scope == "seat":
            if not self.caller.opens(snapshot.match.id):
                return
            if rematch := snapshot.match.rematch:
                self.caller = replace(self.caller, match_ids=self.caller.match_ids | {rematch})
        unsent = self._unsent.get(snapshot.match.id)
        is_older = isinstance(unsent, MatchSnapshot) and snapshot.stored.revision < unsent.stored.revision
        may_see = snapshot.is_visible_to(self.player_id) or snapshot.match.id == self.admitted_to
        if may_see and not is_older:
            self._queue(snapshot.match.id, snapshot)

    def send(self, frame: dict[str, Any]) -> None:
        """A seat key gets none of its player's frames but those about its own matches."""
        if not self.caller or frame["type"] in ("pong", "error") or self.caller.opens(frame.get("match")):
            self._queue(next(self._numbers), frame)

    def end(self, refusal: Refusal) -> None:
        status = STATUS_OF[refusal.code]
        self.close(_HTTP_STATUSES + status if status in (401, 403) else _TRY_AGAIN_LATER, refusal.code)

    def close(self, code: int, reason: str) -> None:
        self._unsent.clear()
        self._queue("close", (code, reason))
        self.is_closing = True

    async def require_the_keys_match(self, frame: "Watch | Seen | Lobby | LobbyLists | Me") -> None:
        if isinstance(frame, Lobby | LobbyLists | Me):
            raise tokens.beyond_seat_key()
        # Looked up again, as the announcement of a rematch may have been lost.
        self.caller = await credentials.identify(_connection(self._scope), changes_things=True)
        if frame.match and not (self.caller and self.caller.opens(frame.match)):
            raise tokens.beyond_seat_key()

    async def drained(self) -> None:
        if self._sending:
            await self._sending

    def _queue(self, key: str | int, item: _Outgoing) -> None:
        if self.is_closing:
            return
        if key != "close" and self._has_expired():
            self.end(tokens.dead_seat_key())
            return
        self._unsent[key] = item
        if len(self._unsent) > _MOST_UNSENT:
            self.close(_TRY_AGAIN_LATER, "too slow")
        self._sending = self._sending or asyncio.create_task(self._send_all())

    def _has_expired(self) -> bool:
        expires_at = self.caller.expires_at if self.caller else None
        return expires_at is not None and expires_at <= self.exchange.site.services.now()

    async def _send_all(self) -> None:
        try:
            with suppress(*_SOCKET_IS_GONE):
                while self._unsent:
                    await self._send_one(self._unsent.pop(next(iter(self._unsent))))
        finally:
            self._sending = None

    async def _send_one(self, item: _Outgoing) -> None:
        if isinstance(item, tuple):
            await self._send({"type": "websocket.close", "code": item[0], "reason": item[1]})
            return
        if isinstance(item, MatchSnapshot):
            item = {"type": "match", "match": view_of(item, self.exchange)}
        await self._send(
            {"type": "websocket.send", "text": msgspec.json.encode(item).decode(), "bytes": None}
        )


class Watch(Body, tag="watch"):
    match: str | None


class Seen(Body, tag="seen"):
    match: str
    turn: TurnNumber
    version: TurnNumber | None = None


class Lobby(Body, tag="lobby"):
    watch: bool


class LobbyLists(Body, tag="lobby_lists"):
    watch: bool


class Me(Body, tag="me"):
    watch: bool


class Ping(Body, tag="ping"):
    pass


_ANY_FRAME: Any = Watch | Seen | Lobby | LobbyLists | Me | Ping


async def live(scope: WebSocketScope, receive: Receive, send: Send) -> None:
    if (await receive())["type"] != "websocket.connect":
        return None
    # Accepted first: a browser can't read the status of a refused handshake, but can read a close code.
    has_bearer = credentials.BEARER_SUBPROTOCOL in scope["subprotocols"]
    subprotocol = credentials.BEARER_SUBPROTOCOL if has_bearer else None
    await send({"type": "websocket.accept", "subprotocol": subprotocol, "headers": []})
    exchange, refused = exchange_of(_connection(scope)), None
    try:
        exchange.caller = await credentials.identify(_connection(scope), changes_things=True)
        await exchange.count("read")
    except Refusal as refusal:
        refused = refusal
    listener, hub = LiveSocket(scope, send), hub_of(exchange)
    if refused:
        listener.end(refused)
        return await listener.drained()
    hub.connect(listener)
    try:
        if listener.player_id:
            # The token may have been revoked while it was being looked up.
            hub.deliver(CredentialsRevoked(listener.player_id))
        while not listener.is_closing and (event := await receive())["type"] == "websocket.receive":
            await _receive(listener, event)
    finally:
        hub.disconnect(listener)
    return await listener.drained()


def _connection(scope: WebSocketScope) -> Connection:
    """On a copy, since it leaves the headers and cookies that it has parsed in the scope's state."""
    copy: Any = {**scope, "state": dict(scope["state"])}
    return ASGIConnection(copy)


async def _receive(listener: LiveSocket, event: Any) -> None:
    text = event.get("text")
    if len(event["bytes"] if text is None else text.encode()) > _LARGEST_FRAME:
        listener.close(TOO_LARGE, "a frame can be 4 KB at most")
        return
    try:
        if text is None:
            raise Refusal("invalid_request", "errors.text_frames_only")
        await _handle(listener, bodies.decode_text(text, _ANY_FRAME))
    except Refusal as refusal:
        detail = listener.exchange.language.say(refusal.phrase)
        listener.send({"type": "error", "code": refusal.code, "detail": detail})


async def _handle(listener: LiveSocket, frame: Watch | Seen | Lobby | LobbyLists | Me | Ping) -> None:
    services, hub = listener.exchange.site.services, hub_of(listener.exchange)
    if isinstance(frame, Ping):
        hub.rooms.stay(listener)
        listener.send({"type": "pong", "time": services.now()})
        return
    await listener.exchange.count("read")
    if listener.caller and listener.caller.scope == "seat":
        await listener.require_the_keys_match(frame)
    if isinstance(frame, Watch):
        await _watch(listener, frame.match)
    elif isinstance(frame, Lobby):
        (hub.in_lobby.add if frame.watch else hub.in_lobby.discard)(listener)
    elif isinstance(frame, LobbyLists):
        _watch_lobby_lists(listener, frame.watch)
    elif isinstance(frame, Me):
        following = hub.following_own_player
        (following.add if frame.watch else following.discard)(listener)
    elif listener.caller is None:
        raise Refusal("unauthenticated", "errors.spectator_cannot_see_turns")
    elif listener.caller.scope == "read":
        raise Refusal("forbidden", "errors.read_only_token")
    else:
        await talk.mark_seen(services, frame.match, listener.caller.player_id, frame.turn, frame.version)


def _watch_lobby_lists(listener: LiveSocket, watch: bool) -> None:
    hub = hub_of(listener.exchange)
    if not watch:
        hub.lobby_viewers.pop(listener, None)
    elif listener.caller is None and listener.exchange.site.services.settings.invite_only:
        raise Refusal("unauthenticated", "errors.members_only")
    else:
        hub.lobby_viewers[listener] = {}
        hub.lobby_is_stale.set()


async def _watch(listener: LiveSocket, match_id: str | None) -> None:
    services, hub = listener.exchange.site.services, hub_of(listener.exchange)
    hub.rooms.leave(listener)
    if match_id is not None:
        snapshot = await matches.look(services, match_id, listener.player_id)
        listener.admitted_to = None if snapshot.is_visible_to(listener.player_id) else match_id
        hub.rooms.enter(listener, snapshot.match)
        listener.show(snapshot)
        # It may have changed between the look and entering its room.
        since = await matches.look(services, match_id, listener.player_id)
        if since.match.version > snapshot.match.version:
            listener.show(since)


SOCKETS = [("/live", live)]
