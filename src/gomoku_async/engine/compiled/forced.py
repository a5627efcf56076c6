"""Forced moves: wins in hand, the blocks of a four, and the defences to an open three."""

import numpy as np

from gomoku_async.engine.compiled import shapes
from gomoku_async.engine.compiled.grid import (
    CELLS,
    FIRST_CELL,
    NO_CELL,
    STEPS,
    Grid,
    can_make,
    count,
    next_four,
    shapes_at,
    threat_at,
    threat_in,
    window_at,
)
from gomoku_async.engine.compiled.jit import compiled
from gomoku_async.engine.compiled.shapes import BLACK, EMPTY, MAX_REACH, run_end, shape_in, window_shift
from gomoku_async.engine.compiled.threats import DOUBLE_THREE, FIVE, FOUR, FOUR_THREE, UNSTOPPABLE

# By the difference of two cells, plus CELLS: how many steps apart they lie on a line (or 0), and which line.
STEPS_APART = np.zeros(2 * CELLS, np.int8)
_DIRECTION = np.zeros(2 * CELLS, np.int8)
_OFFSETS = np.arange(-MAX_REACH, MAX_REACH + 1)
STEPS_APART[CELLS + np.outer(STEPS, _OFFSETS)] = _OFFSETS
_DIRECTION[CELLS + np.outer(STEPS, _OFFSETS)] = np.arange(4)[:, None]


@compiled
def next_making(grid: Grid, color: int, threat: int, after: int) -> int:
    """The next cell that makes `threat`, which is a four or better."""
    cell = next_four(grid, color, after)
    while cell and threat_at(grid, cell, color) != threat:
        cell = next_four(grid, color, cell)
    return cell


@compiled
def first_making(grid: Grid, color: int, threat: int) -> int:
    return next_making(grid, color, threat, FIRST_CELL - 1)


@compiled
def plies_to_win(grid: Grid, me: int) -> int:
    """How soon the side to move wins by what it holds already: negative if it loses, 0 if neither."""
    if can_make(grid, me, FIVE):
        return 1
    if can_make(grid, 1 - me, FIVE):
        return -2 if count(grid, 1 - me, FIVE) > 1 and not grid.shapes.ends_block else 0
    if can_make(grid, me, UNSTOPPABLE):
        return 3
    # The four that a three is to become may be a foul, and a defender with a four can gain a move.
    if can_make(grid, 1 - me, FOUR) or (grid.shapes.black_fouls and me == BLACK):
        return 0
    return 5 if count(grid, me, FOUR_THREE) or count(grid, me, DOUBLE_THREE) else 0


@compiled
def stops(grid: Grid, move: int, me: int, cell: int) -> bool:
    """Whether my move leaves the opponent less than the win that it now has at `cell`."""
    offset = STEPS_APART[move - cell + CELLS]
    if not offset or abs(offset) > grid.shapes.reach:
        return move == cell
    direction = _DIRECTION[move - cell + CELLS]
    window = window_at(grid, cell, direction) | me + 1 << window_shift(grid.shapes, offset)
    left = shapes_at(grid, cell, 1 - me) & ~(15 << 4 * direction)
    left |= shape_in(grid.shapes, window, 1 - me) << 4 * direction
    return threat_in(grid.codes[1 - me, left]) < threat_at(grid, cell, 1 - me)


@compiled
def stops_all(grid: Grid, move: int, me: int, threat: int) -> bool:
    cell = first_making(grid, 1 - me, threat)
    while cell and stops(grid, move, me, cell):
        cell = next_making(grid, 1 - me, threat, cell)
    return not cell


@compiled
def second_block(grid: Grid, me: int, five: int) -> int:
    """In caro a five is also stopped by closing its free end, if I hold the other."""
    if grid.shapes.ends_block:
        for direction in range(4):
            if shapes_at(grid, five, 1 - me) >> 4 * direction & 15 == shapes.FIVE:
                window = window_at(grid, five, direction)
                for sign in (-1, 1):
                    end = five + STEPS[direction] * run_end(grid.shapes, window, 1 - me, sign)
                    if grid.cells[end] == EMPTY and stops(grid, end, me, five):
                        return end
    return NO_CELL
