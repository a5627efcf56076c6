"""Victory by continuous fours, as the quiescence search. It misses some wins, and never invents one."""

from gomoku_async.engine.compiled.forced import STEPS_APART, first_making, plies_to_win, second_block
from gomoku_async.engine.compiled.fouls import is_foul
from gomoku_async.engine.compiled.grid import (
    CELLS,
    FIRST_CELL,
    NO_CELL,
    Grid,
    can_make,
    code_in,
    next_four,
    place,
    take_back,
    threat_at,
)
from gomoku_async.engine.compiled.jit import compiled
from gomoku_async.engine.compiled.shapes import WHITE
from gomoku_async.engine.compiled.state import Search
from gomoku_async.engine.compiled.threats import FIVE, FOUR, FOUR_THREE, PROMISING_BIT


@compiled
def _is_worth_trying(grid: Grid, me: int, cell: int, previous: int) -> bool:
    if can_make(grid, 1 - me, FIVE):
        return threat_at(grid, cell, 1 - me) == FIVE
    if threat_at(grid, cell, me) >= FOUR_THREE:
        return True
    if previous and not STEPS_APART[cell - previous + CELLS]:
        return False
    # Any four of White's may leave Black only a foul to block with.
    return bool(code_in(grid.prospects[cell], me) & PROMISING_BIT) or (
        grid.shapes.black_fouls and me == WHITE
    )


@compiled
def _by_fours(grid: Grid, search: Search, me: int, length: int, previous: int) -> int:
    cell = FIRST_CELL - 1
    while True:
        cell = next_four(grid, me, cell)
        if not cell:
            return 0
        if not _is_worth_trying(grid, me, cell, previous) or is_foul(grid, cell, me):
            continue
        search.nodes += 1
        place(grid, cell, me)
        block, plies = first_making(grid, me, FIVE), 0
        if block and not can_make(grid, 1 - me, FIVE) and not second_block(grid, 1 - me, block):
            if is_foul(grid, block, 1 - me):
                plies = 1
            else:
                place(grid, block, 1 - me)
                plies = plies_to_win(grid, me)
                if not plies and length > 1 and search.nodes < search.node_limit:
                    plies = _by_fours(grid, search, me, length - 1, cell)
                take_back(grid)
        take_back(grid)
        if plies > 0:
            return plies + 2


@compiled
def plies_by_fours(grid: Grid, search: Search, me: int) -> int:
    """The length of a win by fours for the side to move, or 0."""
    if not search.vcf_length or not can_make(grid, me, FOUR):
        return 0
    return _by_fours(grid, search, me, search.vcf_length, NO_CELL)
