"""A network with one hidden layer over the mixes of all empty cells, brought up to date only when asked."""

import numpy as np

from gomoku_async.engine.compiled.grid import Grid, mix_in
from gomoku_async.engine.compiled.jit import compiled
from gomoku_async.engine.compiled.state import HIDDEN, Search
from gomoku_async.engine.scores import SCORE_UNIT

# The weights are whole numbers: these stand for 1.
HIDDEN_ONE = 512
OUTPUT_ONE = 1024
_MAX_SCORE = 3000


@compiled
def _catch_up(grid: Grid, search: Search) -> None:
    for stones in range(grid.evaluated + 1, grid.stones + 1):
        for color in range(2):
            sums, earlier = search.sums[stones, color], search.sums[stones - 1, color]
            for unit in range(2 * HIDDEN):
                sums[unit] = earlier[unit]
            for entry in range(np.uint64(grid.changes_end[stones - 1]), np.uint64(grid.changes_end[stones])):
                lost = search.mix_weights[mix_in(grid.changes[entry, 1], color)]
                gained = search.mix_weights[mix_in(grid.changes[entry, 2], color)]
                for unit in range(2 * HIDDEN):
                    sums[unit] += gained[unit] - lost[unit]
    grid.evaluated = grid.stones


@compiled
def evaluate(grid: Grid, search: Search, me: int) -> int:
    _catch_up(grid, search)
    mine, theirs = search.sums[grid.stones, me], search.sums[grid.stones, 1 - me]
    total = 0
    for unit in range(HIDDEN):
        activation = mine[unit] + theirs[HIDDEN + unit] + search.hidden_bias[unit]
        total += max(activation, 0) * search.output_weights[unit]
    score = total * SCORE_UNIT // (HIDDEN_ONE * OUTPUT_ONE)
    if search.noise:
        score += ((grid.key ^ search.seed) >> 8) % (2 * search.noise + 1) - search.noise
    return min(max(score, -_MAX_SCORE), _MAX_SCORE)
