import pytest

from gomoku_async.rules import Color, Position, Refusal, Rule
from tests.rules.diagrams import read

FIVE_STONES = ["h8", "a1", "j10", "a15", "f11"]

DOUBLE_THREE = """
    . . x .
    . . x .
    x x * .
"""
FOUR_AND_THREE = """
    . . . x
    . . . x
    x x x *
"""
ONE_THREE_IS_BLOCKED = """
    . . . x
    . . . x
    o x x *
"""
ONE_THREE_LACKS_ROOM = """
    . . . . x . .
    . . . . x . .
    o . x x * . o
"""
ONE_THREE_LEADS_ONLY_TO_SIX = """
    . . . . . x . . .
    . . . . . x . . .
    x . . x x * . . x
"""
ONE_THREE_NEEDS_A_FOUL = """
    . . x .
    . . x .
    . . x x
    . . x x
    x x . *
    . . x .
"""
FIVE_AND_SIX = """
    . . x . . .
    . . x . . .
    x x * x x x
    . . x . . .
    . . x . . .
"""


def foul_of(diagram, to_move=Color.BLACK):
    position, point = read(diagram, Rule.RENJU, to_move=to_move)
    is_listed = point in map(str, position.forbidden)
    try:
        position.play(point)
    except Refusal as refusal:
        assert refusal.code == "forbidden_move"
        assert is_listed
        return refusal.foul
    assert not is_listed
    return None


@pytest.mark.parametrize("diagram", ["x . x * x . x", "x x . * x . x x", "x x x . * . x x x"])
def test_two_fours_may_share_a_line(diagram):
    assert foul_of(diagram) == "double_four"


def test_six_is_a_foul():
    assert foul_of("x x * x x x") == "overline"


def test_two_threes_are_a_foul():
    assert foul_of(DOUBLE_THREE) == "double_three"


@pytest.mark.parametrize("diagram", [". x x * x .", FOUR_AND_THREE])
def test_one_four_is_legal_even_when_straight_or_with_a_three(diagram):
    assert foul_of(diagram) is None


@pytest.mark.parametrize(
    "diagram",
    [ONE_THREE_IS_BLOCKED, ONE_THREE_LACKS_ROOM, ONE_THREE_LEADS_ONLY_TO_SIX, ONE_THREE_NEEDS_A_FOUL],
)
def test_a_three_that_cannot_become_a_straight_four_does_not_count(diagram):
    assert foul_of(diagram) is None


def test_exactly_five_wins_whatever_else_it_makes():
    position, point = read(FIVE_AND_SIX, Rule.RENJU)
    assert position.play(point).ending.winner is Color.BLACK


def test_white_has_no_fouls():
    assert foul_of(DOUBLE_THREE.replace("x", "o"), to_move=Color.WHITE) is None


def test_only_two_passes_in_a_row_draw():
    position = Position.start(Rule.RENJU, 15).play_all([*FIVE_STONES, "pass", "o1", "pass"])
    assert position.ending is None
    assert position.play(" Pass ").ending.reason == "passes"


@pytest.mark.parametrize(("rule", "stones"), [(Rule.RENJU, 4), (Rule.FREESTYLE, 5)])
def test_a_pass_needs_renju_and_five_stones(rule, stones):
    with pytest.raises(Refusal) as refused:
        Position.start(rule, 15).play_all([*FIVE_STONES[:stones], "pass"])
    assert refused.value.code == "not_allowed"
