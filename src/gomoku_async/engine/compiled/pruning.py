"""Where the search saves its effort. None of this is sound, which is why proofs are left to the solver."""

import numpy as np

from gomoku_async.engine.compiled import table
from gomoku_async.engine.compiled.grid import MAX_STONES
from gomoku_async.engine.compiled.jit import compiled
from gomoku_async.engine.compiled.ordering import APPEAL_UNIT
from gomoku_async.engine.compiled.state import CALM, THREATENED
from gomoku_async.engine.compiled.threats import FOUR
from gomoku_async.engine.scores import DECIDED

WITHOUT_TABLE_MOVE = 0.7
_LOG = np.log(np.maximum(np.arange(MAX_STONES + 1), 1))


@compiled
def cost(situation: int, threat: int) -> float:
    """The depth that a move uses up. An open three leaves few answers, so they come cheap."""
    return 0.5 if situation == THREATENED and threat < FOUR else 1.0


@compiled
def futility(depth: float, situation: int, improving: bool) -> int:
    """How far above beta a position must stand to be left unsearched."""
    return int(70 * max(depth - 0.5 * improving, 0.0)) + (0 if situation == CALM else 80)


@compiled
def razoring(depth: float) -> int:
    """How far below alpha a position must stand to get only a look for fours."""
    return int(60 + 80 * depth + 12 * depth * depth)


@compiled
def is_too_late(depth: float, tried: int, behind: int, improving: bool, on_pv: bool) -> bool:
    """`behind` is how much less appealing the move is than the best of the list."""
    if tried >= 2 + (1.6 if improving else 1.1) * depth + 3 * on_pv + 0.05 * depth * depth:
        return True
    return behind > APPEAL_UNIT * (2.0 + 0.5 * depth + on_pv)


@compiled
def reduction(depth: float, tried: int, behind: int, improving: bool, on_pv: bool, threatened: bool) -> float:
    if depth < 1.5:
        return 0.0
    late = 0.45 * _LOG[int(depth) + 1] * _LOG[tried] + 0.3 * behind / APPEAL_UNIT
    return float(max(late - 0.7 * on_pv + 0.3 * (not improving) - 0.3 * threatened, 0.0))


@compiled
def may_be_singular(entry: int, score: int, depth: float) -> bool:
    trusted = bool(table.bound_of(entry) & table.LOWER) and table.depth_of(entry) >= depth - 3
    return depth >= 6 and trusted and abs(score) < DECIDED


@compiled
def singular_margin(depth: float) -> int:
    return int(30 + 5 * depth)
