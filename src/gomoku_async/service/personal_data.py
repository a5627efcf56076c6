"""All that the server holds about one player."""

from typing import Any

from gomoku_async.service.belongings import BELONGINGS
from gomoku_async.service.context import Services
from gomoku_async.store import belongings


async def rows_of(services: Services, player_id: str) -> dict[str, list[dict[str, Any]]]:
    async with services.database.reading() as db:
        return {
            each.title or each.column.table.name: await belongings.rows(
                db, each.column, player_id, each.shown
            )
            for each in BELONGINGS
            if each.shown
        }
