"""What to play when it is the bot's turn, openings included."""

from gomoku_async.cli.player.bot.engine import Engine
from gomoku_async.client import Match
from gomoku_async.rules import PASS, Choice, Opening, Point
from gomoku_async.rules.openings import OPENER_STONES, objection


def steps(engine: Engine, match: Match, seconds: float) -> list[str]:
    """Choices and points, to be played one after another."""
    if match.choices:
        return _choice(engine.swap2(match, seconds), match.choices)
    if Opening(match.opening).swaps and not match.moves:
        stones = engine.swap2(match, seconds)
        if stones and len(stones) == OPENER_STONES:
            return stones
    if not match.free_points:
        return [PASS]
    return [_within_the_opening(match, engine.move(match, seconds))]


def _choice(stones: list[str] | None, choices: list[str]) -> list[str]:
    match stones:
        case []:
            return [Choice.BLACK]
        case [stone]:
            return [Choice.WHITE, stone]
        case [first, second] if Choice.PLACE_TWO in choices:
            return [Choice.PLACE_TWO, first, second]
    return [Choice.WHITE]


def _within_the_opening(match: Match, move: str) -> str:
    """The protocol can't tell an engine of the Pro openings, so its stone goes to the nearest legal point."""

    def is_allowed(point: Point) -> bool:
        return not objection(Opening(match.opening), match.size, len(match.moves), point)

    if move == PASS or is_allowed(wanted := Point.parse(move, match.size)):
        return move
    allowed = filter(is_allowed, (Point.parse(point, match.size) for point in match.free_points))
    return str(min(allowed, key=lambda to: (to.column - wanted.column) ** 2 + (to.row - wanted.row) ** 2))
