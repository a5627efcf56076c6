"""Keys that are the same for a position, or a move in it, however the board is turned or mirrored."""

from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import blake2b

from gomoku_async.rules import PASS, Point, Rule
from gomoku_async.rules.symmetry import oriented

# How many of a game's first moves are counted. Later positions are hardly ever met twice.
DEPTH = 40

_PASS_KEY = -1
_WAYS = range(8)


class Shape:
    """A position in all eight orientations, each as a number with two bits for every point."""

    def __init__(self, rule: Rule, size: int) -> None:
        self._rule, self._size, self._played = rule, size, 0
        self._places = _places(size)
        self._boards, self._least = [0 for _ in _WAYS], 0

    def play(self, move: str) -> None:
        if move != PASS:
            stone, places = 1 + self._played % 2, self._places[move]
            self._boards = [board | stone << 2 * places[way] for way, board in enumerate(self._boards)]
            self._least = min(self._boards)
        self._played += 1

    def key(self) -> int:
        """It is stored, so it must never change."""
        text = f"{self._rule} {self._size} {self._played % 2} {self._least:x}"
        return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)

    def move_key(self, move: str) -> int:
        if move == PASS:
            return _PASS_KEY
        places = self._places[move]
        return min([places[way] for way, board in enumerate(self._boards) if board == self._least])

    def moves_by_key(self) -> dict[int, list[str]]:
        """Of moves that come to the same, the highest and then the rightmost is first, as in books."""
        moves = {_PASS_KEY: [PASS]}
        for move in reversed(self._places):
            moves.setdefault(self.move_key(move), []).append(move)
        return moves


def keys_along(rule: Rule, size: int, moves: Sequence[str], set_up: int) -> Iterator[tuple[int, int]]:
    """Each position's key, and that of the move from it. Nobody played the first `set_up` moves."""
    shape = Shape(rule, size)
    for number, move in enumerate(moves[:DEPTH]):
        if number >= set_up:
            yield shape.key(), shape.move_key(move)
        shape.play(move)


@cache
def _places(size: int) -> dict[str, tuple[int, ...]]:
    """By point, the number of the point that it lands on in each orientation."""
    points = [str(Point(column, row)) for row in range(size) for column in range(size)]
    numbers = {point: number for number, point in enumerate(points)}
    images = [oriented(points, size, way) for way in _WAYS]
    return {point: tuple(numbers[image[number]] for image in images) for point, number in numbers.items()}
