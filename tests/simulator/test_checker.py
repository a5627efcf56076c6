"""A checker that passes everything proves nothing, so each violation is planted in a sound history."""

from typing import get_args

import msgspec
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from gomoku_async.cli import main
from gomoku_async.rules import Position, Rule
from gomoku_async.simulator.checks.checker import check
from gomoku_async.simulator.checks.violations import Kind
from gomoku_async.simulator.history import (
    History,
    MatchHistory,
    Move,
    Outcome,
    Pairing,
    Plan,
    Sighting,
    StoredMatch,
    StoredTournament,
    StoredTurn,
    TournamentHistory,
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


YAMAGUCHI = "0 h8, 0 h9, 0 i9, 0 declare 2, 1 choice black, 0 g7, 1 propose f6 j9, 0 pick j9, 0 a1, 1 b1"


def played(players, turns="", *, winner=None, black=0, rule=Rule.RENJU, **stored):
    """Each turn is a seat, its kind unless it is a move, and its point."""
    position, moves, stored_turns = Position.start(rule, 15), [], []
    for before, turn in enumerate(filter(None, turns.split(", "))):
        seat, *words = turn.split()
        kind, point = (words[0], " ".join(words[1:])) if words[1:] else ("move", words[0])
        position = position.play(point) if kind in ("move", "pick") else position
        moves.append(Move(int(seat), before, point, kind=kind))
        stored_turns.append(StoredTurn(before + 1, kind, int(seat), point, position.board.cells))
    players = players.split()
    colors = ["black" if seat % 2 == black else "white" for seat in range(len(players))]
    outcome = Outcome("win", colors[players.index(winner)], "resignation") if winner else None
    state = len(moves), list(position.moves), position.board.cells, outcome, stored_turns
    match = StoredMatch(rule, 15, players, None, *state, colors=colors, **stored)
    return MatchHistory(set(enumerate(players)), moves, stored=match)


def sound_events():
    """A renju opening, a team match, a series of two games, and a Swiss in the second of three rounds."""
    matches = {
        "opening": played("ada bo", YAMAGUCHI, black=1, opening="yamaguchi"),
        "teams": played("ada bo chen dara", "1 a1, 0 b1, 3 c1, 2 d1, 1 e1", black=1),
        "game 1": replace(played("ada bo", winner="bo", rematch="game 2", score=[0, 1]), series="goes_on"),
        "game 2": replace(played("ada bo", winner="bo", black=1, score=[0, 2]), series="last"),
        "round 1": played("bo ada", winner="ada"),
        "round 2": played("ada chen"),
    }
    rounds = [
        [Pairing(("ada", "bo"), ("round 1",)), Pairing(("chen",))],
        [Pairing(("ada", "chen"), ("round 2",)), Pairing(("bo",))],
    ]
    scores, points = {"round 1": [1, 0], "round 2": None}, {"ada": 1, "bo": 1, "chen": 1}
    stored = StoredTournament(False, rounds, scores, points)
    swiss = TournamentHistory(3, set(points), {(1, rounds[0][0]), (2, rounds[1][1])}, stored)
    return History(seed=1, recovered_at=RECOVERED_AT, matches=matches, tournaments={"t": swiss})


def opening_with(right, wrong):
    damaged = played("ada bo", YAMAGUCHI.replace(right, wrong), black=1, opening="yamaguchi")
    return lambda matches, _: matches.update(opening=damaged)


def end_round_two(matches, swiss):
    matches["round 2"] = played("ada chen", winner="chen")
    swiss.stored.scores["round 2"], swiss.stored.points["chen"] = [0, 1], 2


def give_a_second_bye(_, swiss):
    swiss.stored.rounds[0].append(Pairing(("ada",)))
    swiss.stored.points["ada"] += 1


def repeat_round_one(_, swiss):
    swiss.stored.rounds.append(swiss.stored.rounds[0])
    swiss.stored.points.update(ada=2, chen=2)


EVENT_DAMAGE = [
    ("bad_replay", opening_with("0 i9", "0 k9")),
    ("bad_replay", opening_with("declare 2", "declare 3")),
    ("bad_replay", opening_with("0 declare 2, ", "")),
    ("bad_replay", opening_with("choice black", "choice white")),
    ("bad_replay", opening_with("pick j9", "pick j10")),
    ("bad_replay", opening_with("0 pick", "1 pick")),
    ("bad_replay", lambda matches, _: matches["opening"].stored.colors.reverse()),
    ("bad_replay", lambda matches, _: matches.update(teams=played("a b c d", "0 a1, 1 b1, 0 c1"))),
    ("lost_move", lambda matches, _: matches["opening"].moves.append(Move(0, 3, "3", kind="declare"))),
    ("doubled_move", lambda matches, _: matches["opening"].moves.pop(6)),
    ("broken_series", lambda matches, _: setattr(matches["game 2"], "series", "goes_on")),
    ("broken_series", lambda matches, _: setattr(matches["game 1"], "series", "last")),
    ("broken_series", lambda matches, _: matches.pop("game 2")),
    ("doubled_match", lambda matches, _: matches.update(twin=replace(played("ada bo"), seated=set()))),
    ("wrong_score", lambda matches, _: setattr(matches["game 2"].stored, "score", [0, 3])),
    ("wrong_score", lambda _, swiss: swiss.stored.scores["round 1"].reverse()),
    ("wrong_score", lambda _, swiss: swiss.stored.points.update(ada=2)),
    ("lost_match", lambda matches, _: matches.pop("round 2")),
    ("lost_tournament", lambda _, swiss: setattr(swiss, "stored", None)),
    ("doubled_tournament", lambda _, swiss: setattr(swiss, "round_count", 0)),
    ("lost_entrant", lambda _, swiss: swiss.entrants.add("dara")),
    ("doubled_entrant", give_a_second_bye),
    ("paired_twice", lambda _, swiss: swiss.sightings.add((2, Pairing(("ada", "chen"), ("other",))))),
    ("paired_twice", lambda _, swiss: setattr(swiss, "round_count", 1)),
    ("paired_twice", repeat_round_one),
    ("unpaired", end_round_two),
]


def test_a_sound_history_has_no_violation():
    assert check(sound_history()) == check(sound_events()) == []


@pytest.mark.parametrize(("kind", "damage"), EVENT_DAMAGE, ids=[kind for kind, _ in EVENT_DAMAGE])
def test_damage_to_an_opening_a_team_a_series_or_a_swiss_is_found_as_its_kind_alone(kind, damage):
    history = sound_events()
    damage(history.matches, history.tournaments["t"])
    assert {violation.kind for violation in check(history)} == {kind}


@pytest.mark.parametrize(("kind", "damage"), DAMAGE, ids=[kind for kind, _ in DAMAGE])
def test_each_kind_of_damage_is_found_as_that_kind_alone(kind, damage):
    history = sound_history()
    damage(history.matches["m"])
    assert [(violation.kind, violation.match) for violation in check(history)] == [(kind, "m")]


def test_no_kind_of_violation_goes_untested():
    assert {kind for kind, _ in DAMAGE + EVENT_DAMAGE} | {"bad_answer"} == set(get_args(Kind))


def test_a_history_of_the_first_release_is_still_checked(tmp_path):
    stored = {"rule": "freestyle", "size": 9, "players": ["ada", "bo"], "computer_seat": None, "turn": 1}
    turn = {"number": 1, "kind": "move", "seat": 1, "point": "a1", "cells": cells("a1")}
    stored |= {"moves": ["a1"], "cells": cells("a1"), "outcome": None, "turns": [turn]}
    moves = [{"seat": 1, "expected_turn": 0, "point": "a1", "refusal": None}]
    match = {"seated": [[0, "ada"]], "moves": moves, "plans": [], "sightings": [], "waits": []}
    history = {"seed": 1, "recovered_at": 5, "matches": {"m": match | {"stored": stored}}, "surprises": []}
    (tmp_path / "history.json").write_bytes(msgspec.json.encode(history))
    result = CliRunner().invoke(main, ["simulate", "--check", str(tmp_path / "history.json")])
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "No violation.")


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
