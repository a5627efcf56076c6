"""A checker that passes everything proves nothing, so each violation is planted in a sound history."""

from typing import get_args

import msgspec
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from gomoku_async.cli import main
from gomoku_async.rules import Position, Rule
from gomoku_async.simulator.checker import Kind, check
from gomoku_async.simulator.history import (
    History,
    MatchHistory,
    Move,
    Outcome,
    Plan,
    Sighting,
    StoredMatch,
    StoredTurn,
    Wait,
    fingerprint,
)

RECOVERED_AT = 1000
RESIGNED = Outcome("win", "black", "resignation")


def cells(moves):
    return Position.start(Rule.FREESTYLE, 9).play_all(moves.split()).board.cells


def sound_history():
    """Bo's plan answers a1, Ada takes c1 back and plays d1, and Bo is told after an outage."""
    turns = [
        StoredTurn(1, "move", 0, "a1", cells("a1")),
        StoredTurn(2, "move", 1, "b1", cells("a1 b1")),
        StoredTurn(3, "move", 0, "c1", cells("a1 b1 c1")),
        StoredTurn(4, "takeback", 0, None, cells("a1 b1")),
        StoredTurn(5, "move", 0, "d1", cells("a1 b1 d1")),
    ]
    stored = StoredMatch(
        Rule.FREESTYLE, 9, ["ada", "bo"], None, 5, ["a1", "b1", "d1"], turns[-1].cells, None, turns
    )
    moves = [Move(0, 0, "a1"), Move(0, 0, "a1"), Move(0, 2, "c1"), Move(0, 4, "d1")]
    match = MatchHistory(
        seated={(0, "ada"), (1, "bo")},
        moves=[*moves, Move(0, 4, "e1", "stale_turn")],
        plans=[Plan(1, 0, "a1", "b1")],
        sightings={Sighting(turn.number, fingerprint(turn.cells)) for turn in turns},
        waits=[Wait(5, since=0, told="push", told_at=RECOVERED_AT + 60)],
        stored=stored,
    )
    return History(seed=1, recovered_at=RECOVERED_AT, matches={"m": match})


def change_turn(match, number, **changes):
    match.stored.turns[number - 1] = replace(match.stored.turns[number - 1], **changes)


DAMAGE = [
    ("lost_match", lambda match: setattr(match, "stored", None)),
    ("doubled_match", lambda match: match.seated.clear()),
    ("lost_seat", lambda match: match.seated.add((1, "chen"))),
    ("lost_move", lambda match: match.moves.append(Move(1, 5, "e5"))),
    ("lost_move", lambda match: match.moves.append(Move(0, 4, "e1"))),
    ("doubled_move", lambda match: match.moves.remove(Move(0, 4, "d1"))),
    ("refused_move_stored", lambda match: match.moves.append(Move(0, 4, "d1", "stale_turn"))),
    ("lost_plan", lambda match: match.plans.append(Plan(1, 4, "d1", "e5"))),
    ("out_of_order", lambda match: setattr(match.stored, "turn", 6)),
    ("bad_replay", lambda match: (change_turn(match, 3, cells=cells("a1 b1 c2")), match.sightings.clear())),
    ("bad_replay", lambda match: change_turn(match, 4, seat=1)),
    ("bad_replay", lambda match: match.stored.moves.pop()),
    ("bad_replay", lambda match: setattr(match.stored, "outcome", Outcome("win", "black", "five"))),
    ("false_snapshot", lambda match: match.sightings.add(Sighting(5, fingerprint(cells("a1 b1 e1"))))),
    (
        "two_outcomes",
        lambda match: match.sightings.add(Sighting(5, fingerprint(cells("a1 b1 d1")), RESIGNED)),
    ),
    ("untold", lambda match: match.waits.append(Wait(5, since=0))),
    ("untold", lambda match: match.waits.append(Wait(2, 0, "push", told_at=RECOVERED_AT + 61))),
]


def test_a_sound_history_has_no_violation():
    assert check(sound_history()) == []


@pytest.mark.parametrize(("kind", "damage"), DAMAGE, ids=[kind for kind, _ in DAMAGE])
def test_each_kind_of_damage_is_found_as_that_kind_alone(kind, damage):
    history = sound_history()
    damage(history.matches["m"])
    assert [(violation.kind, violation.match) for violation in check(history)] == [(kind, "m")]


def test_no_kind_of_violation_goes_untested():
    assert {kind for kind, _ in DAMAGE} | {"bad_answer"} == set(get_args(Kind))


def test_the_command_checks_a_kept_history_and_fails_on_a_bad_answer(tmp_path):
    def run_check():
        (tmp_path / "history.json").write_bytes(msgspec.json.encode(history))
        result = CliRunner().invoke(main, ["simulate", "--check", str(tmp_path / "history.json")])
        return result.exit_code, result.output.split("\n\n")[-1]

    history = sound_history()
    assert run_check() == (0, "No violation.\n")
    history.surprises.append("POST /matches answered 500.")
    assert run_check() == (1, "bad_answer: POST /matches answered 500.\nViolations: 1\n")


def test_a_run_that_cannot_start_leaves_a_kept_history_alone(tmp_path):
    kept = tmp_path / "history.json"
    kept.write_text("an earlier run")
    result = CliRunner().invoke(main, ["simulate", "--history", str(kept), "ftp://nowhere"])
    assert (result.exit_code, kept.read_text()) == (2, "an earlier run")
