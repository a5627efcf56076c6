"""Six players, each in one match at a time, so that every notification belongs to one known turn."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import cycle, islice
from random import Random

from gomoku_async.simulator import picks, swiss
from gomoku_async.simulator.answers import Match
from gomoku_async.simulator.game import Game
from gomoku_async.simulator.player import Player
from gomoku_async.simulator.run import Run
from gomoku_async.simulator.servers import CannotSimulate, Surprise

SignUp = Callable[[str], Awaitable[Player]]

_NAMES = ("Ada", "Bo", "Chen", "Dara", "Emil", "Femi")
_SHARE_OF_REMATCHES = 0.3
# A game is resigned at a random turn below this, unless it has ended. A short run needs short games.
_MOST_TURNS_AT_FIRST, _MOST_TURNS = 24, 200


class Table:
    def __init__(self, number: int, sign_up: SignUp, run: Run) -> None:
        # Those who have left the table too.
        self.everyone: list[Player] = []
        self._players: dict[str, Player] = {}
        self._number = number
        self._sign_up = sign_up
        self._random = Random(f"{run.history.seed}/{number}")
        self._run = run
        self._most_turns = _MOST_TURNS_AT_FIRST

    async def seat(self) -> None:
        """A player who has had their day's mails makes way, so that mail is sent all through a long run."""
        for name in _NAMES:
            if name not in self._players or self._players[name].is_out_of_mail:
                self._players[name] = await self._sign_up(f"Simulated {name} {self._number + 1}")
                self.everyone.append(self._players[name])

    async def play(self) -> None:
        """Returns once the run is ending. Tables begin with different events, so a short run has them all."""
        events = [self._two_players, self._series, self._swiss, self._teams, self._computer]
        try:
            for event in islice(cycle(events), self._number, None):
                if self._run.is_ending:
                    break
                await self.seat()
                await event()
                self._most_turns = _MOST_TURNS
        except* CannotSimulate:
            raise
        except* Exception as stopped:
            # Whatever stops a table, the other tables and the history go on.
            said = (str(each) if isinstance(each, Surprise) else repr(each) for each in stopped.exceptions)
            self._run.history.surprises += said

    async def _two_players(self) -> None:
        await self._with_rematches(await self._invite())

    async def _teams(self) -> None:
        await self._with_rematches(await self._invite(team_size=self._random.choice([2, 3])))

    async def _computer(self) -> None:
        await (await self._against_the_computer()).play(self._random.randrange(self._most_turns))

    async def _swiss(self) -> None:
        await swiss.hold(self._shuffled(), self._most_turns, self._random, self._run)

    async def _series(self) -> None:
        starts: list[Callable[..., Awaitable[Game]]] = [
            self._invite,
            partial(self._invite, team_size=2),
            self._against_the_computer,
        ]
        (start,) = self._random.choices(starts, [4, 1, 1])
        game, games_left = await start(series=True), self._random.randint(2, 4)
        while True:
            record, games_left = self._run.history.of(game.match.id), games_left - 1
            record.series = record.series or "goes_on"
            end = partial(self._end_series, game) if games_left <= 0 and record.series != "last" else None
            is_over = await game.play(self._random.randrange(self._most_turns), end)
            if not is_over or game.match.rematch is None:
                return
            game = await Game.open(game.match.rematch, list(game.seats.values()), self._random, self._run)

    async def _end_series(self, game: Game) -> None:
        """The answer is this game or, if it has ended meanwhile, the next."""
        player = self._random.choice(list(game.seats.values()))
        if last := await player.act(game.match, "end-series", ()):
            self._run.history.of(last.id).series = "last"

    async def _with_rematches(self, game: Game) -> None:
        """Everyone offers at once, which must make one match."""
        players = list(game.seats.values())
        while await game.play(self._random.randrange(self._most_turns)):
            if self._random.random() > _SHARE_OF_REMATCHES:
                return
            await asyncio.gather(*(each.act(game.match, "offers", (), kind="rematch") for each in players))
            rematch = (await players[0].look(game.match.id)).rematch
            if rematch is None:
                raise Surprise(f"All players of match {game.match.id} offered a rematch, and there is none.")
            game = await Game.open(rematch, players, self._random, self._run)

    async def _invite(self, *, team_size: int = 1, series: bool = False) -> Game:
        """One more guest than there are seats, if the table has one, races for them."""
        host, *guests = self._shuffled()[: 2 * team_size + 1]
        terms = picks.terms(self._random, any_opening=team_size == 1)
        match = await self._create(host, team_size=team_size, series=series, **terms)
        seats, invite = {0: host}, match.invite and match.invite.token
        joins = [guest.act(match, "join", ["match_full"], invite=invite) for guest in guests]
        for guest, joined in zip(guests, await asyncio.gather(*joins), strict=True):
            if joined and joined.you is not None:
                seats[joined.you], match = guest, max(match, guest.sit(joined), key=lambda each: each.version)
        if len(seats) < 2 * team_size:
            raise Surprise(f"Match {match.id} has an empty seat, though enough guests had its invite.")
        return Game(match, seats, self._random, self._run)

    async def _against_the_computer(self, *, series: bool = False) -> Game:
        host, terms = self._shuffled()[0], picks.terms(self._random)
        match = await self._create(host, opponent="computer", level="beginner", series=series, **terms)
        return Game(match, {0: host}, self._random, self._run)

    async def _create(self, host: Player, **settings: object) -> Match:
        color = self._random.choice(["black", "white"])
        return host.sit(await host.create("/matches", Match, color=color, **settings))

    def _shuffled(self) -> list[Player]:
        return self._random.sample(list(self._players.values()), len(self._players))
