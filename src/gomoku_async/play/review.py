"""What the coach makes of each position, and which moves that singles out."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from gomoku_async.play.match import Match
from gomoku_async.rules import Choice, Color
from gomoku_async.rules.openings import OPENER_STONES

# The most that a search may claim. Only a proof gives a chance of 1.
SURE = 0.99
_LOST = 0.2
_MISTAKE = 0.25

RemarkKind = Literal["losing_move", "missed_win", "allowed_win", "mistake"]


class Assessment(Struct, frozen=True):
    """One position. `line` is the best play found from it, and `forced_win` is set only by a proof."""

    black_chance: float
    line: tuple[str, ...] = ()
    forced_win: Color | None = None

    def chance(self, color: Color) -> float:
        return self.black_chance if color is Color.BLACK else 1 - self.black_chance

    def is_sure_for(self, color: Color) -> bool:
        return round(self.chance(color), 3) >= SURE


class Remark(Struct, frozen=True):
    """`move` counts from 1. The better line is that of the position before it."""

    move: int
    color: Color
    kind: RemarkKind


def remarks(match: Match, positions: Sequence[Assessment]) -> list[Remark]:
    """`positions[n]` is the position after `n` moves."""
    judged = [
        number
        for number in range(_unjudged_moves(match) + 1, len(positions))
        if positions[number - 1].line[:1] not in ((), (match.moves[number - 1],))
    ]
    losing = _losing_move(match, positions, judged)
    return [
        Remark(number, _mover(number), kind)
        for number in judged
        for kind in _faults(positions[number - 1], positions[number], _mover(number), number == losing)
    ]


def _unjudged_moves(match: Match) -> int:
    """Nobody chose a starting position's stones, and those of a swap opening aren't placed to win."""
    placed = OPENER_STONES * match.terms.opening.swaps + 2 * (Choice.PLACE_TWO in match.choices)
    return max(placed, len(match.terms.setup))


def _mover(number: int) -> Color:
    return Color.BLACK if number % 2 else Color.WHITE


def _losing_move(match: Match, positions: Sequence[Assessment], judged: list[int]) -> int | None:
    """The move that gave most away for good. Someone who resigned a sound position made none."""
    if match.outcome is None or match.outcome.winner is None:
        return None
    loser = match.outcome.winner.other
    chances = [position.chance(loser) for position in positions]
    given = {
        number: chances[number - 1] - max(chances[number:]) for number in judged if _mover(number) is loser
    }
    worst = max(given, key=given.__getitem__, default=None)
    return worst if worst and given[worst] > 0 and chances[-1] < _LOST else None


def _faults(before: Assessment, after: Assessment, mover: Color, lost_it: bool) -> Iterator[RemarkKind]:
    overlooked_five = len(before.line) == 1 and bool(after.line)
    missed = before.forced_win is mover and (overlooked_five or not after.is_sure_for(mover))
    if lost_it:
        yield "losing_move"
    if missed:
        yield "missed_win"
    if lost_it or missed:
        return
    if after.forced_win is mover.other and not before.is_sure_for(mover.other):
        yield "allowed_win"
    elif before.chance(mover) - after.chance(mover) >= _MISTAKE:
        yield "mistake"
