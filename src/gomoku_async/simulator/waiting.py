"""Doing nothing until told. A lost notification therefore leaves its turn waiting to the end of the run."""

import asyncio
import re
import time
from itertools import count

from gomoku_async.simulator.answers import Match, Page, Subscription
from gomoku_async.simulator.history import Telling, Wait
from gomoku_async.simulator.player import Player
from gomoku_async.simulator.push_service import Push
from gomoku_async.simulator.run import Run

_PAUSE = 0.2
_PAUSES_BETWEEN_LOOKS = 3


async def for_a_push(player: Player, match: Match, since: float, *, naming: str | None, run: Run) -> None:
    """`since` is when the request that led to this turn was first sent, and `naming` the move it made."""
    wait = _begin(match, run)
    while not run.is_too_late_to_tell(wait.since):
        if any(_announces(push, match, naming) for push in player.phone.attempts_since(since)):
            return _end(wait, "push", run)
        if player.phone.is_gone:
            player.phone = run.push_service.new_phone()
            await player.subscribe()
            return _end(wait, "phone_gone", run)
        await asyncio.sleep(_PAUSE)
    for subscription in await player.everything("/me/push-subscriptions", Page[Subscription]):
        failed_at = subscription.last_failure_at and subscription.last_failure_at.timestamp()
        # The other failures are passing ones, and their retry is due by now.
        if subscription.last_failure == "refused" and failed_at and failed_at >= since:
            return _end(wait, "parked", run, failed_at)
    return None


async def for_a_message(player: Player, match: Match, since: float, *, naming: str | None, run: Run) -> None:
    """The same for a player who is told in a chat or by e-mail."""
    wait, receiver = _begin(match, run), player.receiver
    while receiver and not run.is_too_late_to_tell(wait.since):
        if any(f"/m/{match.id}" in text and _names(text, naming) for text in receiver.turns_since(since)):
            return _end(wait, receiver.kind, run)
        if receiver.is_gone and receiver.kind == "email":
            _end(wait, "out_of_mail", run)
            player.receiver, player.is_out_of_mail = None, True
            return await player.subscribe()
        if receiver.is_gone:
            _end(wait, "chat_gone", run)
            return await player.add_channel()
        await asyncio.sleep(_PAUSE)
    return None


async def for_the_computer(player: Player, match: Match, run: Run) -> Match:
    """A socket shows its move. A frame may be lost, so the player also looks now and then."""
    wait = _begin(match, run)
    for pauses in count(1):
        await asyncio.sleep(_PAUSE)
        if player.shown and player.shown.id == match.id and player.shown.turn > wait.turn:
            match = player.shown
        elif pauses % _PAUSES_BETWEEN_LOOKS == 0:
            match = await player.look(match.id)
        if match.turn != wait.turn:
            _end(wait, "computer_moved", run)
        if wait.told or run.is_too_late_to_tell(wait.since):
            break
    return match


async def see(player: Player, match: Match, run: Run) -> None:
    wait = _begin(match, run)
    await player.ask("POST", f"/matches/{match.id}/seen", object, turn=match.turn)
    _end(wait, "seen", run)


def _announces(push: Push, match: Match, point: str | None) -> bool:
    shown = push.payload["notification"]
    names_it = _names(f"{shown['title']} {shown['body']}", point)
    return push.accepted and shown["tag"] == "turns" and shown["navigate"].endswith(match.id) and names_it


def _names(text: str, point: str | None) -> bool:
    return point is None or point in re.findall(r"\w+", text)


def _begin(match: Match, run: Run) -> Wait:
    wait = Wait(match.turn, time.time())
    run.history.of(match.id).waits.append(wait)
    return wait


def _end(wait: Wait, how: Telling, run: Run, at: float | None = None) -> None:
    wait.told, wait.told_at = how, at or time.time()
    run.counts[how] += 1
