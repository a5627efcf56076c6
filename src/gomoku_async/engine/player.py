"""What the service asks of the computer. The same position, level and seed always get the same answer."""

from random import Random

from gomoku_async.engine import plain
from gomoku_async.play.levels import Level
from gomoku_async.rules import Choice, Color, Position


def choose_move(position: Position, level: Level, seed: int, *, colors_settled: bool = True) -> str:
    """A point or, in renju, a pass. Until colours are settled it aims for a level position, not a win."""
    random = _random(position, seed)
    if not colors_settled:
        return str(random.choice(plain.nearby_points(position, reach=3)))
    if level is Level.BEGINNER:
        return plain.beginner_move(position, random)
    return plain.easy_move(position, random)


def choose_side(position: Position, choices: tuple[Choice, ...], level: Level, seed: int) -> Choice:
    black, white = (plain.prospects(position, color) for color in Color)
    # White plays next, which is worth about as much as Black's extra stone.
    return Choice.BLACK if black > 2 * white else Choice.WHITE


def accepts_draw(position: Position, color: Color, level: Level, seed: int) -> bool:
    """`color` is the computer's own, whoever is to move."""
    return not plain.has_room_for_five(position, color)


def _random(position: Position, seed: int) -> Random:
    return Random(f"{seed} {position.board.cells}")
