"""Calling on the computer, and the levels that this server offers."""

from importlib.util import find_spec

from gomoku_async.play.change import Change
from gomoku_async.play.levels import Level
from gomoku_async.play.match import COMPUTER
from gomoku_async.rules import Refusal
from gomoku_async.service.context import Transaction
from gomoku_async.settings import Settings

PLAIN_LEVELS = (Level.BEGINNER, Level.EASY)

_USUAL_LEVEL = Level.MEDIUM
_CAN_SEARCH = find_spec("numba") is not None


def levels(settings: Settings) -> list[Level]:
    allowed = list(Level)[: list(Level).index(settings.max_level) + 1]
    return [level for level in allowed if _CAN_SEARCH or level in PLAIN_LEVELS]


def default_level(settings: Settings) -> Level:
    offered = levels(settings)
    return _USUAL_LEVEL if _USUAL_LEVEL in offered else offered[-1]


def require_level(settings: Settings, level: Level) -> None:
    if level not in (offered := levels(settings)):
        raise Refusal("invalid_request", f"The levels on this server are {', '.join(offered)}.")


def enqueue_for(tx: Transaction, change: Change) -> None:
    match = change.match
    if any(each.player_id == COMPUTER and each.kind in ("your_turn", "offer") for each in change.notices):
        tx.enqueue(
            "computer",
            "computer" if match.terms.level in PLAIN_LEVELS else "search",
            match_id=match.id,
            player_id=match.player_ids[0],
            payload={"level": match.terms.level},
        )
