from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from gomoku_async.rules import renju
from gomoku_async.rules.board import EMPTY, MAX_SIZE, MIN_SIZE, Board, Color, Point
from gomoku_async.rules.openings import FREE, OPENINGS
from gomoku_async.rules.openings.base import Answer, Place
from gomoku_async.rules.refusal import Phrase, Refusal
from gomoku_async.rules.wins import Rule, completions, winning_line

PASS = "pass"
_STONES_BEFORE_A_PASS = 5


@dataclass(frozen=True, slots=True)
class Ending:
    reason: Literal["five", "full_board", "passes"]
    winner: Color | None = None
    line: tuple[Point, ...] = ()


@dataclass(frozen=True, slots=True)
class Position:
    """A board and the moves that led to it. A move is written as in the API: `h8`, or `pass`."""

    rule: Rule
    board: Board
    moves: tuple[str, ...] = ()
    # Where the opening lets each of the first stones go.
    places: tuple[Place, ...] = ()
    ending: Ending | None = None

    @classmethod
    def start(cls, rule: Rule, size: int, opening: str = FREE, choices: Sequence[Answer] = ()) -> Self:
        """`choices` are all that the players went on to make, since a zone may depend on them."""
        if not MIN_SIZE <= size <= MAX_SIZE:
            raise Refusal("invalid_request", "errors.size_out_of_range", least=MIN_SIZE, most=MAX_SIZE)
        if rule is Rule.RENJU and size != renju.RENJU_SIZE:
            raise Refusal("invalid_request", "errors.renju_size", size=renju.RENJU_SIZE)
        if OPENINGS[opening].needs_centre and size % 2 == 0:
            raise Refusal("invalid_request", "errors.opening_needs_odd_size")
        return cls(rule, Board.empty(size), places=OPENINGS[opening].places(choices))

    @property
    def to_move(self) -> Color:
        return Color.of_ply(len(self.moves))

    @property
    def may_pass(self) -> bool:
        return self.rule is Rule.RENJU and self.board.stones >= max(_STONES_BEFORE_A_PASS, len(self.places))

    @property
    def forbidden(self) -> tuple[Point, ...]:
        return renju.forbidden_points(self.board) if self._fouls_apply and not self.ending else ()

    @property
    def forced(self) -> Point | None:
        """The one point that stops the five which the last move threatens."""
        if self.ending or not self.moves or self.moves[-1] == PASS:
            return None
        last = Point.parse(self.moves[-1], self.board.size)
        threats = completions(self.board, last, self.to_move.other, self.rule)
        return threats[0] if len(threats) == 1 and threats[0] not in self.forbidden else None

    def opening_objection(self, point: Point) -> Phrase | None:
        """Why the opening forbids `point` for the next stone, if it does."""
        ply = len(self.moves)
        return self.places[ply].objection(point, self.board.size) if ply < len(self.places) else None

    def with_setup(self, color: Color, points: Iterable[str]) -> "Position":
        """Stones that stand on the board without having been played."""
        board = self.board
        for text in points:
            board = board.with_stone(_vacant(board, text), color)
        return replace(self, board=board)

    def with_foul(self, move: str) -> "Position":
        """`play` refuses a foul, but an imported game may end on one."""
        board = self.board.with_stone(Point.parse(move, self.board.size), self.to_move)
        return Position(self.rule, board, (*self.moves, move))

    def play(self, move: str) -> "Position":
        if self.ending:
            raise Refusal("match_over", "errors.game_over")
        if move.strip().lower() == PASS:
            return self._pass()
        point = _vacant(self.board, move)
        if reason := self.opening_objection(point):
            raise Refusal("opening_rule", reason)
        if self._fouls_apply and (foul := renju.foul_at(self.board, point)):
            kind = Phrase(f"errors.fouls.{foul}")
            raise Refusal("forbidden_move", "errors.forbidden_move", point=point, kind=kind, foul=foul)
        return self._place(point)

    def play_all(self, moves: Iterable[str], first_number: int = 1) -> "Position":
        """A refusal says which of the moves it is about."""
        position = self
        for number, move in enumerate(moves, first_number):
            try:
                position = position.play(move)
            except Refusal as refusal:
                raise Refusal(
                    refusal.code, "errors.at_move", number=number, problem=refusal.phrase, foul=refusal.foul
                ) from None
        return position

    def check_line(self, line: Iterable[str], name: Phrase) -> tuple[str, ...]:
        """Checks a planned line or a variation, and spells its moves as the API does. A refusal names it."""
        try:
            return self.play_all(line).moves[len(self.moves) :]
        except Refusal as refusal:
            code = "invalid_request" if refusal.code == "match_over" else refusal.code
            raise Refusal(
                code, "errors.in_line", line=name, problem=refusal.phrase, foul=refusal.foul
            ) from None

    @property
    def _fouls_apply(self) -> bool:
        return self.rule is Rule.RENJU and self.to_move is Color.BLACK

    def _place(self, point: Point) -> "Position":
        color, ending = self.to_move, None
        board = self.board.with_stone(point, color)
        if line := winning_line(board, point, color, self.rule):
            ending = Ending("five", color, line)
        elif board.is_full:
            ending = Ending("full_board")
        return Position(self.rule, board, (*self.moves, str(point)), self.places, ending)

    def _pass(self) -> "Position":
        if not self.may_pass:
            raise Refusal("not_allowed", "errors.no_pass")
        ending = Ending("passes") if self.moves[-1:] == (PASS,) else None
        return replace(self, moves=(*self.moves, PASS), ending=ending)


def _vacant(board: Board, text: str) -> Point:
    point = Point.parse(text, board.size)
    if board[point] != EMPTY:
        raise Refusal("occupied", "errors.occupied", point=point)
    return point
