"""One match from its first turn: who waits to be told, and when it is given up."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from random import Random
from typing import Self

from gomoku_async.simulator import waiting
from gomoku_async.simulator.answers import Match
from gomoku_async.simulator.player import Player
from gomoku_async.simulator.run import Run
from gomoku_async.simulator.servers import Surprise
from gomoku_async.simulator.steps import Step

_SHARE_OF_TURNS_AWAY = 0.1
_SHARE_OF_TURNS_SEEN = 0.05


class Game:
    def __init__(self, match: Match, seats: Mapping[int, Player], random: Random, run: Run) -> None:
        self.match = match
        self.seats = seats
        self._random = random
        self._run = run
        self._record = run.history.of(match.id)
        # When the request that led to this turn was first sent. Any news of the match is of its first turn.
        self._asked_at = 0.0

    @classmethod
    async def open(cls, match_id: str, players: Sequence[Player], random: Random, run: Run) -> Self:
        """A match that the server has made for these players."""
        match, by_id = await players[0].look(match_id), {player.id: player for player in players}
        holders = [seat.player.id if seat.player else "" for seat in match.seats]
        seats = {number: by_id[holder] for number, holder in enumerate(holders) if holder in by_id}
        if len(seats) < len(players):
            raise Surprise(f"Match {match_id} has no seat for one of the players whom it was made for.")
        run.history.of(match_id).seated.update((number, player.id) for number, player in seats.items())
        return cls(match, seats, random, run)

    async def play(self, most_turns: int, at_the_end: Callable[[], Awaitable[None]] | None = None) -> bool:
        """Says whether it is over. If the run is ending, it is left on a turn that waits.

        After `most_turns` the players resign, and `at_the_end` races with that."""
        for player in self.seats.values():
            await player.watch(self.match.id)
        before, anyone, turn_began = None, next(iter(self.seats.values())), time.time()
        while (to_act := (match := self.match).to_act) is not None:
            if to_act not in self.seats:
                before, self.match = match, await waiting.for_the_computer(anyone, match, self._run)
                if self.match.turn == match.turn:
                    return False
                continue
            if _is_told(match, before):
                is_last = self._run.is_ending
                await self._notice(self.seats[to_act], before)
                turn_began = time.time()
                if is_last:
                    return False
            elif self._run.is_too_late_to_tell(turn_began):
                raise Surprise(f"Match {match.id} is stuck at turn {match.turn}.")
            self._asked_at, after = time.time(), None
            step = Step(match, self.seats, self._record, self._random)
            if match.turn < most_turns:
                after = await step.take()
            else:
                await asyncio.gather(step.resign(), *([at_the_end()] if at_the_end else []))
            before, self.match = match, after or await anyone.look(match.id)
        return True

    async def _notice(self, player: Player, before: Match | None) -> None:
        match, run = self.match, self._run
        # However short a run is, it tries each channel. A first turn always waits.
        is_untried = player.receiver and not run.counts[player.receiver.kind]
        chance = 1 if is_untried or before is None else self._random.random()
        if chance < _SHARE_OF_TURNS_SEEN:
            if run.is_ending:
                await waiting.see(player, match, run)
            else:
                await player.say(type="seen", match=match.id, turn=match.turn)
        elif chance > 1 - _SHARE_OF_TURNS_AWAY or run.is_ending:
            # The news of an opening's turn says what is due, and needn't name a stone.
            moved = before is not None and len(match.moves) > len(before.moves) and not match.step
            wait = waiting.for_a_message if player.receiver else waiting.for_a_push
            await wait(player, match, self._asked_at, naming=match.moves[-1] if moved else None, run=run)


def _is_told(match: Match, before: Match | None) -> bool:
    """Whether this is a new turn. Of several in a row in an opening, a player hears only of the first."""
    if before is None:
        return True
    return before.turn != match.turn and not (before.step and before.to_act == match.to_act)
