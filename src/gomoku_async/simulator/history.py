"""What the simulated players asked and were told, and what the server held at the end. Times are Unix.

Earlier releases' saved histories must still open, so a new field needs a default."""

import zlib
from typing import Literal

from msgspec import Struct

from gomoku_async.play.change import Act, ActKind
from gomoku_async.rules import FREE, Choice, Rule

ChannelKind = Literal["email", "discord", "slack", "ntfy", "telegram"]
# A service that says that the phone or the chat is gone leaves nobody to tell. Mail has a daily limit.
Telling = Literal[
    "push", "seen", "parked", "phone_gone", "chat_gone", "out_of_mail", "computer_moved", ChannelKind
]


class Outcome(Struct, frozen=True):
    result: str
    winner: str | None
    reason: str


class Move(Struct, frozen=True):
    """A stone or an answer to the opening, with the server's final word on it after any retries."""

    seat: int
    expected_turn: int
    # For an answer: the choice, the number, or the proposed points with spaces between them.
    point: str
    refusal: str | None = None
    kind: ActKind = "move"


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
    # As in `Move`.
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
    opening: str = FREE
    # By seat.
    colors: list[str] = []
    score: list[float] | None = None
    rematch: str | None = None

    @property
    def points(self) -> list[float]:
        """What this match alone gives each seat."""
        if self.outcome and self.outcome.result == "draw":
            return [0.5 for _ in self.colors]
        return [float(self.outcome is not None and color == self.outcome.winner) for color in self.colors]


class MatchHistory(Struct):
    seated: set[tuple[int, str]] = set()
    moves: list[Move] = []
    plans: list[Plan] = []
    sightings: set[Sighting] = set()
    waits: list[Wait] = []
    stored: StoredMatch | None = None
    # In a series: whether another game must follow, or the server said that this one is the last.
    series: Literal["goes_on", "last"] | None = None


class Pairing(Struct, frozen=True):
    """A bye has one player and no match."""

    players: tuple[str, ...]
    matches: tuple[str | None, ...] = ()


class StoredTournament(Struct):
    is_finished: bool
    rounds: list[list[Pairing]]
    # By match, the points of its pairing's players. None until it ends.
    scores: dict[str, list[float] | None]
    points: dict[str, float]


class TournamentHistory(Struct):
    """No answer ever showed a tournament without a `round_count`."""

    round_count: int = 0
    entrants: set[str] = set()
    # Each pairing that a player was shown, with its round.
    sightings: set[tuple[int, Pairing]] = set()
    stored: StoredTournament | None = None


class History(Struct):
    seed: int
    recovered_at: float = 0
    matches: dict[str, MatchHistory] = {}
    # Answers that no correct server gives, such as a 500 or a 401 to a good token.
    surprises: list[str] = []
    tournaments: dict[str, TournamentHistory] = {}

    def of(self, match_id: str) -> MatchHistory:
        if match_id not in self.matches:
            self.matches[match_id] = MatchHistory()
        return self.matches[match_id]


def fingerprint(cells: str) -> int:
    return zlib.crc32(cells.encode())


def act_of(kind: ActKind, text: str) -> Act:
    """`text` is the `point` of a `Move` or of a `StoredTurn`."""
    match kind:
        case "choice":
            return Act(kind, Choice(text))
        case "declare":
            return Act(kind, int(text))
        case "propose":
            return Act(kind, tuple(text.split()))
    return Act(kind, text)
