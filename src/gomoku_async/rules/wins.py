from enum import StrEnum

from gomoku_async.rules.board import EMPTY, Board, Color, Point

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class Rule(StrEnum):
    FREESTYLE = "freestyle"
    STANDARD = "standard"
    RENJU = "renju"
    CARO = "caro"


def winning_line(board: Board, point: Point, color: Color, rule: Rule) -> tuple[Point, ...]:
    """The run that a stone at `point` wins with, or nothing. The stone need not be on the board yet."""
    overline_wins = rule is Rule.FREESTYLE or (rule is Rule.RENJU and color is Color.WHITE)
    for direction in DIRECTIONS:
        back, back_end = _reach(board, point, color, (-direction[0], -direction[1]))
        ahead, front_end = _reach(board, point, color, direction)
        length = back + 1 + ahead
        if length < 5 or (length > 5 and not overline_wins):
            continue
        if rule is Rule.CARO and back_end == front_end == color.other.stone:
            continue
        return tuple(point.shifted(direction, step) for step in range(-back, ahead + 1))
    return ()


def completions(board: Board, stone: Point, color: Color, rule: Rule) -> list[Point]:
    """The empty points on which `color` would win, among those that continue a run through `stone`."""
    ends = []
    for column_step, row_step in DIRECTIONS:
        for direction in (column_step, row_step), (-column_step, -row_step):
            length, end = _reach(board, stone, color, direction)
            if end == EMPTY:
                ends.append(stone.shifted(direction, length + 1))
    return [point for point in ends if winning_line(board, point, color, rule)]


def _reach(board: Board, point: Point, color: Color, direction: tuple[int, int]) -> tuple[int, str]:
    """How many of `color`'s stones follow `point`, and the cell that stops them."""
    stone = color.stone
    length = 0
    while (cell := board[point.shifted(direction, length + 1)]) == stone:
        length += 1
    return length, cell
