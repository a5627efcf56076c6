"""The board as the search sees it: for every empty cell, what a stone of either colour would make there."""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from gomoku_async.engine.compiled.jit import Array, Struct, compiled, field
from gomoku_async.engine.compiled.shapes import BLACK, EDGE, EMPTY, MAX_REACH, WHITE, Shapes
from gomoku_async.engine.compiled.threats import FOUR_BIT, MIX_MASK, THREAT_SHIFT
from gomoku_async.rules import MAX_SIZE

# Rows share a margin of edge cells, so that no look along a line needs a bounds check.
WIDTH = MAX_SIZE + MAX_REACH
FIRST_CELL = MAX_REACH * WIDTH + MAX_REACH
WORDS = 12
CELLS = 64 * WORDS
NO_CELL = 0
STEPS = (1, WIDTH, WIDTH + 1, WIDTH - 1)
MAX_STONES = MAX_SIZE * MAX_SIZE
_CHANGES_PER_STONE = 8 * MAX_REACH + 1

_ROW, _COLUMN = np.divmod(np.maximum(np.arange(CELLS) - FIRST_CELL, 0), WIDTH)
# For each cell and direction: which line runs through it, and at which bit of that line it lies.
_LINE = np.stack([_ROW, _COLUMN + 32, _ROW - _COLUMN + 96, _ROW + _COLUMN + 128], 1).astype(np.uint8)
_SHIFT = (2 * (np.stack([_COLUMN, _ROW, _ROW, _ROW], 1) + MAX_REACH)).astype(np.uint8)
_LOW_BITS = 0x5555555555555555
_STONE_KEYS = np.random.RandomState(1).randint(1 << 62, size=(2, CELLS), dtype=np.int64)
_FOUR_BITS = FOUR_BIT << 32 | FOUR_BIT << 48


class Grid(Struct):
    size: int = field(np.int64)
    last_cell: int = field(np.int64)
    stones: int = field(np.int64)
    key: int = field(np.int64)
    # How many of the stones the evaluation has already taken into account.
    evaluated: int = field(np.int64)
    cells: Array = field(np.uint8, CELLS)
    lines: Array = field(np.int64, 192)
    # Sixteen bits each, from the lowest: Black's shapes, White's shapes, Black's code, White's code.
    prospects: Array = field(np.int64, CELLS)
    # The next four are indexed by the number of stones, so that taking one back restores them for nothing.
    played: Array = field(np.int64, MAX_STONES + 1)
    # A byte for each threat above QUIET, counting the colour's cells that make it.
    tallies: Array = field(np.int64, MAX_STONES + 1, 2)
    # A bit for each cell where the colour makes a four or better.
    fours: Array = field(np.int64, MAX_STONES + 1, 2, WORDS)
    changes_end: Array = field(np.int64, MAX_STONES + 1)
    # Cell, prospects before, prospects after.
    changes: Array = field(np.int64, MAX_STONES * _CHANGES_PER_STONE, 3)
    codes: Array = field(np.uint16, 2, 1 << 16)
    foul_kinds: Array = field(np.uint8, 1 << 16)
    shapes: Shapes = field(Shapes.dtype())


@compiled
def code_in(prospects: int, color: int) -> int:
    return prospects >> 32 + 16 * color & 0xFFFF


@compiled
def mix_in(prospects: int, color: int) -> int:
    return code_in(prospects, color) & MIX_MASK


@compiled
def threat_in(code: int) -> int:
    return code >> THREAT_SHIFT & 7


@compiled
def threat_at(grid: Grid, cell: int, color: int) -> int:
    return threat_in(code_in(grid.prospects[cell], color))


@compiled
def shapes_at(grid: Grid, cell: int, color: int) -> int:
    return int(grid.prospects[cell] >> 16 * color & 0xFFFF)


@compiled
def count(grid: Grid, color: int, threat: int) -> int:
    return int(grid.tallies[grid.stones, color] >> 8 * (threat - 1) & 0xFF)


@compiled
def can_make(grid: Grid, color: int, threat: int) -> bool:
    """Whether the colour has a cell that makes this threat or a stronger one."""
    return bool(grid.tallies[grid.stones, color] >> 8 * (threat - 1))


@compiled
def next_four(grid: Grid, color: int, after: int) -> int:
    """The next cell at which the colour makes a four or better, or NO_CELL."""
    word = after >> 6
    bits = grid.fours[grid.stones, color, word] & -2 << (after & 63)
    while not bits:
        word += 1
        if word > grid.last_cell >> 6:
            return NO_CELL
        bits = grid.fours[grid.stones, color, word]
    return int(64 * word + trailing_zeros(bits))


@compiled
def _window(line: int, shift: int, reach: int) -> int:
    side = (1 << 2 * reach) - 1
    around = line >> shift - 2 * reach
    return around & side | around >> 2 & side << 2 * reach


@compiled
def window_at(grid: Grid, cell: int, direction: int) -> int:
    return _window(grid.lines[_LINE[cell, direction]], _SHIFT[cell, direction], grid.shapes.reach)


