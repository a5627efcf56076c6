import pytest

from tests.play.table import ADA, BO, Table, refused


def test_a_plan_answers_the_line_that_was_played_and_forgets_the_others():
    table = Table()
    table.plan(BO, "H8 i9 j10 k11", "a1 a2")
    table.play("h8")
    assert table.match.moves == ("h8", "i9")
    assert table.match.seats[BO].plan == (("j10", "k11"),)
    assert table.told() == [("ada", "your_turn")]


def test_saving_a_plan_shows_nowhere():
    table = Table()
    before = table.match
    table.plan(BO, "h8 i9")
    assert (table.match.without_plans(), table.told()) == (before, [])


def test_an_unplanned_move_or_a_takeback_clears_the_plan():
    table = Table()
    table.plan(BO, "h8 i9")
    table.play("a1")
    assert (table.match.to_act, table.match.seats[BO].plan) == (BO, ())
    table.plan(ADA, "h8 i9")
    table.take_back(ADA)
    assert table.match.seats[ADA].plan == ()


@pytest.mark.parametrize(
    ("lines", "code", "saying"),
    [
        (["h8 i9", "a1 a2", "h8 j10"], "invalid_request", "Lines 1 and 3 disagree"),
        (["h8 i9 j10"], "invalid_request", "Line 1"),
        (["a1 a2", "h8 h8"], "occupied", "Line 2"),
    ],
)
def test_a_bad_line_is_refused_by_name(lines, code, saying):
    with refused(code, saying):
        Table().plan(BO, *lines)


def test_two_plans_answer_each_other_and_each_player_hears_once():
    table = Table()
    table.plan(BO, "h8 a1 i8 a2")
    table.play("h8", plan=(("a1", "i8", "a2", "j8"),))
    assert table.match.moves == ("h8", "a1", "i8", "a2", "j8")
    assert table.told() == [("bo", "your_turn"), ("ada", "plan_played")]


def test_two_plans_may_play_to_the_end():
    table = Table()
    table.plan(BO, "h8 a1 i8 a2 j8 a3 k8 a4")
    table.play("h8", plan=(("a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"),))
    assert table.match.outcome.winner == "black"
    assert table.told() == [("ada", "finished"), ("bo", "finished")]
