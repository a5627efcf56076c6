"""Colours, points and the board."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from gomoku_async.rules.refusal import Refusal

MIN_SIZE = 9
MAX_SIZE = 20
DEFAULT_SIZE = 15
EMPTY = "."
EDGE = "#"
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))

Direction = tuple[int, int]

_POINT = re.compile(r"([a-z])([0-9]{1,2})")


class Color(StrEnum):
    BLACK = "black"
    WHITE = "white"

    @classmethod
    def of_ply(cls, ply: int) -> "Color":
        """Who plays after that many moves."""
        return cls.WHITE if ply % 2 else cls.BLACK

    @property
    def other(self) -> "Color":
        return Color.WHITE if self is Color.BLACK else Color.BLACK

    @property
    def stone(self) -> str:
        return "x" if self is Color.BLACK else "o"


class Point(NamedTuple):
    """Counted from zero at the bottom left, so that `a1` is (0, 0)."""

    column: int
    row: int

    @classmethod
    def parse(cls, text: str, size: int) -> "Point":
        point = cls.from_name(text)
        if not point.is_on(size):
            last = cls(size - 1, size - 1)
            raise Refusal("invalid_point", "errors.off_board", point=point, last=last)
        return point

    @classmethod
    def from_name(cls, text: str) -> "Point":
        if text in POINTS_BY_NAME:
            return POINTS_BY_NAME[text]
        # NFKC, because keyboards for Chinese and Japanese type full-width letters and digits.
        found = _POINT.fullmatch(unicodedata.normalize("NFKC", text).strip().lower())
        if found is None:
            raise Refusal("invalid_point", "errors.not_a_point", text=repr(text[:20]))
        return cls(ord(found[1]) - ord("a"), int(found[2]) - 1)

    def is_on(self, size: int) -> bool:
        return 0 <= self.column < size and 0 <= self.row < size

    def distance_to(self, other: "Point") -> int:
        """In steps along lines and diagonals."""
        return max(abs(self.column - other.column), abs(self.row - other.row))

    def shifted(self, direction: Direction, steps: int) -> "Point":
        return Point(self.column + direction[0] * steps, self.row + direction[1] * steps)

    def __str__(self) -> str:
        return _name(self)


@lru_cache(maxsize=1024)
def _name(point: Point) -> str:
    """Shared, since an import holds a hundred thousand of them."""
    return f"{chr(ord('a') + point.column)}{point.row + 1}"


@dataclass(frozen=True, slots=True)
class Board:
    """`cells` holds the rows one after another, top row first: x black, o white, a dot empty."""

    size: int
    cells: str

    @classmethod
    def empty(cls, size: int) -> Self:
        return cls(size, EMPTY * size * size)

    def __getitem__(self, point: Point) -> str:
        return self.cells[self._index(point)] if point.is_on(self.size) else EDGE

    def lines(self, point: Point) -> list[tuple[Direction, str, str]]:
        """For each direction, the cells from next to `point` to the edge: behind it, and ahead of it."""
        cells = self.cells
        return [(each, cells[behind], cells[ahead]) for each, behind, ahead in _lines(self.size, point)]

    def with_stone(self, point: Point, color: Color) -> "Board":
        index = self._index(point)
        return Board(self.size, self.cells[:index] + color.stone + self.cells[index + 1 :])

    def points(self) -> Iterator[Point]:
        return (Point(column, row) for column in range(self.size) for row in range(self.size))

    def empty_points(self) -> Iterator[Point]:
        for index, cell in enumerate(self.cells):
            if cell == EMPTY:
                yield Point(index % self.size, self.size - 1 - index // self.size)

    def names_of(self, color: Color) -> list[str]:
        """The points that hold the colour's stones."""
        stone = color.stone
        return [str(point) for point in self.points() if self.cells[self._index(point)] == stone]

    @property
    def rows(self) -> list[str]:
        return [self.cells[start : start + self.size] for start in range(0, len(self.cells), self.size)]

    @property
    def stones(self) -> int:
        return len(self.cells) - self.cells.count(EMPTY)

    @property
    def is_full(self) -> bool:
        return EMPTY not in self.cells

    def _index(self, point: Point) -> int:
        return (self.size - 1 - point.row) * self.size + point.column


POINTS_BY_NAME = {str(point): point for point in Board.empty(MAX_SIZE).points()}


# Room for every point of every size, since one import may have them all.
@lru_cache(maxsize=sum(size * size for size in range(MIN_SIZE, MAX_SIZE + 1)))
def _lines(size: int, point: Point) -> list[tuple[Direction, slice, slice]]:
    return [((x, y), _ray(size, point, (-x, -y)), _ray(size, point, (x, y))) for x, y in DIRECTIONS]


def _ray(size: int, point: Point, direction: Direction) -> slice:
    length = 0
    while point.shifted(direction, length + 1).is_on(size):
        length += 1
    step = direction[0] - direction[1] * size
    start = (size - 1 - point.row) * size + point.column + step
    stop = start + length * step
    return slice(start, stop if stop >= 0 else None, step) if length else slice(0)
