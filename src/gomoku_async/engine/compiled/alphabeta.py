"""Principal variation search. Depth is fractional, and answering a four costs none."""

import numpy as np

from gomoku_async.engine.compiled import pruning, table
from gomoku_async.engine.compiled.evaluation import evaluate
from gomoku_async.engine.compiled.forced import first_making, plies_to_win, second_block
from gomoku_async.engine.compiled.fouls import is_foul
from gomoku_async.engine.compiled.grid import NO_CELL, Grid, can_make, place, take_back, threat_at
from gomoku_async.engine.compiled.jit import compiled
from gomoku_async.engine.compiled.ordering import (
    AFTER_NONE,
    CELL_BITS,
    CELL_MASK,
    list_cells,
    list_moves,
    next_move,
    reward,
    situation_of,
)
from gomoku_async.engine.compiled.shapes import EMPTY
from gomoku_async.engine.compiled.state import CALM, MAX_PLY, THREATENED, Search, out_of_nodes, win_score
from gomoku_async.engine.compiled.table import EXACT, LOWER, UPPER
from gomoku_async.engine.compiled.threats import FIVE
from gomoku_async.engine.compiled.vcf import plies_by_fours
from gomoku_async.engine.scores import DECIDED, WIN


@compiled
def _settles(entry: int, score: int, alpha: int, beta: int, depth: float) -> bool:
    if table.depth_of(entry) < depth - 0.125 and abs(score) < DECIDED:
        return False
    if score >= beta:
        return bool(table.bound_of(entry) & LOWER) and (score > -DECIDED or table.depth_of(entry) >= depth)
    return score <= alpha and bool(table.bound_of(entry) & UPPER) and score < DECIDED


@compiled
def _learn(search: Search, situation: int, me: int, ply: int, listed: int, best: int, depth: float) -> None:
    """Rewards the move that cut the search off, at the cost of those that ranked above it."""
    bonus = min(int(40 * depth * depth) + 40, 1500)
    reward(search, situation, me, best & CELL_MASK, bonus)
    for index in range(listed):
        if search.moves[ply, index] > best:
            reward(search, situation, me, search.moves[ply, index] & CELL_MASK, -bonus)


@compiled
def negamax(
    grid: Grid, search: Search, me: int, alpha: int, beta: int, depth: float, ply: int, excluded: int
) -> int:
    """One function, since Numba can cache a function that calls itself but not two that call each other."""
    search.nodes += 1
    # A bare constant would have a literal type, which the recursive calls have no signature for.
    none = int(np.int64(NO_CELL))
    on_pv = beta - alpha > 1
    if ply:
        plies = plies_to_win(grid, me)
        if plies:
            return win_score(plies, ply)
        if grid.stones == grid.size * grid.size or ply >= MAX_PLY - 1:
            return 0
        if alpha >= WIN - ply - 3:
            return alpha
        if can_make(grid, 1 - me, FIVE):
            five = first_making(grid, 1 - me, FIVE)
            search.evaluations[ply] = -search.evaluations[ply - 1]
            best = win_score(-2, ply)
            for block in (five, second_block(grid, me, five)):
                if block and best < beta and not is_foul(grid, block, me):
                    place(grid, block, me)
                    score = -negamax(grid, search, 1 - me, -beta, -max(alpha, best), depth, ply + 1, none)
                    take_back(grid)
                    best = max(best, score)
            return best

    key = table.key_of(grid, me)
    entry = 0 if excluded else table.probe(search, key)
    known = table.score_of(entry, ply)
    if entry and not on_pv and _settles(entry, known, alpha, beta, depth):
        return known
    situation = situation_of(grid, me)
    standing = evaluate(grid, search, me)
    search.evaluations[ply] = standing
    improving = ply < 2 or standing > search.evaluations[ply - 2]
    if entry and abs(known) < DECIDED and table.bound_of(entry) & (LOWER if known > standing else UPPER):
        standing = known

    if ply and not excluded:
        if depth <= 0 and standing >= beta:
            return standing
        if (
            not on_pv
            and abs(beta) < DECIDED
            and standing - pruning.futility(depth, situation, improving) >= beta
        ):
            return standing
        plies = 0 if entry else plies_by_fours(grid, search, me)
        if plies:
            table.store(search, key, none, win_score(plies, ply), LOWER, depth, ply)
            return win_score(plies, ply)
        if depth <= 0 or (not on_pv and alpha < DECIDED and standing + pruning.razoring(depth) <= alpha):
            if entry and known > DECIDED and table.bound_of(entry) & LOWER:
                return known
            return standing

    first = table.move_of(entry)
    if first and grid.cells[first] != EMPTY:
        first = none
    if not first and depth >= 4:
        depth -= pruning.WITHOUT_TABLE_MOVE
    extension = 0.0
    if ply and first and pruning.may_be_singular(entry, known, depth):
        bar = known - pruning.singular_margin(depth)
        others = negamax(grid, search, me, bar - 1, bar, depth / 2, ply, first)
        if others < bar:
            extension = 1.0
        elif bar >= beta:
            return bar

    best, best_move, bound = win_score(-4, ply), none, UPPER
    listed, picked, move, top, tried = -1, 0, AFTER_NONE, 0, 0
    while True:
        if first and listed < 0 and not picked:
            cell, picked = first, -1
        else:
            if listed < 0:
                listed = (
                    list_moves(grid, search, me, ply, False) if ply else list_cells(grid, search, me, 0, True)
                )
                picked = 0
                if not listed and situation == CALM:
                    return 0
            if picked == listed:
                break
            move = next_move(search, ply, listed, move)
            top = top if picked else move >> CELL_BITS
            picked += 1
            cell = move & CELL_MASK
            if cell in (first, excluded):
                continue
        if (not ply and not search.root_moves[cell]) or is_foul(grid, cell, me):
            continue
        behind = top - (move >> CELL_BITS) if listed >= 0 else 0
        # Never while every move so far loses: the rest must be tried before that is called a loss.
        if ply and best > -DECIDED and pruning.is_too_late(depth, tried, behind, improving, on_pv):
            break
        tried += 1
        remaining = (
            depth - pruning.cost(situation, threat_at(grid, cell, me)) + (extension if cell == first else 0)
        )
        place(grid, cell, me)
        score = alpha + 1
        if tried > 1:
            reduction = pruning.reduction(depth, tried, behind, improving, on_pv, situation == THREATENED)
            score = -negamax(grid, search, 1 - me, -alpha - 1, -alpha, remaining - reduction, ply + 1, none)
            if score > alpha and reduction > 0 and remaining > 0:
                score = -negamax(grid, search, 1 - me, -alpha - 1, -alpha, remaining, ply + 1, none)
        if tried == 1 or (on_pv and score > alpha):
            score = -negamax(grid, search, 1 - me, -beta, -alpha, remaining, ply + 1, none)
        take_back(grid)
        if out_of_nodes(search):
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, cell, EXACT
            if not ply:
                search.best_move, search.best_score = cell, score
            if score >= beta:
                bound = LOWER
                _learn(search, situation, me, ply, listed, move if listed >= 0 else cell, depth)
                break
    if not tried and situation == CALM and not excluded:
        return 0
    if not excluded:
        table.store(search, key, best_move, best, bound, depth, ply)
    return best
