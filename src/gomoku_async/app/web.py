"""What uvicorn loads in each web process."""

import asyncio
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from types import FrameType

from litestar import Litestar

from gomoku_async.app import api, wiring
from gomoku_async.app.garbage import Collector
from gomoku_async.app.wiring import limit_shutdown
from gomoku_async.platform.http.edge import Edge
from gomoku_async.platform.logs import configure_logs
from gomoku_async.platform.settings import load_settings

# While a thread computes, the event loop waits this long after each of its system calls. Python's is 5 ms.
_THREAD_SWITCH_SECONDS = 0.0005


def create_app() -> Edge:
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    settings = load_settings()
    configure_logs(settings)
    process = wiring.new_process(settings, serving=True)
    site = wiring.add_site(process)
    process.background.append(Collector(site.hub).run)
    if settings.embedded:
        wiring.add_jobs(process)
    if settings.embedded and settings.backups:
        from gomoku_async.app.operations import backup_folder

        process.background.append(lambda: backup_folder.keep_making_daily(settings))

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        for number in signal.SIGTERM, signal.SIGINT:
            _also_on(number, site.hub.close)
            _also_on(number, limit_shutdown)
        async with process.running():
            yield

    return Edge(api.with_sockets(api.create_app([lifespan])), site)


def _also_on(number: signal.Signals, callback: Callable[[], None]) -> None:
    """uvicorn waits for requests before it ends the lifespan, so long polls must hear the signal itself."""
    loop, uvicorns = asyncio.get_running_loop(), signal.getsignal(number)

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        if callable(uvicorns):
            uvicorns(number, frame)

    signal.signal(number, handle)
