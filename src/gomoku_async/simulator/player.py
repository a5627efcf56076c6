"""One simulated guest: requests that go into the history, a socket, and a phone or another channel."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress
from typing import Any, Self
from urllib.parse import quote
from uuid import uuid4

import aiohttp
import msgspec

from gomoku_async.simulator.answers import Channel, Frame, Guest, Match, Page
from gomoku_async.simulator.history import Move, act_of
from gomoku_async.simulator.receivers import NewReceiver, Receiver
from gomoku_async.simulator.run import Run
from gomoku_async.simulator.servers import CannotSimulate, Refused, Servers, Shape, Surprise

_PING_SECONDS = 25
_LOOKS_AT_A_NEW_CHANNEL = 80
_MOVE_REFUSALS = ("match_over", "stale_turn", "not_your_turn", "occupied")
# By the kind of move: its own route, its field there, and its field among several turns.
_SENT_AS = {
    "move": ("moves", "point", "point"),
    "choice": ("choices", "choice", "choice"),
    "declare": ("declare", "count", "count"),
    "propose": ("propose", "points", "points"),
    "pick": ("pick", "point", "pick"),
}


class Player:
    def __init__(self, guest: Guest, servers: Servers, run: Run, new_receiver: NewReceiver | None) -> None:
        self.id = guest.player.id
        self.phone = run.push_service.new_phone()
        # With one of these, the player has no push.
        self.receiver: Receiver | None = None
        self.is_out_of_mail = False
        # The last match that the socket showed.
        self.shown: Match | None = None
        self._new_receiver = new_receiver
        self._headers = {"Authorization": f"Bearer {guest.token}"}
        self._servers = servers
        self._run = run
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._watched: str | None = None

    @classmethod
    async def sign_up(cls, name: str, servers: Servers, run: Run, new_receiver: NewReceiver | None) -> Self:
        guest = await servers.ask("POST", "/players", Guest, {}, {"name": name})
        player = cls(guest, servers, run, new_receiver)
        await (player.add_channel() if new_receiver else player.subscribe())
        return player

    async def ask(
        self, method: str, path: str, shape: type[Shape], possible: Collection[str] = (), **body: Any
    ) -> Shape:
        return await self._servers.ask(method, path, shape, self._headers, body or None, possible)

    async def everything(self, path: str, shape: type[Page[Shape]]) -> list[Shape]:
        page = await self.ask("GET", f"{path}?limit=200", shape, ["not_found"])
        items = page.items
        while page.next:
            page = await self.ask("GET", f"{path}?limit=200&cursor={quote(page.next)}", shape)
            items += page.items
        return items

    async def subscribe(self) -> None:
        try:
            refusals = ["invalid_request", "not_allowed"]
            await self.ask("PUT", "/me/push-subscriptions", object, refusals, **self.phone.subscription)
        except Refused:
            raise CannotSimulate(
                "The server refuses the simulator's push service. Start it on this machine with "
                f"GOMOKU_TRUSTED_ORIGINS={self._run.push_service.origin}"
            ) from None

    async def add_channel(self) -> None:
        """In place of any earlier one. A fault can spoil an attempt, so it tries until one is confirmed."""
        began = time.time()
        while self._new_receiver and not self._run.is_too_late_to_tell(began):
            for earlier in await self.everything("/me/channels", Page[Channel]):
                with suppress(Refused):
                    await self.ask("DELETE", f"/me/channels/{earlier.id}", object, ["not_found"])
            receiver = self.receiver = self._new_receiver()
            with suppress(Refused):
                body = {"kind": receiver.kind, "address": receiver.address or ""}
                added = await self.ask("POST", "/me/channels", Channel, ["not_allowed"], **body)
                await self.ask("PATCH", f"/me/channels/{added.id}", object, ["not_found"], mode="every_turn")
                if await self._is_confirmed_soon(receiver):
                    return
        raise Surprise("A new channel was not confirmed, though the service had recovered.")

    async def create(self, path: str, shape: type[Shape], **settings: Any) -> Shape:
        headers = self._headers | {"Idempotency-Key": uuid4().hex}
        return await self._servers.ask("POST", path, shape, headers, settings)

    def sit(self, match: Match) -> Match:
        if match.you is not None:
            self._run.history.of(match.id).seated.add((match.you, self.id))
        return match

    async def look(self, match_id: str) -> Match:
        match = await self.ask("GET", f"/matches/{match_id}", Match)
        self._run.saw(match)
        return match

    async def act(self, match: Match, action: str, possible: Collection[str], **body: Any) -> Match | None:
        """None when it was refused in one of the `possible` ways."""
        with suppress(Refused):
            return await self._post(match, action, possible, **body)
        return None

    async def move(self, match: Match, *moves: Move) -> Match | None:
        """Several are sent as one request."""
        record = self._run.history.of(match.id)
        values = [act_of(move.kind, move.point).value for move in moves]
        action, field, _ = _SENT_AS[moves[0].kind]
        body: dict[str, object] = {field: values[0]}
        if len(moves) > 1:
            turns = [{_SENT_AS[move.kind][2]: value} for move, value in zip(moves, values, strict=True)]
            action, body = "turns", {"turns": turns}
        try:
            after = await self._post(
                match, action, _MOVE_REFUSALS, expected_turn=moves[0].expected_turn, **body
            )
        except Refused as refused:
            record.moves += [msgspec.structs.replace(move, refusal=refused.code) for move in moves]
            return None
        self._run.counts["moves"] += sum(move not in record.moves for move in moves)
        record.moves += moves
        return after

    async def watch(self, match_id: str) -> None:
        self._watched = match_id
        await self.say(type="watch", match=match_id)

    async def say(self, **frame: Any) -> None:
        if self._socket is not None:
            with suppress(aiohttp.ClientError, ConnectionError):
                await self._socket.send_json(frame)

    async def stay_connected(self) -> None:
        while True:
            with suppress(aiohttp.ClientError, TimeoutError):
                async with await self._servers.open_socket(self._headers) as self._socket:
                    await self.say(type="watch", match=self._watched)
                    await self._listen(self._socket)
            await asyncio.sleep(1)

    async def keep_pinging(self) -> None:
        while True:
            await asyncio.sleep(_PING_SECONDS)
            await self.say(type="ping")

    async def _is_confirmed_soon(self, receiver: Receiver) -> bool:
        for _ in range(_LOOKS_AT_A_NEW_CHANNEL):
            channels = await self.everything("/me/channels", Page[Channel])
            if not channels or channels[0].confirmed:
                return bool(channels)
            await receiver.confirm(channels[0], self.ask)
            await asyncio.sleep(0.5)
        return False

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for message in socket:
            if message.type is aiohttp.WSMsgType.TEXT:
                frame = msgspec.json.decode(message.data, type=Frame)
                if isinstance(frame.match, Match):
                    self._run.saw(frame.match)
                    self.shown = frame.match

    async def _post(self, match: Match, action: str, possible: Collection[str], **body: Any) -> Match:
        after = await self.ask("POST", f"/matches/{match.id}/{action}", Match, possible, **body)
        self._run.saw(after)
        return after
