"""Which moves a position offers, and in which order to try them.

A listed move is one number, so that picking the best is one vectorised maximum: its appeal, which is
log-odds of being the best move times APPEAL_UNIT, above its cell.
"""

import numpy as np

from gomoku_async.engine.compiled import shapes
from gomoku_async.engine.compiled.forced import first_making, second_block, stops_all
from gomoku_async.engine.compiled.grid import (
    CELLS,
    FIRST_CELL,
    STEPS,
    WIDTH,
    Grid,
    can_make,
    mix_in,
    next_four,
    shapes_at,
    threat_at,
)
from gomoku_async.engine.compiled.jit import compiled
from gomoku_async.engine.compiled.shapes import EMPTY
from gomoku_async.engine.compiled.state import CALM, PRESSED, THREATENED, Search
from gomoku_async.engine.compiled.threats import FIVE, FOUR, FOUR_THREE, UNSTOPPABLE

APPEAL_UNIT = 128
CELL_BITS = 10
CELL_MASK = (1 << CELL_BITS) - 1
AFTER_NONE = (1 << 31) - 1
_NO_MOVE = -(1 << 31)
_HISTORY_LIMIT = 8192
_HISTORY_PER_APPEAL = 32


@compiled
def situation_of(grid: Grid, me: int) -> int:
    if can_make(grid, 1 - me, UNSTOPPABLE):
        return THREATENED
    return PRESSED if can_make(grid, 1 - me, FOUR_THREE) else CALM


@compiled
def _listed(grid: Grid, search: Search, me: int, situation: int, cell: int) -> int:
    at, kind = np.uint64(cell), np.uint64(situation)
    last, earlier = grid.played[grid.stones], grid.played[max(grid.stones - 1, 0)]
    appeal = (
        search.mix_appeal[kind, 0, mix_in(grid.prospects[at], me)]
        + search.mix_appeal[kind, 1, mix_in(grid.prospects[at], 1 - me)]
        + search.offset_appeal[kind, 0, np.uint64(cell - last + CELLS)]
        + search.offset_appeal[kind, 1, np.uint64(cell - earlier + CELLS)]
        + search.history[kind, np.uint64(me), at] // _HISTORY_PER_APPEAL
    )
    return int(appeal << CELL_BITS | cell)


@compiled
def _add(grid: Grid, search: Search, me: int, ply: int, listed: int, cell: int) -> int:
    search.moves[ply, listed] = _listed(grid, search, me, situation_of(grid, me), cell)
    return listed + 1


@compiled
def list_fours(grid: Grid, search: Search, me: int, ply: int) -> int:
    listed, cell = 0, next_four(grid, me, FIRST_CELL - 1)
    while cell:
        listed = _add(grid, search, me, ply, listed, cell)
        cell = next_four(grid, me, cell)
    return listed


@compiled
def _list_blocks(grid: Grid, search: Search, me: int, ply: int) -> int:
    five = first_making(grid, 1 - me, FIVE)
    search.moves[ply, 0], search.moves[ply, 1] = five, second_block(grid, me, five)
    return 2 if search.moves[ply, 1] else 1


@compiled
def _list_defences(grid: Grid, search: Search, me: int, ply: int) -> int:
    """Against an open three: my own fours, and the cells that stop it."""
    listed = list_fours(grid, search, me, ply)
    danger = first_making(grid, 1 - me, UNSTOPPABLE)
    if threat_at(grid, danger, me) < FOUR and stops_all(grid, danger, me, UNSTOPPABLE):
        listed = _add(grid, search, me, ply, listed, danger)
    for direction in range(4):
        if shapes_at(grid, danger, 1 - me) >> 4 * direction & 15 < shapes.CLOSED_FOUR:
            continue
        for offset in range(-grid.shapes.reach, grid.shapes.reach + 1):
            cell = danger + offset * STEPS[direction]
            is_new = offset != 0 and grid.cells[cell] == EMPTY and threat_at(grid, cell, me) < FOUR
            if is_new and stops_all(grid, cell, me, UNSTOPPABLE):
                listed = _add(grid, search, me, ply, listed, cell)
    return listed


@compiled
def list_cells(grid: Grid, search: Search, me: int, ply: int, everywhere: bool) -> int:
    """The empty cells: all of them, or those on a live line with a stone."""
    listed, situation, moves = 0, situation_of(grid, me), search.moves[ply]
    for start in range(FIRST_CELL, grid.last_cell, WIDTH):
        for cell in range(start, start + grid.size):
            at = np.uint64(cell)
            moves[np.uint64(listed)] = _listed(grid, search, me, situation, cell)
            listed += (grid.prospects[at] >> 32 != 0) | (everywhere & (grid.cells[at] == EMPTY))
    return listed


@compiled
def list_moves(grid: Grid, search: Search, me: int, ply: int, everywhere: bool) -> int:
    """Fills this ply's list and says how long it is. Fouls are in, and moves that lose at once are not."""
    if can_make(grid, 1 - me, FIVE):
        return _list_blocks(grid, search, me, ply)
    if can_make(grid, 1 - me, UNSTOPPABLE):
        return _list_defences(grid, search, me, ply)
    return list_cells(grid, search, me, ply, everywhere)


@compiled
def next_move(search: Search, ply: int, listed: int, after: int) -> int:
    """The most appealing move of those that rank below `after`."""
    moves, best, limit = search.moves[ply], np.int32(_NO_MOVE), np.int32(after)
    for index in range(np.uint64(listed)):
        best = max(best, moves[index] if moves[index] < limit else np.int32(_NO_MOVE))
    return int(best)


@compiled
def reward(search: Search, situation: int, me: int, cell: int, bonus: int) -> None:
    history = search.history[situation, me]
    history[cell] += bonus - history[cell] * abs(bonus) // _HISTORY_LIMIT
