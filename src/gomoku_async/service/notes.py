"""A player's private note and saved variations in one match."""

from collections.abc import Sequence

from gomoku_async.rules import Position
from gomoku_async.service import changes
from gomoku_async.service.context import Services
from gomoku_async.store import seats

LONGEST_NOTE = 5000
MOST_VARIATIONS = 30


async def read(services: Services, match_id: str, player_id: str) -> tuple[str, list[list[str]]]:
    (await changes.current(services, match_id)).require_seat(player_id)
    async with services.database.reading() as db:
        return await seats.notes(db, match_id, player_id)


async def write(
    services: Services, match_id: str, player_id: str, note: str, variations: Sequence[Sequence[str]]
) -> list[list[str]]:
    """A variation is a whole line from the empty board, so it outlives the turn that it was made in."""
    situation = await changes.current(services, match_id)
    situation.require_seat(player_id)
    start = Position.start(situation.match.terms.rule, situation.match.terms.size)
    checked = [list(start.trying(moves, f"Variation {number}")) for number, moves in enumerate(variations, 1)]
    async with services.transaction() as tx:
        await seats.change(tx.db, match_id, player_id, note=note, variations=checked)
    return checked
