"""The product inside the test's own event loop, with a clock that the test moves and jobs that it runs."""

import asyncio
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from functools import cache

import httpx
import pytest
import uvicorn
from sqlalchemy import text

from gomoku_async.app import wiring
from gomoku_async.app.api import create_app, with_sockets
from gomoku_async.matches.jobs import deadlines
from gomoku_async.platform.http.edge import Edge
from gomoku_async.platform.settings import Settings
from gomoku_async.platform.uptime import WallClock
from tests.support.clients import Client

HOUR = 3600
DAY = 24 * HOUR

# It holds no state, and building it takes longer than most tests do.
_litestar = cache(create_app)


class MovableClock(WallClock):
    def __init__(self, starting_at):
        super().__init__()
        self.ahead = starting_at - super().now() if starting_at else timedelta()

    def now(self):
        return super().now() + self.ahead


class App:
    def __init__(self, settings, stack, starting_at=None):
        self._clock = MovableClock(starting_at)
        self._stack = stack
        self._url = None
        self.process = wiring.new_process(settings, serving=True, clock=self._clock)
        self.services = self.process.services
        self.site = wiring.add_site(self.process)
        self.asgi = Edge(with_sockets(_litestar()), self.site)
        self.jobs = wiring.new_job_loop(self.services)
        self.anonymous = self.client()

    def now(self):
        return self._clock.now()

    def client(self, token=None, address="127.0.0.1", origin="http://gomoku.test"):
        """It keeps cookies, as a browser would."""
        transport = httpx.ASGITransport(self.asgi, client=(address, 1))
        return Client(self, httpx.AsyncClient(transport=transport, base_url=origin, trust_env=False), token)

    async def player(self, name="Ada"):
        signed_in = await self.client().post("/players", name=name)
        client = self.client(signed_in["token"])
        client.id = signed_in["player"]["id"]
        return client

    async def advance(self, seconds, serving=True):
        """Moves the clock on. Unless `serving`, that time was an outage."""
        uptime = self.services.uptime
        async with uptime._checking:
            await uptime.beat()
            if serving:
                await self.sql("DELETE FROM heartbeats WHERE role = 'web'")
            self._clock.ahead += timedelta(seconds=seconds)
            await uptime.beat()

    async def run_jobs(self):
        """All that is due, and all that it leads to."""
        while True:
            while (again := await deadlines.settle_due(self.services)) and again <= self.now():
                pass
            await self.jobs.lanes.fill()
            if self.jobs.lanes.is_idle:
                return
            await self._until_a_job_ends()

    async def _until_a_job_ends(self):
        """Or for a moment, after which more may be due. Asking the database all the while slows the jobs."""
        running = self.jobs.lanes.running
        for _ in range(100):
            if not running or self.jobs.lanes.running < running:
                return
            await asyncio.sleep(0.002)

    async def pass_time(self, seconds=0):
        """That much time, and then the moment that a notification waits to be seen."""
        if seconds:
            await self.advance(seconds)
        await self.run_jobs()
        await self.advance(2.1)
        await self.run_jobs()

    async def sql(self, statement, **values):
        async with self.services.database.writing() as db:
            result = await db.execute(text(statement), values)
            return result.all() if result.returns_rows else None

    async def url(self):
        """A real port, for sockets."""
        if self._url is None:
            listener = self._stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            server = uvicorn.Server(
                uvicorn.Config(self.asgi, lifespan="off", log_config=None, interface="asgi3")
            )
            server.config.load()
            server.lifespan = server.config.lifespan_class(server.config)
            await server.startup([listener])
            self._stack.push_async_callback(server.shutdown)
            self._url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        return self._url


@asynccontextmanager
async def running_app(database_url, starting_at=None, **settings):
    defaults = {
        "secret": "a secret that only these tests use",
        "rate_limits": False,
        "contact": "op@example.org",
    }
    async with AsyncExitStack() as stack:
        app = App(Settings(database_url=database_url, **defaults | settings), stack, starting_at)
        await stack.enter_async_context(app.process.running())
        stack.push_async_callback(app.jobs.context.cleanup.aclose)
        yield app


@pytest.fixture
async def start_app(database_url):
    """Takes settings. The test runs on both databases."""
    async with AsyncExitStack() as stack:
        yield lambda **settings: stack.enter_async_context(running_app(database_url, **settings))


@pytest.fixture
async def app(start_app, request):
    wants_push = "push_service" in request.fixturenames
    return await start_app(
        trusted_origins=request.getfixturevalue("push_service").origin if wants_push else ""
    )


@pytest.fixture
async def ada(app):
    return await app.player("Ada")


@pytest.fixture
async def bo(app):
    return await app.player("Bo")
