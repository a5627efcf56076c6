"""The parts of the API's answers that the simulator reads."""

from datetime import datetime
from typing import Generic, TypeVar

from msgspec import Struct

from gomoku_async.rules import Board, Position, Rule
from gomoku_async.simulator.history import Outcome, Pairing

Item = TypeVar("Item")


class Page(Struct, Generic[Item]):
    items: list[Item]
    next: str | None


class Problem(Struct):
    code: str
    detail: str


class Person(Struct):
    id: str
    kind: str


class Guest(Struct):
    player: Person
    token: str


class Seat(Struct):
    player: Person | None
    color: str


class Offer(Struct):
    id: str
    kind: str
    seat: int


class Invite(Struct):
    token: str


class Step(Struct):
    """What the opening asks for. Each kind has only some of these."""

    kind: str
    within: int | None = None
    least: int = 0
    most: int = 0
    count: int = 0
    points: list[str] = []


class Placing(Struct):
    outside: int | None


class Match(Struct):
    id: str
    rule: Rule
    opening: str
    size: int
    seats: list[Seat]
    you: int | None
    to_act: int | None
    step: Step | None
    placing: Placing | None
    choices: list[str]
    next_steps: list[Step]
    next_steps_after: dict[str, list[Step]]
    twins: list[list[str]]
    turn: int
    version: int
    moves: list[str]
    board: list[str]
    offers: list[Offer]
    invite: Invite | None
    rematch: str | None
    score: list[float] | None
    outcome: Outcome | None

    @property
    def cells(self) -> str:
        return "".join(self.board)

    @property
    def position(self) -> Position:
        return Position(self.rule, Board(self.size, self.cells), tuple(self.moves))

    @property
    def computer_seat(self) -> int | None:
        kinds = [seat.player and seat.player.kind for seat in self.seats]
        return kinds.index("computer") if "computer" in kinds else None


class Turn(Struct):
    number: int
    kind: str
    seat: int | None
    point: str | None
    choice: str | None
    count: int | None
    points: list[str]
    board: list[str]


class Fixture(Struct):
    id: str | None
    score: list[float] | None


class Pair(Struct):
    players: list[str | None]
    matches: list[Fixture]

    @property
    def pairing(self) -> Pairing:
        return Pairing(tuple(filter(None, self.players)), tuple(match.id for match in self.matches))


class Round(Struct):
    number: int
    pairings: list[Pair]


class Standing(Struct):
    player: Person
    points: float


class Listed(Struct):
    id: str


class Tournament(Struct):
    id: str
    status: str
    invite: Invite | None
    rounds: list[Round]
    standings: list[Standing]


class Subscription(Struct):
    last_failure: str | None
    last_failure_at: datetime | None


class Channel(Struct):
    id: str
    confirmed: bool
    url: str | None = None


class Frame(Struct):
    type: str
    # A snapshot in `match` frames, and an id in the others.
    match: Match | str | None = None
