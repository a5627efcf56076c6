"""What a reader found in a file, and the replay that turns it into a game."""

from dataclasses import dataclass, field

from gomoku_async.play.match import Result
from gomoku_async.records.game import Game, GameOutcome
from gomoku_async.records.plain import one_line, quoted
from gomoku_async.rules import (
    DEFAULT_SIZE,
    MAX_SIZE,
    MIN_SIZE,
    PASS,
    Color,
    Opening,
    Point,
    Position,
    Refusal,
    Rule,
)

_NAME_LENGTH = 100
_RULE_CODES = {"0": Rule.FREESTYLE, "1": Rule.STANDARD, "4": Rule.RENJU, "8": Rule.CARO, "9": Rule.CARO}
_RULE_WORDS = {
    "caro": Rule.CARO,
    "renju": Rule.RENJU,
    "rif": Rule.RENJU,
    "standard": Rule.STANDARD,
    "free": Rule.FREESTYLE,
    "fastgame": Rule.FREESTYLE,
}


class Fault(Exception):
    """Something wrong in one game. The caller knows which game of the file that is."""

    def __init__(self, problem: str, move: int | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.move = move


@dataclass(slots=True)
class Draft:
    moves: list[str] = field(default_factory=list)
    size: int = DEFAULT_SIZE
    rule: Rule | None = None
    opening: Opening = Opening.FREE
    outcome: GameOutcome | None = None
    black: str = ""
    white: str = ""
    setup_stones: int = 0
    may_end_on_a_stone: bool = False

    def fault(self, problem: str) -> Fault:
        """A fault at the move that comes next."""
        return Fault(problem, len(self.moves) + 1)

    def point_from_top(self, column: int, row: int) -> str | None:
        point = Point(column, self.size - 1 - row)
        return str(point) if point.is_on(self.size) else None


def rule_named(text: str) -> Rule | None:
    text = text.strip().lower()
    return _RULE_CODES.get(text) or next((rule for word, rule in _RULE_WORDS.items() if word in text), None)


def opening_named(text: str) -> Opening:
    return next((opening for opening in Opening if opening == text.strip().lower()), Opening.FREE)


def size_named(*sides: str) -> int:
    lengths = {side.strip() for side in sides}
    length = lengths.pop()
    if lengths or not (length.isascii() and length.isdigit() and len(length) <= 3):
        raise Fault(f"{quoted('x'.join(sides))} is not the size of a square board.")
    if not MIN_SIZE <= int(length) <= MAX_SIZE:
        raise Fault(f"The board size is {length}, and must be from {MIN_SIZE} to {MAX_SIZE}.")
    return int(length)


def replay(draft: Draft, rule: Rule | None) -> Game:
    """`rule` overrules the record's. What happened on the board overrules a stated result."""
    known_rule = rule or draft.rule or (Rule.RENJU if PASS in draft.moves else None)
    try:
        position = Position.start(known_rule or Rule.FREESTYLE, draft.size)
    except Refusal as refusal:
        raise Fault(refusal.detail) from None
    for number, move in enumerate(draft.moves, 1):
        try:
            position = position.play(move)
        except Refusal as refusal:
            if number == len(draft.moves) > draft.setup_stones and (game := _lost(draft, position, refusal)):
                return game
            raise _illegal(draft, number, refusal, rule_is_known=known_rule is not None) from None
    return _game(draft, position, position.moves, _outcome_on_board(position) or draft.outcome)


def final_position(game: Game) -> Position:
    """With the foul on the board, if the game ended on one."""
    position = Position.start(game.rule, game.size).play_all(game.moves[:-1])
    try:
        return position.play_all(game.moves[-1:])
    except Refusal:
        board = position.board.with_stone(Point.parse(game.moves[-1], game.size), position.to_move)
        return Position(game.rule, board, game.moves)


def _lost(draft: Draft, position: Position, refusal: Refusal) -> Game | None:
    """The game, if its illegal last move is the way in which it was lost."""
    if refusal.code == "forbidden_move":
        moves = (*position.moves, str(Point.parse(draft.moves[-1], draft.size)))
        return _game(draft, position, moves, GameOutcome("win", Color.WHITE, "forbidden"))
    if refusal.code == "occupied" and draft.may_end_on_a_stone:
        outcome = GameOutcome("win", position.to_move.other, "adjudication")
        return _game(draft, position, position.moves, outcome)
    return None


def _illegal(draft: Draft, number: int, refusal: Refusal, *, rule_is_known: bool) -> Fault:
    if number <= draft.setup_stones:
        return Fault(f"The set-up stones (AB, AW) are not a position to play from. {refusal.detail}")
    if refusal.code == "match_over" and not rule_is_known:
        hint = "The record names no rule, so it was read as freestyle: choose its rule if it is another."
        return Fault(f"{refusal.detail} {hint}", number)
    return Fault(refusal.detail, number)


def _outcome_on_board(position: Position) -> GameOutcome | None:
    if (ending := position.ending) is None:
        return None
    result: Result = "win" if ending.winner else "draw"
    return GameOutcome(result, ending.winner, ending.reason, tuple(map(str, ending.line)))


def _game(draft: Draft, position: Position, moves: tuple[str, ...], outcome: GameOutcome | None) -> Game:
    return Game(
        rule=position.rule,
        size=draft.size,
        moves=moves,
        outcome=outcome,
        black=one_line(draft.black[:_NAME_LENGTH]),
        white=one_line(draft.white[:_NAME_LENGTH]),
        opening=draft.opening,
    )
