"""A table's players hold a Swiss tournament among themselves."""

import asyncio
import time
from collections.abc import Sequence
from random import Random

from gomoku_async.simulator import picks
from gomoku_async.simulator.answers import Round, Tournament
from gomoku_async.simulator.game import Game
from gomoku_async.simulator.history import TournamentHistory
from gomoku_async.simulator.player import Player
from gomoku_async.simulator.run import Run

# Four to six players can always be paired for so many without a repeat.
_ROUNDS = 3


async def hold(players: Sequence[Player], most_turns: int, random: Random, run: Run) -> None:
    """The first player organises it. Everyone joins at once, and every button is pressed twice."""
    organiser, entrants = players[0], {each.id: each for each in players[-random.randint(4, 6) :]}
    settings = {"name": "Simulated Swiss", "format": "swiss", "round_count": _ROUNDS, **picks.terms(random)}
    tournament = await organiser.create("/tournaments", Tournament, **settings)
    record = run.history.tournaments[tournament.id] = TournamentHistory(_ROUNDS)

    async def press(player: Player, action: str, **body: object) -> None:
        path = f"/tournaments/{tournament.id}/{action}"
        taps = [player.ask("POST", path, Tournament, (), **body) for _ in range(2)]
        for answer in await asyncio.gather(*taps):
            run.saw_rounds(answer)

    invite = tournament.invite and tournament.invite.token
    await asyncio.gather(*(press(player, "join", invite=invite) for player in entrants.values()))
    record.entrants.update(entrants)
    await press(organiser, "start")
    number = 1
    while round_ := await _paired(number, tournament.id, organiser, run):
        games = []
        async with asyncio.TaskGroup() as tasks:
            for pairing in (pair.pairing for pair in round_.pairings):
                for match_id in filter(None, pairing.matches):
                    paired = [entrants[each] for each in pairing.players]
                    # With a generator of its own, since the matches would draw from one in a varying order.
                    playing = _play(match_id, paired, most_turns, Random(random.random()), run)
                    games.append(tasks.create_task(playing))
        if not all(game.result() for game in games):
            return
        number += 1


async def _paired(number: int, tournament_id: str, organiser: Player, run: Run) -> Round | None:
    """None if the tournament has ended instead, or neither has happened by the end of the run."""
    began, pause = time.time(), 0.2
    while not run.is_too_late_to_tell(began):
        await asyncio.sleep(pause)
        pause = min(2 * pause, 2)
        tournament = await organiser.ask("GET", f"/tournaments/{tournament_id}", Tournament)
        run.saw_rounds(tournament)
        if tournament.status == "finished" or len(tournament.rounds) >= number:
            return next(iter(tournament.rounds[number - 1 :]), None)
    return None


async def _play(match_id: str, players: Sequence[Player], most_turns: int, random: Random, run: Run) -> bool:
    game = await Game.open(match_id, players, random, run)
    return await game.play(random.randrange(most_turns))
