"""What else happens in the transaction that changes a match, and so happens exactly once."""

from gomoku_async.play.change import Change
from gomoku_async.play.match import Match
from gomoku_async.service import computer, lobby, notices, ready_checks, standing
from gomoku_async.service.context import Transaction
from gomoku_async.service.tournaments import results


async def follow(tx: Transaction, before: Match | None, change: Change, actor: str | None) -> None:
    """`before` is None for a new match."""
    notices.enqueue_for(tx, change, actor)
    computer.enqueue_for(tx, change)
    lobby.announce_if_changed(tx, before, change.match)
    await ready_checks.release_places(tx, before, change.match)
    await standing.record(tx, before, change.match)
    await results.record(tx, before, change.match)
