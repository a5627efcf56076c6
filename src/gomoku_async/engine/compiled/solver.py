"""Proves wins by threats. It limits the attacker's moves and never the defender's, so its proofs hold."""

import numpy as np

from gomoku_async.engine.compiled import table
from gomoku_async.engine.compiled.forced import plies_to_win
from gomoku_async.engine.compiled.fouls import is_foul
from gomoku_async.engine.compiled.grid import NO_CELL, Grid, can_make, place, take_back, threat_at
from gomoku_async.engine.compiled.jit import compiled
from gomoku_async.engine.compiled.ordering import AFTER_NONE, CELL_MASK, list_fours, list_moves, next_move
from gomoku_async.engine.compiled.shapes import EMPTY
from gomoku_async.engine.compiled.state import MAX_PLY, Search, out_of_nodes
from gomoku_async.engine.compiled.threats import BUILDS, FIVE, FOUR, THREE, UNSTOPPABLE
from gomoku_async.engine.scores import DECIDED

NOT_PROVED = 0
# Proofs share the search's table, under keys of their own for each attacker and kind of attack.
_SALTS = np.random.RandomState(2).randint(1 << 62, size=(2, 2), dtype=np.int64)
_OUT_OF_REACH = 1000


@compiled
def proof_key(grid: Grid, me: int, attacker: int, only_fours: bool) -> int:
    return int(table.key_of(grid, me) ^ _SALTS[attacker, int(only_fours)])


@compiled
def _suggestion(grid: Grid, search: Search, me: int) -> int:
    """The move with which an earlier alpha-beta search believed that it wins here."""
    entry = table.probe(search, table.key_of(grid, me))
    wins = table.bound_of(entry) & table.LOWER and table.score_of(entry, 0) > DECIDED
    return table.move_of(entry) if wins else NO_CELL


@compiled
def _attack_cost(grid: Grid, me: int, cell: int, rank: int) -> int:
    if can_make(grid, 1 - me, FIVE):
        return 0
    threat = threat_at(grid, cell, me)
    if threat >= FOUR:
        return 1
    if threat >= THREE or can_make(grid, 1 - me, UNSTOPPABLE):
        return 2
    return 3 + rank // 4 if threat == BUILDS else _OUT_OF_REACH


@compiled
def prove(grid: Grid, search: Search, me: int, attacker: int, only_fours: bool, effort: int, ply: int) -> int:
    """Within how many plies the attacker wins, with `me` to move, or NOT_PROVED."""
    search.nodes += 1
    attacking = me == attacker
    plies = plies_to_win(grid, me)
    if plies:
        return abs(plies) if (plies > 0) == attacking else NOT_PROVED
    if ply >= MAX_PLY or out_of_nodes(search) or grid.stones == grid.size * grid.size:
        return NOT_PROVED
    key = proof_key(grid, me, attacker, only_fours)
    entry = table.probe(search, key)
    if entry and (table.score_of(entry, 0) or table.depth_of(entry) >= effort):
        return table.score_of(entry, 0)

    in_check = can_make(grid, 1 - me, FIVE)
    if not attacking and not in_check:
        if only_fours:
            return NOT_PROVED
        # With no threat on the board, a defender who survives a pass is spared the trial of every cell.
        is_free = not can_make(grid, attacker, UNSTOPPABLE)
        if is_free and not prove(grid, search, attacker, attacker, only_fours, effort, ply + 1):
            return NOT_PROVED
    if attacking and only_fours and not in_check:
        listed = list_fours(grid, search, me, ply)
    else:
        listed = list_moves(grid, search, me, ply, not attacking)

    # The attacker starts with the search's suggestion, at no cost; the defender with what held last time.
    first = (
        table.move_of(entry) if not attacking else NO_CELL if only_fours else _suggestion(grid, search, me)
    )
    result = NOT_PROVED if attacking else 2 if in_check else 4
    decisive, move = NO_CELL, AFTER_NONE
    for rank in range(-1, listed):
        if rank >= 0:
            move = next_move(search, ply, listed, move)
        cell = first if rank < 0 else move & CELL_MASK
        if (rank >= 0 and cell == first) or grid.cells[cell] != EMPTY:
            continue
        left = effort - _attack_cost(grid, me, cell, rank) if attacking and rank >= 0 else effort
        if left < 0 or is_foul(grid, cell, me):
            continue
        place(grid, cell, me)
        plies = prove(grid, search, 1 - me, attacker, only_fours, left, ply + 1)
        take_back(grid)
        if attacking == (plies != NOT_PROVED):
            result, decisive = plies + 1 if attacking else NOT_PROVED, cell
            break
        if not attacking and plies + 1 >= result:
            result, decisive = plies + 1, cell
    if result or not out_of_nodes(search):
        table.store(search, key, decisive, result, table.EXACT, effort, 0)
    if not ply:
        search.best_move = decisive
    return result
