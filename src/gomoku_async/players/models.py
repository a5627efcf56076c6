"""A player and their credentials, as queries return them."""

from base64 import b32encode
from datetime import datetime
from hashlib import sha256
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gomoku_async.play.spans import Availability
from gomoku_async.play.terms import Terms

PlayerKind = Literal["human", "computer", "bot"]

# What is stored for a player who has chosen no name.
NO_NAME = "Guest"
NamedScope = Literal["play", "read"]


class Repertoire(Struct, frozen=True):
    """The rules and openings that a bot plays. Plain words, since a later release may have stored others."""

    # What the first release had, and so what a bot that never says otherwise knows. Never add to these.
    rules: tuple[str, ...] = ("freestyle", "standard", "renju", "caro")
    openings: tuple[str, ...] = ("free", "pro", "long_pro", "swap", "swap2")


class Player(Struct, frozen=True):
    id: str
    name: str
    kind: PlayerKind
    username: str | None = None
    timezone: str | None = None
    availability: Availability = Availability()
    language: str | None = None
    # Only for a bot. A person plays everything.
    plays: Repertoire | None = None
    is_admin: bool = False

    @property
    def is_nameless(self) -> bool:
        return self.name == shown_name(self.id, NO_NAME)

    def can_play(self, terms: Terms) -> bool:
        return not self.plays or (terms.rule in self.plays.rules and terms.opening in self.plays.openings)


def shown_name(player_id: str, stored: str) -> str:
    """Nameless players are told apart by four characters that follow from their id."""
    if stored != NO_NAME:
        return stored
    letters = b32encode(sha256(player_id.encode()).digest()[:5]).decode()
    # A digit in second place keeps it from spelling a word.
    return f"{NO_NAME} {letters[0]}{ord(letters[1]) % 8 + 2}{letters[2:4]}"


class Passkey(Struct, frozen=True):
    id: str
    player_id: str
    # These two are in base64url.
    credential_id: str
    public_key: str
    host: str
    sign_count: int
    user_agent: str | None
    created_at: datetime
    last_used_at: datetime | None = None


class Device(Struct, frozen=True):
    id: str
    user_agent: str | None
    created_at: datetime
    last_used_at: datetime


class NamedToken(Struct, frozen=True):
    id: str
    name: str
    scope: NamedScope
    created_at: datetime
    last_used_at: Annotated[datetime | None, Meta(description="To the hour. Null if never used.")]
