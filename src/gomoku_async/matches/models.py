"""A match as it is stored and as it stands at one moment, and who may see it or act in it."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct

from gomoku_async.platform.context import Services
from gomoku_async.play.match import Match
from gomoku_async.play.spans import TimeContext
from gomoku_async.players.models import Player
from gomoku_async.rules import Refusal


class Participant(Struct, frozen=True):
    """A player in one match. Only `player` and `reachable` may be shown to the others."""

    player: Player
    reachable: bool = False
    seen_version: int = -1
    seen_turn: int | None = None
    unread: int = 0
    mutes_notifications: bool = False
    mutes_messages: bool = False
    is_followed: bool = False
    # A merged guest, whose seat has yet to go to their heir.
    is_merged: bool = False


class StoredMatch(Struct, frozen=True):
    match: Match
    revision: int
    next_due_at: datetime | None
    participants: dict[str, Participant]


class Message(Struct, frozen=True):
    id: str
    number: int
    seat: int
    text: str
    at: datetime


class MatchSnapshot(Struct, frozen=True):
    stored: StoredMatch
    time_context: TimeContext

    @property
    def match(self) -> Match:
        return self.stored.match

    @property
    def participants(self) -> dict[str, Participant]:
        return self.stored.participants

    def is_visible_to(self, player_id: str | None) -> bool:
        return self.match.terms.visibility != "private" or player_id in self.participants

    def require_visible_to(self, player_id: str | None) -> "MatchSnapshot":
        if not self.is_visible_to(player_id):
            raise no_such_match()
        return self

    def require_seat(self, player_id: str) -> int:
        seat = self.match.seat_of(player_id)
        if seat is None:
            self.require_visible_to(player_id)
            raise Refusal("not_seated", "errors.not_seated")
        return seat


def take_snapshot(services: Services, stored: StoredMatch, now: datetime) -> MatchSnapshot:
    """`now` comes from `Services.checked_now` or a transaction."""
    players = (participant.player for participant in stored.participants.values())
    return MatchSnapshot(stored, time_context_of(services, stored.match, players, now))


def time_context_of(
    services: Services, match: Match, players: Iterable[Player], now: datetime
) -> TimeContext:
    return TimeContext(
        now,
        services.uptime.up_until(now),
        services.uptime.outages_since(match.turn_started_at if match.started_at else match.created_at),
        {player.id: player.availability for player in players},
    )


def no_such_match() -> Refusal:
    return Refusal("not_found", "errors.no_such_match")
