"""Checking a match against its turns, by playing them again under the rules."""

from collections.abc import Sequence

from gomoku_async.play.change import Turn
from gomoku_async.play.match import Match
from gomoku_async.play.moves import outcome_of
from gomoku_async.rules import PASS, Color, Position, Refusal

_REASONS_ON_THE_BOARD = ("five", "full_board", "passes")


def mismatch(match: Match, turns: Sequence[Turn]) -> str | None:
    if [turn.number for turn in turns] != list(range(1, match.turn + 1)):
        return f"it is at turn {match.turn}, but its {len(turns)} stored turns are not 1 to {match.turn}"
    position = Position.start(match.terms.rule, match.terms.size, match.terms.opening)
    before_each_move: list[tuple[int | None, Position]] = []
    for turn in turns:
        try:
            position = _after(turn, position, before_each_move)
        except Refusal as refusal:
            # In play a foul is refused, but an imported game may end on one.
            if not (refusal.foul and turn.point and turn is turns[-1] and match.terms.imported):
                return f"turn {turn.number} is illegal: {refusal.detail}"
            position = Position(
                position.rule,
                position.with_setup(Color.BLACK, [turn.point]).board,
                (*position.moves, turn.point),
            )
        if position.board.cells != turn.cells:
            return f"the board of turn {turn.number} is not what its moves give"
    if (position.board.cells, position.moves) != (match.cells, match.moves):
        return "its position is not what its turns give"
    if tuple(turn.choice for turn in turns if turn.choice) != match.choices:
        return "its choices are not those of its turns"
    claimed = match.outcome if match.outcome and match.outcome.reason in _REASONS_ON_THE_BOARD else None
    if claimed != (outcome_of(position.ending) if position.ending else None):
        return "its outcome is not what the board shows"
    return None


def _after(turn: Turn, position: Position, before_each_move: list[tuple[int | None, Position]]) -> Position:
    if turn.kind == "choice":
        return position
    if turn.kind != "takeback":
        before_each_move.append((turn.seat, position))
        return position.play(turn.point or PASS)
    while before_each_move:
        seat, earlier = before_each_move.pop()
        if seat == turn.seat:
            return earlier
    raise Refusal("not_allowed", "There was no move to take back.")
