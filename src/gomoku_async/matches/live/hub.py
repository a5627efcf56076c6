"""Hands each announcement to the sockets and long polls of this process that it concerns."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from gomoku_async.matches.live.listeners import Backlog, Groups, Listener
from gomoku_async.matches.live.presence import Presence
from gomoku_async.matches.live.rooms import Rooms
from gomoku_async.matches.models import take_snapshot
from gomoku_async.matches.queries import matches, seat_keys
from gomoku_async.platform.context import Services
from gomoku_async.platform.events import (
    CredentialsRevoked,
    Event,
    Frame,
    LobbyChanged,
    MatchChanged,
    PlayerChanged,
)
from gomoku_async.platform.http.request import Exchange, Site
from gomoku_async.players.queries import tokens
from gomoku_async.players.service import tokens as token_service

# Each socket that is told of a change in the lobby fetches it, so a crowd is told one after another.
_PAUSE_BETWEEN_LOBBY_FRAMES = 0.05


class Hub:
    def __init__(self, services: Services, presence: Presence) -> None:
        self.rooms = Rooms(services, presence)
        self.in_lobby: set[Listener] = set()
        # The sockets that get the lobby's lists, each with the lists that it was last sent.
        self.lobby_viewers: dict[Listener, dict[str, bytes]] = {}
        self.lobby_is_stale = asyncio.Event()
        self.following_own_player: set[Listener] = set()
        self.closed_sockets = 0
        self.is_closing = False
        # False while announcements from other processes may be getting lost.
        self.gets_all_events = services.settings.embedded
        self._services = services
        self._listeners: Groups[Listener] = Groups()
        self._polls: Groups[asyncio.Event] = Groups()
        self._changes = Backlog(self._show_changes)
        self._credential_checks = Backlog(self._check_credentials)
        self._untold_of_lobby = Backlog(self._tell_of_lobby)
        # Each needs a task of its own, so that the process can wait for every one when it stops.
        self.background = [
            self._changes.run,
            self._credential_checks.run,
            self._untold_of_lobby.run,
            *self.rooms.background,
        ]

    @property
    def open_sockets(self) -> int:
        return self._services.metrics.sockets

    @property
    def has_players(self) -> bool:
        return any(self._listeners) or any(self._polls)

    def connect(self, listener: Listener) -> None:
        self._services.metrics.sockets += 1
        if listener.caller:
            self._listeners.add(listener.caller.player_id, listener)

    def disconnect(self, listener: Listener) -> None:
        self._services.metrics.sockets -= 1
        self.closed_sockets += 1
        if listener.caller:
            self._listeners.remove(listener.caller.player_id, listener)
        self.rooms.leave(listener)
        self.in_lobby.discard(listener)
        self.lobby_viewers.pop(listener, None)
        self.following_own_player.discard(listener)

    @contextmanager
    def changes_for(self, player_id: str) -> Iterator[asyncio.Event]:
        """The event is set whenever one of the player's matches may have changed."""
        changed = asyncio.Event()
        self._polls.add(player_id, changed)
        try:
            yield changed
        finally:
            self._polls.remove(player_id, changed)

    def deliver(self, event: Event) -> None:
        if isinstance(event, MatchChanged):
            self._wake_polls(event.player_ids)
            if self._concerned_by(event):
                self._changes.add([event])
        elif isinstance(event, Frame):
            for listener in self._listeners.of(event.player_ids):
                listener.send(event.content)
        elif isinstance(event, CredentialsRevoked):
            self._wake_polls((event.player_id,))
            self._credential_checks.add([event.player_id])
        elif isinstance(event, PlayerChanged):
            for listener in self._listeners.of([event.player_id]) & self.following_own_player:
                listener.send({"type": "me"})
            # Removing an address revokes the keys that were sent to it.
            if any(
                each.caller and each.caller.scope == "seat" for each in self._listeners.of([event.player_id])
            ):
                self._credential_checks.add([event.player_id])
        elif isinstance(event, LobbyChanged):
            self.lobby_is_stale.set()
            self._untold_of_lobby.add(self.in_lobby)
        else:
            self.rooms.recount([event.match_id])

    def catch_up(self) -> None:
        """After announcements may have been missed."""
        self._wake_polls(tuple(self._polls))
        self._credential_checks.add(self._listeners)
        self._changes.add(MatchChanged(match_id, ()) for match_id in self.rooms.watchers)
        self.rooms.reenter()
        self.deliver(LobbyChanged())

    def close(self) -> None:
        self.is_closing = True
        self._wake_polls(tuple(self._polls))

    def _wake_polls(self, player_ids: tuple[str, ...]) -> None:
        for changed in self._polls.of(player_ids):
            changed.set()

    def _concerned_by(self, change: MatchChanged) -> set[Listener]:
        watchers = set() if change.private else self.rooms.watchers.of([change.match_id])
        return watchers | self._listeners.of(change.player_ids)

    async def _show_changes(self, changes: list[MatchChanged]) -> None:
        async with self._services.database.reading() as db:
            loaded = await matches.load_many(db, {change.match_id for change in changes})
        now = await self._services.checked_now()
        snapshots = {stored.match.id: take_snapshot(self._services, stored, now) for stored in loaded}
        for change in changes:
            if snapshot := snapshots.get(change.match_id):
                for listener in self._concerned_by(change):
                    listener.show(snapshot)
                self.rooms.reseat(snapshot.match)

    async def _tell_of_lobby(self, listeners: list[Listener]) -> None:
        for listener in listeners:
            if listener in self.in_lobby:
                listener.send({"type": "lobby"})
                await asyncio.sleep(_PAUSE_BETWEEN_LOBBY_FRAMES)

    async def _check_credentials(self, player_ids: list[str]) -> None:
        callers = {each: each.caller for each in self._listeners.of(player_ids) if each.caller}
        async with self._services.database.reading() as db:
            banned = await tokens.banned_by_id(db, {caller.token_id for caller in callers.values()})
            if keys := {caller.token_id for caller in callers.values() if caller.scope == "seat"}:
                banned |= await seat_keys.banned_by_hash(db, keys)
        for listener, caller in callers.items():
            is_banned = banned.get((caller.token_id, caller.player_id))
            if is_banned is None:
                listener.end(token_service.unknown_token())
            elif is_banned:
                listener.end(token_service.banned())


@dataclass(frozen=True, slots=True)
class LiveSite(Site):
    hub: Hub


def hub_of(exchange: Exchange) -> Hub:
    assert isinstance(exchange.site, LiveSite)
    return exchange.site.hub
