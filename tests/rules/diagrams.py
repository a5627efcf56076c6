"""Positions drawn as text: x is black, o white, and * the point in question."""

from gomoku_async.rules import PASS, Color, Point, Position, Rule


def read(diagram, rule, corner="d4", to_move=Color.BLACK):
    """The position with the diagram's bottom left at `corner`, and the name of its starred point."""
    origin = Point.parse(corner, 15)
    marks = {"x": [], "o": [], "*": [], ".": []}
    for row, line in enumerate(reversed(diagram.strip().splitlines())):
        for column, mark in enumerate(line.replace(" ", "")):
            marks[mark].append(str(Point(origin.column + column, origin.row + row)))
    board = set_up(rule, marks["x"], marks["o"]).board
    (starred,) = marks["*"]
    return Position(rule, board, moves=() if to_move is Color.BLACK else (PASS,)), starred


def set_up(rule: Rule, black, white):
    return Position.start(rule, 15).with_setup(Color.BLACK, black).with_setup(Color.WHITE, white)
