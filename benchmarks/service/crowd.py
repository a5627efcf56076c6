"""Idle sockets, each as the phone app keeps one: signed in, watching a match, pinging every 25 seconds."""

import asyncio
import json
import multiprocessing
from contextlib import contextmanager

import uvloop
from websockets.asyncio.client import connect

from benchmarks.service import filling

_PING_SECONDS = 25
_AT_ONCE = 50


async def open_socket(url, token, match_id):
    address = url.replace("http", "ws") + "/api/v1/live"
    headers = {"Authorization": f"Bearer {token}"}
    socket = await connect(
        address, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=60
    )
    await socket.send(json.dumps({"type": "watch", "match": match_id}))
    while json.loads(await socket.recv())["type"] != "match":
        pass
    return socket


@contextmanager
def idling(url, numbers, players):
    """In a process of its own, so that it doesn't delay the measuring one."""
    context = multiprocessing.get_context("spawn")
    all_open = context.Event()
    process = context.Process(target=_run, args=(url, numbers, players, all_open))
    process.start()
    try:
        while not all_open.wait(1) and process.is_alive():
            pass
        yield
        if not process.is_alive():
            raise RuntimeError("An idle socket was closed or refused.")
    finally:
        process.kill()
        process.join()


def _run(*arguments):
    uvloop.run(_idle(*arguments))


async def _idle(url, numbers, players, all_open):
    opening, sockets = asyncio.Semaphore(_AT_ONCE), []

    async def stay(number):
        async with opening:
            match_id = filling.table_of(number, players).match_id
            sockets.append(socket := await open_socket(url, filling.token_of(number), match_id))
        if len(sockets) == len(numbers):
            all_open.set()
        await asyncio.sleep(number % 1000 / 1000 * _PING_SECONDS)
        while True:
            await socket.send('{"type": "ping"}')
            while '"pong"' not in await socket.recv():
                pass
            await asyncio.sleep(_PING_SECONDS)

    await asyncio.gather(*map(stay, numbers))
