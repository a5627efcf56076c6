"""Cell classes: what a stone would make in the four directions together.

The four shapes, four bits each, look up a code: the mix (which shapes, in no order), which the evaluation
weighs, and above it the threat, which the tactics read.
"""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from gomoku_async.engine.compiled import shapes
from gomoku_async.engine.compiled.jit import Array

QUIET, BUILDS, THREE, DOUBLE_THREE, FOUR, FOUR_THREE, UNSTOPPABLE, FIVE = range(8)
THREAT_SHIFT = 12
MIX_MASK = (1 << THREAT_SHIFT) - 1
# Set for every threat from FOUR up.
FOUR_BIT = FOUR << THREAT_SHIFT
# Set on a four that also builds something in another direction.
PROMISING_BIT = 1 << 15

LEGAL, MAYBE_FOUL, FOUL = range(3)

# Strongest shape first. Mix 0 stands for every cell with no stone to work with, so that size doesn't matter.
MIXES = [(shapes.DEAD,) * 4] + [
    mix for mix in combinations_with_replacement(range(shapes.FIVE, -1, -1), 4) if mix[0] > shapes.OPEN_ONE
]
_MIX_NUMBERS: dict[tuple[int, ...], int] = {mix: number for number, mix in enumerate(MIXES)}
_THREES = (shapes.OPEN_THREE, shapes.WIDE_THREE)

Mix = tuple[int, ...]


@cache
def code_table(*, with_fouls: bool) -> Array:
    mixes, positions = _sorted_shapes()
    return np.array([_renju_code(mix) if with_fouls else _code(mix) for mix in mixes], np.uint16)[positions]


@cache
def foul_table() -> Array:
    mixes, positions = _sorted_shapes()
    return np.array([_foul_kind(mix) for mix in mixes], np.uint8)[positions]


@cache
def _sorted_shapes() -> tuple[list[Mix], Array]:
    shifts = np.arange(0, 16, 4)
    ordered = np.sort(np.arange(1 << 16)[:, None] >> shifts & 15) @ (1 << shifts)
    distinct, positions = np.unique(ordered, return_inverse=True)
    return [tuple(row) for row in (distinct[:, None] >> shifts[::-1] & 15).tolist()], positions


def _code(mix: Mix) -> int:
    promising = mix[0] == shapes.CLOSED_FOUR and mix[1] >= shapes.OPEN_TWO
    return _MIX_NUMBERS.get(mix, 0) | _threat(mix) << THREAT_SHIFT | PROMISING_BIT * promising


def _threat(mix: Mix) -> int:
    best, second = mix[:2]
    if best == shapes.FIVE:
        return FIVE
    if best == shapes.OPEN_FOUR or second == shapes.CLOSED_FOUR:
        return UNSTOPPABLE
    if best == shapes.CLOSED_FOUR:
        return FOUR_THREE if second in _THREES else FOUR
    if best in _THREES:
        return DOUBLE_THREE if second in _THREES else THREE
    return BUILDS if best >= shapes.CLOSED_THREE or second >= shapes.OPEN_TWO else QUIET


def _foul_kind(mix: Mix) -> int:
    if shapes.FIVE in mix:
        return LEGAL
    if mix[0] > shapes.FIVE or mix[1] >= shapes.CLOSED_FOUR:
        return FOUL
    return MAYBE_FOUL if sum(shape in _THREES for shape in mix) > 1 else LEGAL


def _renju_code(mix: Mix) -> int:
    """A point that may be a foul never counts as a win in hand: the search has to try it."""
    if shapes.FIVE in mix:
        return _code((shapes.FIVE, shapes.DEAD, shapes.DEAD, shapes.DEAD))
    kind = _foul_kind(mix)
    if kind == MAYBE_FOUL:
        weakened = (shapes.CLOSED_TWO if shape in _THREES else shape for shape in mix[1:])
        return _code((min(mix[0], shapes.CLOSED_FOUR), *sorted(weakened, reverse=True)))
    return 0 if kind == FOUL else _code(mix)
