import asyncio
import subprocess
import sys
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


def test_a_shutdown_that_hangs_is_cut_short():
    hang = "from gomoku_async.cli.stopping import *; limit_shutdown(0.1); threading.Event().wait()"
    stopped = subprocess.run([sys.executable, "-c", hang], capture_output=True, text=True, timeout=60)
    assert stopped.returncode == 0
    assert "without finishing" in stopped.stdout
