"""The board as text: coloured in a terminal, plain ASCII in a pipe."""

import os
import sys

import click

from gomoku_async.client import Match

# Numbers in the 256-colour palette, which themes leave alone: black must not turn out lighter than white.
_WOOD, _WINNING, _GRID, _MARK = 179, 71, 94, 160
_COLORED = {"x": ("●", 16), "o": ("●", 231), "!": ("×", _MARK), ".": ("·", _GRID)}


def draw(match: Match) -> str:
    colored = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    letters = [chr(ord("a") + column) for column in range(match.size)]
    rows = [
        f"{match.size - index:2} "
        + _row(match, [f"{letter}{match.size - index}" for letter in letters], cells, colored)
        for index, cells in enumerate(match.board)
    ]
    return "\n".join([*rows, "    " + " ".join(letters)])


def _row(match: Match, points: list[str], cells: str, colored: bool) -> str:
    """The last move stands in brackets, and `!` is a point forbidden to Black."""
    marks = ["!" if point in match.forbidden else cell for point, cell in zip(points, cells, strict=True)]
    gaps = [" "] * (len(points) + 1)
    if match.moves and match.moves[-1] in points:
        last = points.index(match.moves[-1])
        gaps[last : last + 2] = "()"
    if colored:
        line = match.outcome.line if match.outcome else []
        marks = [
            click.style(*_COLORED[mark], bg=_WINNING if point in line else _WOOD)
            for point, mark in zip(points, marks, strict=True)
        ]
        gaps = [click.style(gap, _MARK, _WOOD) for gap in gaps]
    return "".join(gap + mark for gap, mark in zip(gaps, [*marks, ""], strict=True)).rstrip()
