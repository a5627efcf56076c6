"""Taking a turn exactly once, however often the request is sent."""

from collections.abc import Sequence

from gomoku_async.matches.models import MatchSnapshot, StoredMatch
from gomoku_async.matches.queries import moves as move_queries
from gomoku_async.matches.queries import turns
from gomoku_async.matches.service import changes, talk
from gomoku_async.platform.context import Caller, Services, Transaction
from gomoku_async.play import moves
from gomoku_async.play.change import Act, Change, Turn
from gomoku_async.play.match import Plan
from gomoku_async.players.service import tokens as token_service
from gomoku_async.rules import Refusal


async def take_turns(
    services: Services,
    match_id: str,
    player_id: str,
    acts: Sequence[Act],
    expected_turn: int | None,
    *,
    plan: Plan = (),
    message: str | None = None,
    loaded: StoredMatch | None = None,
) -> MatchSnapshot:
    """The acts spell their points as the API does."""
    text = None if message is None else talk.cleaned_message(message)
    meant_for = expected_turn

    def decide(snapshot: MatchSnapshot) -> Change:
        nonlocal meant_for
        seat = snapshot.require_seat(player_id)
        if meant_for is None:
            meant_for = snapshot.match.turn
        moves.require_turn_number(snapshot.match, meant_for)
        return moves.take_turns(snapshot.match, seat, acts, snapshot.time_context, plan)

    async def say(tx: Transaction, snapshot: MatchSnapshot, change: Change) -> None:
        if change.rematch:
            snapshot, change = await changes.locked(tx, change.rematch.match.id), change.rematch
        await talk.store_message(tx, snapshot, player_id, text or "", notices=change.notices)

    try:
        return await changes.change_match(
            services, match_id, player_id, decide, say if text else None, loaded
        )
    except Refusal as refusal:
        if expected_turn is None or refusal.code not in ("match_over", "stale_turn"):
            raise
        async with services.database.reading() as db:
            following = await turns.after(db, match_id, expected_turn, limit=len(acts))
        snapshot = await changes.current(services, match_id)
        own = [turn for turn in following if turn.seat == snapshot.match.seat_of(player_id)]
        if len(own) < len(acts) or not all(map(Turn.is_from, own, acts)):
            raise
        return snapshot


async def load_with_caller(
    services: Services, token: str, match_id: str
) -> tuple[Caller | None, StoredMatch | None]:
    """Finds who is moving, and loads the match in the same statement."""
    loaded, caller = await move_queries.load(services.database, match_id, token)
    if caller is None:
        return await token_service.identify(services, token), loaded
    return token_service.unless_banned(caller), loaded
