import json

import pytest

from gomoku_async.rules import Position, Refusal, Rule
from tests.rules.diagrams import set_up


def read_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def replayed_result(game):
    *earlier, last = game["moves"]
    position = Position.start(Rule(game["rule"]), game["size"]).play_all(earlier)
    try:
        ending = position.play(last).ending
    except Refusal as refusal:
        return refusal.code
    return (ending.reason, ending.winner) if ending else "unfinished"


def recorded_result(game):
    if "last_move_is_foul" in game["tags"]:
        return "forbidden_move"
    return {"five": ("five", game["result"]), "full": ("full_board", None)}.get(game["ends_by"], "unfinished")


def fouls_of(position):
    fouls = {}
    for point in map(str, position.forbidden):
        with pytest.raises(Refusal) as refused:
            position.play(point)
        fouls[point] = refused.value.foul
    return fouls


def test_all_907_games_replay_to_their_recorded_result(records_dir):
    games = read_lines(records_dir / "games.jsonl")
    assert len(games) == 907
    assert [game["source"] for game in games if replayed_result(game) != recorded_result(game)] == []


def test_all_355_renju_set_ups_have_exactly_their_recorded_fouls(records_dir):
    cases = read_lines(records_dir / "renju-fouls.jsonl")
    assert len(cases) == 355
    for case in cases:
        assert fouls_of(set_up(Rule.RENJU, case["black"], case["white"])) == case["forbidden"], case
