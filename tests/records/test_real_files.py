import json

from gomoku_async.records.reading import read_games
from gomoku_async.rules import Rule


def _rows(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_every_real_file_gives_its_moves_in_order(records_dir):
    rows = _rows(records_dir / "files.jsonl")
    assert rows
    for row in rows:
        games = read_games((records_dir / "files" / row["file"]).read_bytes())
        assert [list(game.moves) for game in games] == row["games"], row["file"]


def test_a_gomocup_trailer_gives_the_rule(records_dir):
    files = list((records_dir / "files").glob("gomocup-*.psq"))
    assert files
    for file in files:
        assert read_games(file.read_bytes())[0].rule == file.name.split("-")[1]


def test_playok_results_go_to_the_right_colour(records_dir):
    known = {
        tuple(row["moves"]): row["result"] for row in _rows(records_dir / "games.jsonl") if "swap2" in row
    }
    games = read_games((records_dir / "files" / "playok.txt").read_bytes())
    found = {game.moves: game.outcome.winner or "draw" for game in games if game.moves in known}
    assert known
    assert found == known


def test_real_games_end_as_their_records_say(records_dir):
    decided = [row for row in _rows(records_dir / "games.jsonl") if row["ends_by"] != "other"]
    assert decided
    for row in decided:
        (game,) = read_games(" ".join(row["moves"]).encode(), Rule(row["rule"]))
        if "foul_move_omitted" in row["tags"]:
            assert game.outcome is None
        else:
            assert (game.outcome.winner or "draw") == row["result"]
            assert game.outcome.reason == row["ends_by"].replace("full", "full_board")
