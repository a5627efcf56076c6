"""Many sockets, each as the phone app keeps one: signed in, watching something, pinging every 25 seconds."""

import asyncio
import json
import multiprocessing
import random
import resource
from contextlib import contextmanager, suppress
from itertools import cycle
from typing import NamedTuple

import uvloop
from websockets import ConnectionClosedOK
from websockets.asyncio.client import connect

_PING_SECONDS = 25
_AT_ONCE = 10
_TURNOVER_STEP_SECONDS = 0.1


class Visitor(NamedTuple):
    token: str
    frame: dict
    # The type of the frame that shows that the server has taken it.
    answer: str


def watcher(token, match_id):
    return Visitor(token, {"type": "watch", "match": match_id}, "match")


def lobby_viewer(token):
    return Visitor(token, {"type": "lobby_lists", "watch": True}, "pong")


def allow_many_files():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


async def open_socket(url, visitor):
    address = url.replace("http", "ws") + "/api/v1/live"
    headers = {"Authorization": f"Bearer {visitor.token}"}
    socket = await connect(
        address, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=60
    )
    for frame in visitor.frame, {"type": "ping"}:
        await socket.send(json.dumps(frame))
    while (frame := json.loads(await socket.recv()))["type"] != visitor.answer:
        if frame["type"] == "error":
            raise RuntimeError(frame["detail"])
    return socket


@contextmanager
def connected(url, visitors):
    """In a process of its own, so that it doesn't delay the measuring one.

    Gives a function that sets how many of the sockets are replaced each second, the oldest first."""
    context = multiprocessing.get_context("spawn")
    all_open, turnover = context.Event(), context.Value("d", 0)
    process = context.Process(target=_run, args=(url, visitors, all_open, turnover))
    process.start()
    try:
        while not all_open.wait(1) and process.is_alive():
            pass
        yield lambda per_second: setattr(turnover, "value", per_second)
        if not process.is_alive():
            raise RuntimeError("A socket was closed or refused.")
    finally:
        process.kill()
        process.join()


def _run(*arguments):
    uvloop.run(_keep_open(*arguments))


async def _keep_open(url, visitors, all_open, turnover):
    opening, sockets = asyncio.Semaphore(_AT_ONCE), {}

    async def visit(number):
        async with opening:
            if number in sockets:
                await sockets[number].close()
            socket = sockets[number] = await open_socket(url, visitors[number])
        if len(sockets) == len(visitors):
            all_open.set()
        pinging = tasks.create_task(_ping(socket))
        async for _ in socket:
            pass
        pinging.cancel()
        if not socket.protocol.close_sent or socket.protocol.close_rcvd_then_sent:
            raise RuntimeError("The server closed a socket.")

    async with asyncio.TaskGroup() as tasks:
        for number in range(len(visitors)):
            tasks.create_task(visit(number))
        for number in cycle(range(len(visitors))):
            while not turnover.value:
                await asyncio.sleep(_TURNOVER_STEP_SECONDS)
            tasks.create_task(visit(number))
            await asyncio.sleep(1 / turnover.value)


async def _ping(socket):
    await asyncio.sleep(random.uniform(0, _PING_SECONDS))
    with suppress(ConnectionClosedOK):
        while True:
            await socket.send('{"type": "ping"}')
            await asyncio.sleep(_PING_SECONDS)
