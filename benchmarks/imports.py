"""How long an import takes as the file grows, and how long other players' moves take meanwhile."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from gomoku_async.client import Client
from gomoku_async.records.reading import MAX_GAMES
from gomoku_async.records.writing import RecordFormat, write_game
from tests.records.games import random_game
from tests.support.servers import NO_SEARCH, Embedded

_PAUSE_SECONDS = 0.05


def seconds_for(call, *arguments, **options):
    started = time.perf_counter()
    call(*arguments, **options)
    return time.perf_counter() - started


def moves_until(is_done, player):
    seconds = []
    while not seconds or not is_done():
        match = player.new_match(color="black")
        seconds.append(seconds_for(player.move, match, "h8"))
        time.sleep(_PAUSE_SECONDS)
    return seconds


def main():
    games = (random_game(seed) for seed in range(10 * MAX_GAMES))
    records = [write_game(game, RecordFormat.SGF) for game in games if len(game.moves) >= 60][:MAX_GAMES]
    with tempfile.TemporaryDirectory() as folder, Embedded(Path(folder), **NO_SEARCH) as server:
        importer, other = Client(server.url, ""), Client(server.url, "")
        other.new_player()
        print("games     KB  read s  saved s  a move meanwhile, ms: median, slowest")
        for count in MAX_GAMES // 4, MAX_GAMES // 2, MAX_GAMES:
            importer.new_player()
            file = b"".join(records[:count])
            with ThreadPoolExecutor() as pool:
                read = pool.submit(seconds_for, importer.import_games, file)
                moves = moves_until(read.done, other)
                saved = pool.submit(seconds_for, importer.import_games, file, save=True)
                moves += moves_until(saved.done, other)
            print(
                f"{count:5} {len(file) // 1024:6} {read.result():7.1f} {saved.result():8.1f}"
                f"  {1000 * median(moves):.0f}, {1000 * max(moves):.0f}"
            )


if __name__ == "__main__":
    main()