@compiled
def _with_window(grid: Grid, prospects: int, direction: int, window: int) -> int:
    pair = grid.shapes.of_window[window & (1 << 4 * MAX_REACH) - 1]
    both = (
        prospects & (0xFFFFFFFF ^ 0xF000F << 4 * direction) | ((pair | pair << 12) & 0xF000F) << 4 * direction
    )
    return int(both | grid.codes[BLACK, both & 0xFFFF] << 32 | grid.codes[WHITE, both >> 16 & 0xFFFF] << 48)


@compiled
def _tally(prospects: int, color: int) -> int:
    return 1 << 8 * threat_in(code_in(prospects, color)) >> 8


@compiled
def _change(grid: Grid, stones: int, entry: int, cell: int, after: int) -> None:
    # Unsigned indices spare the test for counting from the end, in the hottest lines of the engine.
    at, row, ply = np.uint64(cell), np.uint64(entry), np.uint64(stones)
    before = grid.prospects[at]
    grid.prospects[at] = after
    grid.changes[row, 0], grid.changes[row, 1], grid.changes[row, 2] = cell, before, after
    if (before ^ after) & _FOUR_BITS:
        for color in range(2):
            if code_in(before ^ after, color) & FOUR_BIT:
                grid.fours[ply, color, cell >> 6] ^= 1 << (cell & 63)


@compiled
def place(grid: Grid, cell: int, color: int) -> None:
    stones, reach = grid.stones + 1, grid.shapes.reach
    grid.stones = stones
    grid.played[stones] = cell
    grid.cells[cell] = color + 1
    grid.key ^= _STONE_KEYS[color, cell]
    for word in range(WORDS):
        grid.fours[stones, BLACK, word] = grid.fours[stones - 1, BLACK, word]
        grid.fours[stones, WHITE, word] = grid.fours[stones - 1, WHITE, word]
    black = grid.tallies[stones - 1, BLACK] - _tally(grid.prospects[cell], BLACK)
    white = grid.tallies[stones - 1, WHITE] - _tally(grid.prospects[cell], WHITE)
    entry = grid.changes_end[stones - 1]
    _change(grid, stones, entry, cell, 0)
    for direction in range(4):
        shift = np.int64(_SHIFT[cell, direction])
        line = grid.lines[_LINE[cell, direction]] | color + 1 << shift
        grid.lines[_LINE[cell, direction]] = line
        vacant = ~(line | line >> 1) & _LOW_BITS & (4 << 4 * reach) - 1 << shift - 2 * reach
        while vacant:
            bit = trailing_zeros(vacant)
            vacant &= vacant - 1
            neighbor = cell + (bit - shift >> 1) * STEPS[direction]
            before = grid.prospects[np.uint64(neighbor)]
            after = _with_window(grid, before, direction, _window(line, bit, reach))
            black += _tally(after, BLACK) - _tally(before, BLACK)
            white += _tally(after, WHITE) - _tally(before, WHITE)
            entry += 1
            _change(grid, stones, entry, neighbor, after)
    grid.tallies[stones, BLACK], grid.tallies[stones, WHITE] = black, white
    grid.changes_end[stones] = entry + 1


@compiled
def take_back(grid: Grid) -> None:
    stones = grid.stones
    cell = grid.played[stones]
    for entry in range(np.uint64(grid.changes_end[stones - 1]), np.uint64(grid.changes_end[stones])):
        grid.prospects[np.uint64(grid.changes[entry, 0])] = grid.changes[entry, 1]
    for direction in range(4):
        grid.lines[_LINE[cell, direction]] &= ~(3 << _SHIFT[cell, direction])
    grid.key ^= _STONE_KEYS[grid.cells[cell] - 1, cell]
    grid.cells[cell] = EMPTY
    grid.stones = stones - 1
    grid.evaluated = min(grid.evaluated, stones - 1)


@compiled
def recount(grid: Grid, cell: int) -> int:
    """An empty cell's prospects, from its four lines alone."""
    prospects = 0
    for direction in range(4):
        prospects = _with_window(grid, prospects, direction, window_at(grid, cell, direction))
    return prospects


@compiled
def clear(grid: Grid, size: int) -> None:
    grid.size, grid.stones, grid.key, grid.evaluated = size, 0, 0, 0
    grid.last_cell = FIRST_CELL + (size - 1) * (WIDTH + 1)
    for line in range(len(grid.lines)):
        grid.lines[line] = -1
    for cell in range(CELLS):
        on_board = FIRST_CELL <= cell <= grid.last_cell and _COLUMN[cell] < size
        grid.cells[cell] = EMPTY if on_board else EDGE
        for direction in range(4 * on_board):
            grid.lines[_LINE[cell, direction]] &= ~(3 << _SHIFT[cell, direction])
    for cell in range(CELLS):
        grid.prospects[cell] = recount(grid, cell) if grid.cells[cell] == EMPTY else 0
