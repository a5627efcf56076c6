"""Telling those who look at the lobby that it has changed."""

from gomoku_async.play.match import Match
from gomoku_async.service.context import Transaction
from gomoku_async.service.events import LobbyChanged


def announce_if_changed(tx: Transaction, before: Match | None, match: Match) -> None:
    """A match has come, gone or filled a seat. A move is no such change."""
    may_be_listed = match.terms.opponent == "anyone" or match.terms.visibility == "public"
    if may_be_listed and (
        before is None or (before.status, before.open_seats) != (match.status, match.open_seats)
    ):
        tx.announce(LobbyChanged())
