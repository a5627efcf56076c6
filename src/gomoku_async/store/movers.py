"""A move's caller and its match in one statement, which saves a third of its round trips."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.store import matches, tokens
from gomoku_async.store.matches import StoredMatch
from gomoku_async.store.prepared import PreparedForKeys
from gomoku_async.store.tables.matches import matches as matches_table
from gomoku_async.store.tables.players import players
from gomoku_async.store.tables.players import tokens as tokens_table
from gomoku_async.store.tokens import Caller

_HASH = len(matches.WITH_PLAYERS.selected_columns)
WITH_THEIR_MATCHES = PreparedForKeys(
    lambda hashes, match_ids: (
        matches.WITH_PLAYERS.add_columns(tokens_table.c.hash, *tokens.CALLER_COLUMNS)
        .outerjoin(tokens_table, (tokens_table.c.player_id == players.c.id) & tokens_table.c.hash.in_(hashes))
        .where(matches_table.c.id.in_(match_ids))
    )
)


async def find_each(
    db: AsyncConnection, asked: Sequence[tuple[str, str]]
) -> list[tuple[Caller | None, StoredMatch | None]]:
    """For each token and match id. It may miss a caller who is not one of that match's players."""
    hashes, match_ids = [tokens.hashed(token) for token, _ in asked], [match_id for _, match_id in asked]
    rows = await WITH_THEIR_MATCHES.run(db, hashes, match_ids)
    callers = {row[_HASH]: Caller(*row[_HASH + 1 :]) for row in rows if row[_HASH]}
    loaded = matches.from_rows(row[:_HASH] for row in rows)
    return [
        (callers.get(each), loaded.get(match_id)) for each, match_id in zip(hashes, match_ids, strict=True)
    ]
