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

_POINT = re.compile(r"([a-z])([0-9]{1,2})")


class Color(StrEnum):
    BLACK = "black"
    WHITE = "white"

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
    def parse(cls, text: str, size: int) -> Self:
        point = cls.spelled(text)
        if not point.is_on(size):
            last = cls(size - 1, size - 1)
            raise Refusal("invalid_point", f"{point} is off the board, which runs from a1 to {last}.")
        return point

    @classmethod
    def spelled(cls, text: str) -> Self:
        # NFKC, because keyboards for Chinese and Japanese type full-width letters and digits.
        found = _POINT.fullmatch(unicodedata.normalize("NFKC", text).strip().lower())
        if found is None:
            raise Refusal(
                "invalid_point", f"{text[:20]!r} is not a point. Give a column letter and a row, such as h8."
            )
        return cls(ord(found[1]) - ord("a"), int(found[2]) - 1)

    def is_on(self, size: int) -> bool:
        return 0 <= self.column < size and 0 <= self.row < size

    def shifted(self, direction: tuple[int, int], steps: int) -> "Point":
        return Point(self.column + direction[0] * steps, self.row + direction[1] * steps)

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"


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

    def ray(self, point: Point, direction: tuple[int, int]) -> str:
        """The cells from next to `point` to the edge."""
        return self.cells[_ray(self.size, point, direction)]

    def with_stone(self, point: Point, color: Color) -> "Board":
        index = self._index(point)
        return Board(self.size, self.cells[:index] + color.stone + self.cells[index + 1 :])

    def empty_points(self) -> Iterator[Point]:
        for index, cell in enumerate(self.cells):
            if cell == EMPTY:
                yield Point(index % self.size, self.size - 1 - index // self.size)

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


@lru_cache(maxsize=4096)
def _ray(size: int, point: Point, direction: tuple[int, int]) -> slice:
    length = 0
    while point.shifted(direction, length + 1).is_on(size):
        length += 1
    step = direction[0] - direction[1] * size
    start = (size - 1 - point.row) * size + point.column + step
    stop = start + length * step
    return slice(start, stop if stop >= 0 else None, step) if length else slice(0)
