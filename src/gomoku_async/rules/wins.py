from enum import StrEnum

from gomoku_async.rules.board import EDGE, EMPTY, Board, Color, Point

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
_LINES = tuple(((column, row), (-column, -row)) for column, row in DIRECTIONS)


class Rule(StrEnum):
    FREESTYLE = "freestyle"
    STANDARD = "standard"
    RENJU = "renju"
    CARO = "caro"


def winning_line(board: Board, point: Point, color: Color, rule: Rule) -> tuple[Point, ...]:
    """The run that a stone at `point` wins with, or nothing. The stone need not be on the board yet."""
    overline_wins = rule is Rule.FREESTYLE or (rule is Rule.RENJU and color is Color.WHITE)
    for direction, opposite in _LINES:
        back, back_end = _reach(board, point, color, opposite)
        ahead, front_end = _reach(board, point, color, direction)
        length = back + 1 + ahead
        if length < 5 or (length > 5 and not overline_wins):
            continue
        if rule is Rule.CARO and back_end == front_end == color.other.stone:
            continue
        return tuple(point.shifted(direction, step) for step in range(-back, ahead + 1))
    return ()


def completions(board: Board, stone: Point, color: Color, rule: Rule) -> list[Point]:
    """The empty points on which `color` would win, by continuing a run through `stone`."""
    ends = []
    for both_ways in _LINES:
        # Five through `stone` need three more of its colour near by. Most lines have no such thing.
        if sum(board.ray(stone, direction).count(color.stone, 0, 4) for direction in both_ways) < 3:
            continue
        for direction in both_ways:
            length, end = _reach(board, stone, color, direction)
            if end == EMPTY:
                ends.append(stone.shifted(direction, length + 1))
    return [point for point in ends if winning_line(board, point, color, rule)]


def _reach(board: Board, point: Point, color: Color, direction: tuple[int, int]) -> tuple[int, str]:
    """How many of `color`'s stones follow `point`, and the cell that stops them."""
    ray = board.ray(point, direction)
    rest = ray.lstrip(color.stone)
    return len(ray) - len(rest), rest[:1] or EDGE
