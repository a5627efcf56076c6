"""Many sockets, each as the phone app keeps one: signed in, watching something, pinging every 25 seconds."""

import asyncio
import gc
import json
import math
import multiprocessing
import random
import resource
import time
from contextlib import contextmanager, suppress
from itertools import cycle
from typing import NamedTuple

import uvloop
from websockets import ConnectionClosedError, ConnectionClosedOK
from websockets.asyncio.client import connect

_PING_SECONDS = 25
_AT_ONCE = 10
_POLL_SECONDS = 0.1
_TRY_AGAIN_LATER = 1013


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
    """Like the app, it comes back if the server is too busy for it."""
    while True:
        try:
            return await _open_once(url, visitor)
        except ConnectionClosedError as error:
            if not error.rcvd or error.rcvd.code != _TRY_AGAIN_LATER:
                raise
        await asyncio.sleep(1)


async def _open_once(url, visitor):
    address = url.replace("http", "ws") + "/api/v1/live"
    headers = {"Authorization": f"Bearer {visitor.token}"}
    socket = await connect(
        address, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=60
    )
    for frame in visitor.frame, {"type": "ping"}:
        await socket.send(json.dumps(frame))
    while (frame := json.loads(await socket.recv()))["type"] != visitor.answer:
        if frame["type"] == "error":
            if frame["code"] != "unavailable":
                raise RuntimeError(frame["detail"])
            await socket.send(json.dumps(visitor.frame))
    return socket


@contextmanager
def connected(url, visitors):
    """In a process of its own, so that it doesn't delay the measuring one.

    Gives a function that replaces so many sockets at so many a second, the oldest first, and blocks."""
    context = multiprocessing.get_context("spawn")
    is_done, orders = context.Event(), context.SimpleQueue()
    process = context.Process(target=_run, args=(url, visitors, is_done, orders))

    def wait():
        while process.is_alive():
            if is_done.wait(1):
                return
        raise RuntimeError("A socket was closed or refused.")

    def replace(count, per_second):
        is_done.clear()
        orders.put((count, per_second))
        wait()

    process.start()
    try:
        wait()
        yield replace
        wait()
    finally:
        process.kill()
        process.join()


def _run(*arguments):
    # Its own pauses would send the sockets in bursts.
    gc.disable()
    uvloop.run(_keep_open(*arguments))


async def _keep_open(url, visitors, is_done, orders):
    opening, sockets = asyncio.Semaphore(_AT_ONCE), {}
    opened, in_turn = asyncio.Semaphore(0), cycle(range(len(visitors)))

    async def visit(number):
        async with opening:
            if number in sockets:
                await sockets[number].close()
            socket = sockets[number] = await open_socket(url, visitors[number])
        opened.release()
        pinging = tasks.create_task(_ping(socket))
        async for _ in socket:
            pass
        pinging.cancel()
        if not socket.protocol.close_sent or socket.protocol.close_rcvd_then_sent:
            raise RuntimeError("The server closed a socket.")

    async def open_more(count, per_second):
        began = time.perf_counter()
        for step in range(count):
            await asyncio.sleep(began + step / per_second - time.perf_counter())
            tasks.create_task(visit(next(in_turn)))
        for _ in range(count):
            await opened.acquire()
        is_done.set()

    async with asyncio.TaskGroup() as tasks:
        await open_more(len(visitors), math.inf)
        while True:
            await (asyncio.sleep(_POLL_SECONDS) if orders.empty() else open_more(*orders.get()))


async def _ping(socket):
    await asyncio.sleep(random.uniform(0, _PING_SECONDS))
    with suppress(ConnectionClosedOK):
        while True:
            await socket.send('{"type": "ping"}')
            await asyncio.sleep(_PING_SECONDS)
