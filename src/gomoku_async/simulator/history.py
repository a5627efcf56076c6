"""What the simulated players asked and were told, and what the server held at the end. Times are Unix."""

import zlib
from typing import Literal

from msgspec import Struct

from gomoku_async.rules import Rule

# A push service that answers 410 says that the phone is gone, which leaves nobody to tell.
Telling = Literal["push", "seen", "parked", "phone_gone", "computer_moved"]


class Outcome(Struct, frozen=True):
    result: str
    winner: str | None
    reason: str


class Move(Struct, frozen=True):
    """A move with its final answer, after any retries."""

    seat: int
    expected_turn: int
    point: str
    refusal: str | None = None


class Plan(Struct, frozen=True):
    seat: int
    expected_turn: int
    their_move: str
    reply: str


class Sighting(Struct, frozen=True):
    """The match as an answer or a socket frame showed it."""

    turn: int
    board: int
    outcome: Outcome | None = None


class Wait(Struct):
    """A turn on which the player did nothing until told."""

    turn: int
    since: float
    told: Telling | None = None
    told_at: float | None = None


class StoredTurn(Struct, frozen=True):
    number: int
    kind: str
    seat: int | None
    point: str | None
    cells: str


class StoredMatch(Struct):
    rule: Rule
    size: int
    players: list[str | None]
    computer_seat: int | None
    turn: int
    moves: list[str]
    cells: str
    outcome: Outcome | None
    turns: list[StoredTurn]


class MatchHistory(Struct):
    seated: set[tuple[int, str]] = set()
    moves: list[Move] = []
    plans: list[Plan] = []
    sightings: set[Sighting] = set()
    waits: list[Wait] = []
    stored: StoredMatch | None = None


class History(Struct):
    seed: int
    recovered_at: float = 0
    matches: dict[str, MatchHistory] = {}
    # Answers that no correct server gives, such as a 500 or a 401 to a good token.
    surprises: list[str] = []

    def of(self, match_id: str) -> MatchHistory:
        if match_id not in self.matches:
            self.matches[match_id] = MatchHistory()
        return self.matches[match_id]


def fingerprint(cells: str) -> int:
    return zlib.crc32(cells.encode())
