"""Seeded and recorded games, and the players and matches that play them."""

import json
import random
from dataclasses import dataclass
from functools import partial

from benchmarks.service.wire import share_out
from gomoku_async.rules import Point, Position, Rule

_SIZE = 15
_MOVES = 41


def new_games(count, seed=1):
    """Freestyle on 15×15. Each has 41 moves near the middle, the last of which makes five for Black."""
    dice, games = random.Random(seed), []
    middle = [str(Point(column, row)) for column in range(3, 12) for row in range(3, 12)]
    while len(games) < count:
        row = dice.randrange(4, 13)
        five = [f"{column}{row}" for column in "fgijh"]
        game = dice.sample([point for point in middle if point not in five], _MOVES - len(five))
        for place, point in zip(range(_MOVES - 2 * len(five) + 1, _MOVES, 2), five, strict=True):
            game.insert(place, point)
        if _ends_with_its_last_move(game):
            games.append(game)
    return games


def recorded_games(lines, count):
    """The first that are freestyle on 15×15, and are played to the end."""
    records = (json.loads(line) for line in lines if line.strip())
    fitting = (each["moves"] for each in records if (each["rule"], each["size"]) == ("freestyle", _SIZE))
    return [game for game in fitting if _ends_with_its_last_move(game)][:count]


def _ends_with_its_last_move(game):
    position = Position.start(Rule.FREESTYLE, _SIZE)
    for point in game:
        if position.ending:
            return False
        position = position.play(point)
    return position.ending is not None


@dataclass
class Table:
    """A match with the default clock, and its players' tokens, Black's first."""

    match_id: str
    tokens: list[str]
    game: list[str]
    turn: int = 0

    async def move(self, wire):
        turn, self.turn = self.turn, self.turn + 1
        path = f"/matches/{self.match_id}/moves"
        await wire.send("POST", path, self.tokens[turn % 2], point=self.game[turn], expected_turn=turn)

    async def play_out(self, wire):
        while self.turn < len(self.game):
            await self.move(wire)


async def new_player(wire):
    return (await wire.ask("POST", "/players"))["token"]


async def lay_table(wire, game, **settings):
    black, white = await new_player(wire), await new_player(wire)
    match = await wire.ask("POST", "/matches", black, color="black", **settings)
    await wire.send("POST", f"/matches/{match['id']}/join", white, invite=match["invite"]["token"])
    return Table(match["id"], [black, white], game)


async def lay_tables(url, games, **settings):
    return await share_out(url, partial(lay_table, **settings), games)
