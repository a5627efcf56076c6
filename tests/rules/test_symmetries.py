"""Turning or mirroring a game changes nothing but the names of its points."""

import itertools
import random

import pytest

from gomoku_async.rules import Point, Position, Refusal, Rule
from tests.rules.diagrams import set_up

SYMMETRIES = list(itertools.product([False, True], repeat=3))


def image(point, symmetry, size):
    swap, flip_columns, flip_rows = symmetry
    column, row = reversed(point) if swap else point
    return Point(size - 1 - column if flip_columns else column, size - 1 - row if flip_rows else row)


def shuffled_patch(chance, size, side):
    """Stones crowded into a square, often at an edge, make the runs that the rules differ on."""
    left, bottom = (chance.choice([0, (size - side) // 2, size - side]) for _ in range(2))
    points = [Point(left + column, bottom + row) for column in range(side) for row in range(side)]
    return chance.sample(points, len(points))


def verdicts(rule, size, points):
    position, told = Position.start(rule, size), []
    for point in points:
        try:
            position = position.play(str(point))
            told.append(position.ending and (position.ending.reason, position.ending.winner))
        except Refusal as refusal:
            told.append(refusal.foul or refusal.code)
    return told


@pytest.mark.parametrize("rule", Rule)
def test_every_move_gets_the_same_verdict_in_all_eight_orientations(rule):
    chance = random.Random(1)
    seen = set()
    for _ in range(25):
        size = 15 if rule is Rule.RENJU else chance.randint(9, 20)
        points = shuffled_patch(chance, size, side=9)
        plain, *turned = (
            verdicts(rule, size, [image(point, symmetry, size) for point in points])
            for symmetry in SYMMETRIES
        )
        assert turned == [plain] * 7
        seen.update(plain)
    assert {("five", "black"), ("five", "white")} <= seen


def test_fouls_turn_with_the_board():
    chance = random.Random(2)
    fouls_seen = 0
    for _ in range(40):
        points = shuffled_patch(chance, 15, side=8)
        fouls = set_up(Rule.RENJU, map(str, points[:22]), map(str, points[22:28])).forbidden
        for symmetry in SYMMETRIES:
            turned = [str(image(point, symmetry, 15)) for point in points]
            found = set_up(Rule.RENJU, turned[:22], turned[22:28]).forbidden
            assert set(found) == {image(point, symmetry, 15) for point in fouls}
        fouls_seen += len(fouls)
    assert fouls_seen > 100
