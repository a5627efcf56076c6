"""What happens to a match that other features must act on."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Select

from gomoku_async.platform.context import Effects, Services, Transaction
from gomoku_async.platform.features import Signal
from gomoku_async.play.change import Change, Notice
from gomoku_async.play.match import Match
from gomoku_async.play.terms import Terms

# Every change, with the id of the player who made it. A subscriber can add jobs, but has no connection:
# most moves are stored in one statement.
changed: Signal[[Effects, Change, str | None], None] = Signal()

# With the match as it was, or None for a new one. An ordinary move in the middle of play skips this,
# unless one of the players is picked out by a feature's `FOLLOWS_EVERY_MOVE_IF`.
stored: Signal[[Transaction, Match | None, Change], None] = Signal()

# Soon after finished matches have ended, been imported or changed, and before imported ones are deleted. With
# their ids, those of them that are readable and stay, and the ids of their players who have not left.
archived: Signal[[Transaction, Collection[str], Sequence[Match], Collection[str]], None] = Signal()

# With a merged guest's id, and those of their matches that are needed before the job has come to them.
heir_awaited: Signal[[Transaction, str, Collection[str]], None] = Signal()

# With a player's id and a kind of mistake. Answered with a query for the ids of the games that have it.
seeking_mistake: Signal[[str, str], Select[str]] = Signal()

# A message that no other notification quotes.
message_sent: Signal[[Transaction, Match, Notice], None] = Signal()

# With a tournament's id, when one of its matches has lost its terms.
terms_lost: Signal[[Transaction, str], Terms | None] = Signal()

# With a tournament's id, when a player with no seat asks for one of its private matches. True admits them.
watching_private: Signal[[Services, str, str], bool] = Signal()


class SeatNews(NamedTuple):
    """For a player who may have no seat in the match. No `kind` means that their earlier news is outdated."""

    match_id: str
    player_id: str
    kind: Literal["declined", "lost", "taken_back"] | None
    # Who did it.
    name: str = ""


seat_news: Signal[[Transaction, SeatNews], None] = Signal()
