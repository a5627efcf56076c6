"""The ways in which a turn gets played. Requests that are sent together race, often at different servers."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from gomoku_async.simulator import picks
from gomoku_async.simulator.answers import Match
from gomoku_async.simulator.history import MatchHistory, Move, Plan
from gomoku_async.simulator.player import Player
from gomoku_async.simulator.servers import Refused

_TOO_LATE = ("match_over", "offer_gone", "not_allowed")

_Way = Callable[[], Awaitable[Match | None]]


class Step:
    """Each way returns the match as its last answer showed it, or None if that may be out of date."""

    def __init__(self, match: Match, seats: Mapping[int, Player], record: MatchHistory, random: Random):
        assert match.to_act is not None
        self._match = match
        self._seats = seats
        self._seat = match.to_act
        self._other_seat = (match.to_act + 1) % len(match.seats)
        self._record = record
        self._random = random

    async def take(self) -> Match | None:
        ways = self._ways()
        (way,) = self._random.choices(list(ways), list(ways.values()))
        return await way()

    async def resign(self) -> None:
        """Everyone at once, and while a move is on its way."""
        resigning = [player.act(self._match, "resign", _TOO_LATE) for player in self._seats.values()]
        await asyncio.gather(self._move(), *resigning)

    def _ways(self) -> dict[_Way, float]:
        ways: dict[_Way, float] = {
            self._move: 90,
            self._double_tap: 8,
            self._two_devices: 6,
            self._late_retry: 4,
        }
        if self._match.step:
            # An opening has few turns, so more of them are awkward ones.
            return ways | {self._move: 12, self._several_turns: 8}
        if len(self._seats) > 1:
            ways |= {self._blunder: 4, self._draw: 1.5}
        if len(self._seats) == 2:
            ways |= {self._planned_reply: 6, self._takeback: 3}
        return ways

    async def _move(self) -> Match | None:
        return await self._send(self._any_move())

    async def _double_tap(self) -> Match | None:
        return await self._send_twice(self._any_move())

    async def _several_turns(self) -> Match | None:
        return await self._send_twice(*picks.moves_in_a_row(self._match, self._random))

    async def _two_devices(self) -> Match | None:
        first, second = await asyncio.gather(self._move(), self._move())
        return first or second

    async def _late_retry(self) -> Match | None:
        if self._record.moves:
            await self._send(replace(self._random.choice(self._record.moves), refusal=None))
        return await self._move()

    async def _blunder(self) -> Match | None:
        """Out of turn, for a turn that has passed, or on a stone."""
        move = self._any_move()
        blunders = [replace(move, seat=self._other_seat)]
        if self._match.moves:
            late = replace(move, expected_turn=move.expected_turn - 1)
            blunders += [late, replace(move, point=self._match.moves[-1])]
        _, after = await asyncio.gather(self._send(self._random.choice(blunders)), self._move())
        return after

    async def _planned_reply(self) -> Match | None:
        move = self._any_move()
        position = self._match.position.play(move.point)
        if not position.ending:
            plan = Plan(self._other_seat, self._match.turn, move.point, picks.point(position, self._random))
            body = {"expected_turn": plan.expected_turn, "lines": [[move.point, plan.reply]]}
            with suppress(Refused):
                path = f"/matches/{self._match.id}/plan"
                await self._seats[plan.seat].ask("PUT", path, object, _TOO_LATE, **body)
                self._record.plans.append(plan)
        return await self._send(move if self._random.random() < 0.8 else self._any_move())

    async def _takeback(self) -> None:
        await self._offer("takeback", self._random.choice(["accept", "accept", "decline"]))

    async def _draw(self) -> None:
        await self._offer("draw", self._random.choice(["accept", "decline", "decline"]))

    async def _offer(self, kind: str, answer: str) -> None:
        offered = await self._seats[self._other_seat].act(self._match, "offers", _TOO_LATE, kind=kind)
        others = [player for seat, player in self._seats.items() if seat != self._other_seat]
        for offer in offered.offers if offered else []:
            if (offer.kind, offer.seat) == (kind, self._other_seat):
                answers = [each.act(self._match, f"offers/{offer.id}/{answer}", _TOO_LATE) for each in others]
                await asyncio.gather(*answers, *([self._move()] if self._random.random() < 0.5 else []))

    async def _send_twice(self, *moves: Move) -> Match | None:
        first, second = await asyncio.gather(self._send(*moves), self._send(*moves))
        return first or second

    async def _send(self, *moves: Move) -> Match | None:
        return await self._seats[moves[0].seat].move(self._match, *moves)

    def _any_move(self) -> Move:
        return picks.move(self._match, self._random)
