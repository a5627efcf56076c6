"""In the embedded mode `gomoku ban` has no Redis to announce through, so the server looks for itself."""

import asyncio
from contextlib import suppress

from gomoku_async.live.hub import Hub
from gomoku_async.rules import Refusal
from gomoku_async.service.context import Services
from gomoku_async.store import bans

_PAUSE_SECONDS = 0.25


async def watch(services: Services, hub: Hub) -> None:
    known = None
    while True:
        await asyncio.sleep(_PAUSE_SECONDS)
        if not hub.has_players:
            continue
        with suppress(Refusal):
            async with services.database.reading() as db:
                latest = await bans.latest(db)
            if latest != known:
                known = latest
                hub.catch_up()
