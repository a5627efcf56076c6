import asyncio
from contextlib import suppress

from gomoku_async.cli import wiring
from gomoku_async.settings import Settings


async def test_a_process_stops_although_a_library_swallows_the_first_cancellation(sqlite_url):
    async def stubborn():
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        try:
            await asyncio.Future()
        finally:
            stopped.set()

    process, stopped = wiring.new_process(Settings(database_url=sqlite_url)), asyncio.Event()
    process.background.append(stubborn)
    async with process.running():
        await asyncio.sleep(0)
    assert stopped.is_set()
