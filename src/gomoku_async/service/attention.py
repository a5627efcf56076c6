"""What a player has seen of a match, and what they don't want to hear from it."""

from gomoku_async.rules import Refusal
from gomoku_async.service import changes
from gomoku_async.service.context import Services
from gomoku_async.service.events import MatchChanged
from gomoku_async.service.situation import Situation
from gomoku_async.store import seats


async def see(services: Services, match_id: str, player_id: str, turn: int, version: int | None) -> Situation:
    """A join, an offer or a resignation leaves the turn as it was, so only `version` tells of those."""
    situation = await changes.current(services, match_id)
    if player_id not in situation.participants:
        situation.require_seat(player_id)
    match, participant = situation.match, situation.participants[player_id]
    if turn > match.turn:
        raise Refusal("invalid_request", f"The match is only at turn {match.turn}.")
    seen = match.version if version is None else min(version, match.version)
    if turn < match.turn or (participant.seen_version >= seen and not participant.unread):
        return situation
    async with services.transaction() as tx:
        await seats.mark_seen(tx.db, match_id, player_id, seen)
        if participant.unread:
            tx.announce(MatchChanged(match_id, (player_id,), private=True))
    return await changes.current(services, match_id) if participant.unread else situation


async def mute(
    services: Services, match_id: str, player_id: str, *, notifications: bool | None, messages: bool | None
) -> Situation:
    """None leaves that one as it is."""
    (await changes.current(services, match_id)).require_seat(player_id)
    wishes = {
        "mutes_notifications": notifications,
        "mutes_messages": messages,
        "unread": 0 if messages else None,
    }
    if values := {name: value for name, value in wishes.items() if value is not None}:
        async with services.transaction() as tx:
            await seats.change(tx.db, match_id, player_id, **values)
            tx.announce(MatchChanged(match_id, (player_id,), private=True))
    return await changes.current(services, match_id)
