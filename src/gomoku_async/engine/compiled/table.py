"""The transposition table. An entry is one word: check, score, depth, move and bound, from the top."""

from gomoku_async.engine.compiled.grid import Grid
from gomoku_async.engine.compiled.jit import compiled
from gomoku_async.engine.compiled.state import Search
from gomoku_async.engine.scores import DECIDED

UPPER, LOWER, EXACT = 1, 2, 3
_CHECK_SHIFT = 36
_DEPTH_STEPS = 4
_WHITE_KEY = 0x2545F4914F6CDD1D


@compiled
def key_of(grid: Grid, me: int) -> int:
    return grid.key ^ me * _WHITE_KEY


@compiled
def probe(search: Search, key: int) -> int:
    entry = int(search.table[key & search.table_mask])
    return entry if entry >> _CHECK_SHIFT == key >> _CHECK_SHIFT else 0


@compiled
def bound_of(entry: int) -> int:
    return entry & 3


@compiled
def move_of(entry: int) -> int:
    return entry >> 2 & 0x3FF


@compiled
def depth_of(entry: int) -> float:
    return (entry >> 12 & 0xFF) / _DEPTH_STEPS


@compiled
def _shifted(score: int, plies: int) -> int:
    # The table counts a win's plies from its own position, and the search from the root.
    return score + plies if score > DECIDED else score - plies if score < -DECIDED else score


@compiled
def score_of(entry: int, ply: int) -> int:
    return _shifted((entry >> 20 & 0xFFFF) - 0x8000, -ply)


@compiled
def store(search: Search, key: int, move: int, score: int, bound: int, depth: float, ply: int) -> None:
    known = probe(search, key)
    if known and bound != EXACT and abs(score) < DECIDED and depth_of(known) > depth + 2:
        return
    steps = min(max(int(depth * _DEPTH_STEPS + 0.5), 0), 0xFF)
    entry = _shifted(score, ply) + 0x8000 << 20 | steps << 12 | (move or move_of(known)) << 2 | bound
    search.table[key & search.table_mask] = key >> _CHECK_SHIFT << _CHECK_SHIFT | entry
