"""What to play: anything legal, at random. In an opening it follows the API's step, as a script would."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from gomoku_async.play.change import ActKind
from gomoku_async.rules import FREE, OPENINGS, Point, Position, Refusal, Rule
from gomoku_async.simulator.answers import Match, Step
from gomoku_async.simulator.history import Move

_BOARDS = [
    (Rule.FREESTYLE, 9),
    (Rule.FREESTYLE, 11),
    (Rule.STANDARD, 9),
    (Rule.CARO, 9),
    (Rule.CARO_FREESTYLE, 9),
    (Rule.RENJU, 15),
]
_SHARE_OF_FREE_OPENINGS = 0.3


def terms(random: Random, *, any_opening: bool = True) -> dict[str, Any]:
    is_free = not any_opening or random.random() < _SHARE_OF_FREE_OPENINGS
    opening = FREE if is_free else random.choice(list(OPENINGS))
    rule, size = random.choice([board for board in _BOARDS if OPENINGS[opening].rule in (None, board[0])])
    return {"rule": rule, "size": size, "opening": opening}


def move(match: Match, random: Random) -> Move:
    assert match.to_act is not None
    outside = match.placing.outside if match.placing else None
    kind, text = _answer(match, match.step or Step("place"), match.position, random, outside)
    return Move(match.to_act, match.turn, text, kind=kind)


def moves_in_a_row(match: Match, random: Random) -> list[Move]:
    """The present step of the opening, and those that the same player takes straight after it."""
    moves, position = [first := move(match, random)], match.position
    for step in match.next_steps_after.get(first.point, match.next_steps):
        if moves[-1].kind in ("move", "pick"):
            position = position.play(moves[-1].point)
        kind, text = _answer(match, step, position, random)
        moves.append(Move(first.seat, match.turn + len(moves), text, kind=kind))
    return moves


def point(position: Position, random: Random, within: int | None = None, outside: int | None = None) -> str:
    """`within` and `outside` give the side of a square around the centre."""
    return next(_points(position, random, within, outside))


def _answer(
    match: Match, step: Step, position: Position, random: Random, outside: int | None = None
) -> tuple[ActKind, str]:
    match step.kind:
        case "choose":
            return "choice", random.choice(match.choices)
        case "declare":
            return "declare", str(random.randint(step.least, step.most))
        case "pick":
            return "pick", random.choice(step.points)
        case "propose":
            twins = {twin for group in match.twins for twin in group[1:]}
            points = (each for each in _points(position, random) if each not in twins)
            return "propose", " ".join(sorted(next(points) for _ in range(step.count)))
    return "move", point(position, random, step.within, outside)


def _points(
    position: Position, random: Random, within: int | None = None, outside: int | None = None
) -> Iterator[str]:
    """The legal ones, in a random order that is drawn only as far as it is read."""
    size = position.board.size
    side = within or size
    edge, centre = (size - side) // 2, Point(size // 2, size // 2)
    left = list(range(side * side))
    while left:
        column, row = divmod(left.pop(random.randrange(len(left))), side)
        drawn = Point(edge + column, edge + row)
        if 2 * drawn.distance_to(centre) + 1 > (outside or 0):
            with suppress(Refusal):
                yield position.play(str(drawn)).moves[-1]
