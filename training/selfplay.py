"""Plays the engine against itself from random openings: python -m training.selfplay --help"""

from itertools import cycle
from pathlib import Path
from random import Random

import click

from gomoku_async.engine.limits import Limits
from gomoku_async.engine.scores import WIN
from gomoku_async.engine.searcher import WEIGHTS, Searcher
from gomoku_async.rules import Color, Point, Rule
from training import games
from training.games import SIZE

_LOPSIDED = 350
_LONGEST = 130
_TABLE_BITS = 17


def random_opening(random, size=SIZE):
    """Two to nine stones in a cluster, anywhere on the board."""
    centre = [random.triangular(0, size - 1) for _ in range(2)]
    spread, stones, points = random.uniform(1.2, 2.8), random.randint(2, 9), []
    while len(points) < stones:
        point = Point(*(round(random.gauss(middle, spread)) for middle in centre))
        if point.is_on(size) and point not in points:
            points.append(point)
    return points


def opening_score(searcher, points, nodes):
    searcher.set_up(Rule.FREESTYLE, SIZE, zip(points, cycle(Color)))
    searcher.forget(_TABLE_BITS)
    return searcher.think(list(Color)[len(points) % 2], Limits(nodes=nodes, wants_score=True)).score


def play(searcher, random, nodes):
    opening = random_opening(random)
    while abs(opening_score(searcher, opening, nodes // 4)) > _LOPSIDED:
        opening = random_opening(random)
    game = [(point, games.UNSEARCHED) for point in opening]
    while len(game) < _LONGEST:
        color = list(Color)[len(game) % 2]
        thought = searcher.think(color, Limits(nodes=nodes, wants_score=True))
        game.append((thought.point, games.pack_score(thought.score)))
        if abs(thought.score) >= WIN - 5:
            break
        searcher.place(thought.point, color)
    return game


@click.command()
@click.argument("output", type=click.Path(path_type=Path))
@click.option("--games", "count", default=2000, show_default=True)
@click.option("--nodes", default=5000, show_default=True, help="Nodes searched for each move.")
@click.option("--seed", default=1, show_default=True)
@click.option("--weights", type=click.Path(exists=True, path_type=Path), default=WEIGHTS)
def main(output, count, nodes, seed, weights):
    searcher, random = Searcher(weights), Random(seed)
    games.save(output, [play(searcher, random, nodes) for _ in range(count)])


if __name__ == "__main__":
    main()
