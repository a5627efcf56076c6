from collections.abc import AsyncIterator

import msgspec

from gomoku_async.play import replay
from gomoku_async.service.context import Services
from gomoku_async.store import matches, turns

_BATCH = 500


async def all_matches(services: Services) -> AsyncIterator[tuple[str, str | None]]:
    """Each match's id, and what is wrong with it. It is safe while the service runs."""
    last_id = ""
    while True:
        async with services.database.reading() as db:
            match_ids = await matches.ids_after(db, last_id, _BATCH)
        if not match_ids:
            return
        for last_id in match_ids:
            yield last_id, await _mismatch(services, last_id)


async def _mismatch(services: Services, match_id: str) -> str | None:
    async with services.database.reading() as db:
        try:
            stored = await matches.load(db, match_id)
        except msgspec.DecodeError as error:
            return f"its state can't be read ({error})"
        stored_turns = await turns.after(db, match_id)
        if stored is None:
            return "it has no players" if stored_turns else None
        again = await matches.load(db, match_id)
    # Only a match that has moved on meanwhile may have more turns than it counted.
    moved_on = again is not None and again.revision != stored.revision
    return replay.mismatch(stored.match, stored_turns[: stored.match.turn] if moved_on else stored_turns)
