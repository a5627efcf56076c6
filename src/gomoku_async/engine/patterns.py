"""The tables that make the compiled search play by one rule. It knows the rules in no other way."""

from functools import cache

from gomoku_async.engine.compiled import shapes, threats
from gomoku_async.engine.compiled.grid import Grid
from gomoku_async.engine.compiled.shapes import Shapes
from gomoku_async.rules import Rule


@cache
def shapes_under(rule: Rule) -> Shapes:
    lines = Shapes.zeroed()
    lines.reach = 4 if rule is Rule.FREESTYLE else 5
    lines.exact[:] = rule is not Rule.FREESTYLE, rule in (Rule.STANDARD, Rule.CARO)
    lines.black_fouls, lines.ends_block = rule is Rule.RENJU, rule is Rule.CARO
    shapes.derive(lines)
    return lines


def adopt(grid: Grid, rule: Rule) -> None:
    grid.shapes = shapes_under(rule)
    grid.codes[:] = threats.code_table(with_fouls=rule is Rule.RENJU), threats.code_table(with_fouls=False)
    grid.foul_kinds[:] = threats.foul_table()
