"""Black's fouls in renju, read from the line patterns."""

from gomoku_async.engine.compiled.grid import STEPS, Grid, place, shapes_at, take_back, threat_at, window_at
from gomoku_async.engine.compiled.jit import compiled
from gomoku_async.engine.compiled.shapes import BLACK, OPEN_FOUR, OPEN_THREE, WIDE_THREE, run_end
from gomoku_async.engine.compiled.threats import FIVE, FOUL, MAYBE_FOUL


@compiled
def _is_black_foul(grid: Grid, cell: int) -> bool:
    made = shapes_at(grid, cell, BLACK)
    if grid.foul_kinds[made] != MAYBE_FOUL:
        return bool(grid.foul_kinds[made] == FOUL)
    place(grid, cell, BLACK)
    real_threes = 0
    for direction in range(4):
        if not OPEN_THREE <= made >> 4 * direction & 15 <= WIDE_THREE:
            continue
        for sign in (-1, 1):
            end = cell + STEPS[direction] * run_end(
                grid.shapes, window_at(grid, cell, direction), BLACK, sign
            )
            straight = shapes_at(grid, end, BLACK) >> 4 * direction & 15 == OPEN_FOUR
            if straight and threat_at(grid, end, BLACK) != FIVE and not _is_black_foul(grid, end):
                real_threes += 1
                break
    take_back(grid)
    return real_threes > 1


@compiled
def is_foul(grid: Grid, cell: int, color: int) -> bool:
    return grid.shapes.black_fouls and color == BLACK and _is_black_foul(grid, cell)
