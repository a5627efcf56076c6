"""What a search works with besides the board: its limits, its memory and the fitted weights."""

import numpy as np

from gomoku_async.engine.compiled.grid import CELLS, MAX_STONES
from gomoku_async.engine.compiled.jit import Array, Struct, compiled, field
from gomoku_async.engine.compiled.threats import MIXES
from gomoku_async.engine.scores import WIN

MAX_PLY = 100
TABLE_BITS = 21
HIDDEN = 32
# Moves are weighed apart when all is calm, when a four-three looms and when an open three must be met.
CALM, PRESSED, THREATENED = range(3)


class Search(Struct):
    # For each mix: what it adds to the hidden layer when its owner is to move, then when the other is.
    mix_weights: Array = field(np.int16, len(MIXES), 2 * HIDDEN)
    sums: Array = field(np.int16, MAX_STONES + 1, 2, 2 * HIDDEN)
    hidden_bias: Array = field(np.int16, HIDDEN)
    output_weights: Array = field(np.int16, HIDDEN)
    # By situation: the appeal of a cell's mix for the mover and for the opponent, and of where the cell
    # lies from the last stone and from the one before.
    mix_appeal: Array = field(np.int16, 3, 2, len(MIXES))
    offset_appeal: Array = field(np.int16, 3, 2, 2 * CELLS)

    nodes: int = field(np.int64)
    node_limit: int = field(np.int64)
    # How many fours in a row the horizon looks for, and how far an evaluation may be off: the weak levels.
    vcf_length: int = field(np.int64)
    noise: int = field(np.int64)
    seed: int = field(np.int64)

    root_moves: Array = field(np.uint8, CELLS)
    best_move: int = field(np.int64)
    best_score: int = field(np.int64)
    moves: Array = field(np.int32, MAX_PLY + 1, MAX_STONES)
    evaluations: Array = field(np.int64, MAX_PLY + 1)
    history: Array = field(np.int16, 3, 2, CELLS)
    table_mask: int = field(np.int64)
    table: Array = field(np.int64, 1 << TABLE_BITS)


@compiled
def out_of_nodes(search: Search) -> bool:
    """A timer stops a search by lowering its limit."""
    return search.nodes >= search.node_limit


@compiled
def win_score(plies: int, ply: int) -> int:
    return WIN - ply - plies if plies > 0 else ply - plies - WIN
