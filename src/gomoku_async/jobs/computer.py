"""The computer's turns, and its answers to offers of a draw."""

import asyncio

from gomoku_async import engine
from gomoku_async.jobs.registry import JobContext, job_kind
from gomoku_async.play import offers
from gomoku_async.play.levels import Level
from gomoku_async.play.match import COMPUTER, Match
from gomoku_async.rules import PASS, Refusal
from gomoku_async.service import acts, changes, moves
from gomoku_async.service.context import Services
from gomoku_async.store.outbox import Job

_MATCH_MOVED_ON = ("stale_turn", "match_over", "offer_gone")


@job_kind("computer")
async def play(context: JobContext, job: Job) -> None:
    """Goes on while there is something to do, since an opening gives one seat several turns running."""
    while True:
        match = (await changes.current(context.services, job.match_id or "")).match
        try:
            if not await _act(context.services, match):
                return
        except Refusal as refusal:
            if refusal.code not in _MATCH_MOVED_ON:
                raise


async def _act(services: Services, match: Match) -> bool:
    seat, level = match.seat_of(COMPUTER), match.terms.level or Level.EASY
    assert seat is not None
    if unanswered := offers.unanswered(match, seat):
        color = match.seats[seat].color
        accepts = await asyncio.to_thread(engine.accepts_draw, match.position, color, level, match.seed)
        answer = acts.accepting if accepts else acts.declining
        await acts.perform(services, match.id, COMPUTER, answer(unanswered[0].id))
    elif match.to_act != seat:
        return False
    elif match.choices_due:
        choice = await asyncio.to_thread(
            engine.choose_side, match.position, match.choices_due, level, match.seed
        )
        await moves.choose(services, match.id, COMPUTER, choice, match.turn)
    else:
        point = await asyncio.to_thread(
            engine.choose_move, match.position, level, match.seed, colors_settled=match.colors_are_settled
        )
        await moves.move(services, match.id, COMPUTER, None if point == PASS else point, match.turn)
    return True
