"""What else happens in the transaction that changes a match, and so happens exactly once."""

from gomoku_async.play.change import Change
from gomoku_async.play.match import Match
from gomoku_async.service import computer, notices
from gomoku_async.service.context import Transaction
from gomoku_async.service.tournaments import results


async def follow(tx: Transaction, before: Match | None, change: Change, actor: str | None) -> None:
    """`before` is None for a new match."""
    notices.enqueue_for(tx, change, actor)
    computer.enqueue_for(tx, change)
    await results.record(tx, before, change.match)
