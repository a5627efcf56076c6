"""Whether a player may take the seat that has just been stored for them. A refusal undoes it."""

from gomoku_async.rules import Refusal
from gomoku_async.service.context import Transaction
from gomoku_async.service.situation import Situation
from gomoku_async.store import seats

MOST_UNFINISHED_MATCHES = 500


async def admit(tx: Transaction, situation: Situation, player_id: str) -> None:
    if situation.match.terms.rated and not situation.participants[player_id].player.username:
        raise Refusal("not_allowed", "Rated matches need an account. Add a username and a password first.")
    limited = tx.services.settings.rate_limits
    if limited and await seats.count_unfinished(tx.db, player_id) > MOST_UNFINISHED_MATCHES:
        raise Refusal(
            "limit_reached", f"You have {MOST_UNFINISHED_MATCHES} unfinished matches. End one of them first."
        )
