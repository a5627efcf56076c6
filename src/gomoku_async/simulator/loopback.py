import asyncio
import socket
import threading
from abc import ABC, abstractmethod
from typing import Self

from aiohttp import web


class LoopbackServer(ABC):
    """Serves HTTP from a thread of its own while entered."""

    def __init__(self, port: int = 0) -> None:
        self._listener = socket.create_server(("127.0.0.1", port))
        self.origin = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._closing = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join()

    @abstractmethod
    async def receive(self, request: web.BaseRequest) -> web.StreamResponse: ...

    async def _serve(self) -> None:
        runner = web.ServerRunner(web.Server(self.receive, access_log=None), shutdown_timeout=0.01)
        await runner.setup()
        await web.SockSite(runner, self._listener).start()
        await asyncio.to_thread(self._closing.wait)
        await runner.cleanup()
