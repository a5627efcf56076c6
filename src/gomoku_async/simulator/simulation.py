"""A whole run: seat the players, let them play for as long as the caller likes, then read everything back."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

import aiohttp

from gomoku_async.simulator.history import History
from gomoku_async.simulator.player import Player
from gomoku_async.simulator.push_service import PushService
from gomoku_async.simulator.reading import read_back
from gomoku_async.simulator.receivers import NewReceiver
from gomoku_async.simulator.run import Run
from gomoku_async.simulator.servers import Servers
from gomoku_async.simulator.table import Table

# Reading is no part of the load, and must not run into the server's time limits.
_READERS = 4


class Simulation:
    def __init__(self, run: Run, playing: Sequence[asyncio.Task[None]]) -> None:
        self.counts = run.counts
        self._playing = playing

    @property
    def tables_playing(self) -> int:
        """A surprise stops a table."""
        return sum(not task.done() for task in self._playing)


@asynccontextmanager
async def simulate(
    urls: Sequence[str],
    push_service: PushService,
    history: History,
    *,
    tables: int,
    receivers: Sequence[NewReceiver] = (),
) -> AsyncIterator[Simulation]:
    """Plays while entered. Leaving says that the service has recovered, and completes `history`.

    With `receivers`, every other table is told through one of them instead of by push."""
    run = Run(history, push_service)
    # Without a jar, or every player would send the cookie of the last to sign up.
    connector, jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    # On one machine, compressing answers only costs time.
    plain = {"Accept-Encoding": "identity"}
    async with aiohttp.ClientSession(connector=connector, cookie_jar=jar, headers=plain) as session:
        servers = Servers(urls, session, run)
        await servers.require_ready()
        sockets: list[asyncio.Task[None]] = []

        async def sign_up(table: int, name: str) -> Player:
            way = receivers[table // 2 % len(receivers)] if receivers and table % 2 else None
            player = await Player.sign_up(name, servers, run, way)
            # The other tables play as scripts do.
            if table % 3 == 0:
                sockets.extend(map(tasks.create_task, [player.stay_connected(), player.keep_pinging()]))
            return player

        seated = [Table(number, partial(sign_up, number), run) for number in range(tables)]
        async with asyncio.TaskGroup() as tasks:
            await asyncio.wait([tasks.create_task(table.seat()) for table in seated])
            playing = [tasks.create_task(table.play()) for table in seated]
            yield Simulation(run, playing)
            history.recovered_at = time.time()
            await asyncio.wait(playing)
            for task in sockets:
                task.cancel()
        async with asyncio.TaskGroup() as tasks:
            for first in range(_READERS):
                players = [player for table in seated[first::_READERS] for player in table.everyone]
                tasks.create_task(read_back(players, history))
