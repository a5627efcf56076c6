"""How long a move takes to be answered, to reach the opponent's socket, and to be pushed."""

import asyncio
import json
import time
from contextlib import contextmanager

import click
import uvloop
from aiohttp import web

from benchmarks.service import crowd, filling, pacing
from benchmarks.service.stage import cpu_seconds, new_stage, resident_megabytes
from benchmarks.service.wire import share_out
from gomoku_async.simulator.push_service import Phone
from tests.support.processes import free_port

# At 200 moves a second each match then moves every five, so that no push is made needless by the next move.
_TABLES = 1000
_WAIT_TO_BE_SEEN = 2
_STRAGGLER_SECONDS = 3

_rate = click.option(
    "--rate", default=200, show_default=True, type=click.IntRange(1, 400), help="Moves a second."
)
_seconds = click.option("--seconds", default=30, show_default=True, type=click.IntRange(2, 40))


@click.command()
@_rate
@_seconds
@click.option("--idle", default=10_000, show_default=True, type=click.IntRange(1), help="Idle sockets.")
def sockets(rate, seconds, idle):
    """A move's answer, and its arrival in another process: alone, and among idle sockets."""
    crowd.allow_many_files()
    players = 2 * _TABLES + idle
    with _filled(players, webs=2) as (service, tables):
        moved_on, listened_on = service.webs
        click.echo(
            pacing.spread("GET /server, which needs no database", uvloop.run(_floor(service.url, rate)))
        )
        uvloop.run(_follow_moves(moved_on, listened_on, tables, rate, seconds))
        visitors = [
            crowd.watcher(filling.token_of(number), filling.table_of(number, players).match_id)
            for number in range(2 * _TABLES, players)
        ]
        with crowd.connected(moved_on.url, visitors):
            click.echo(f"\nWith {idle:,} idle sockets on the process that takes the moves:")
            uvloop.run(_follow_moves(moved_on, listened_on, tables, rate, seconds))


@click.command()
@_rate
@_seconds
def push(rate, seconds):
    """From a move to its push, beyond the two-second wait: at a trickle, then with every move pushed."""
    port = free_port()
    with _filled(2 * _TABLES, GOMOKU_TRUSTED_ORIGINS=f"http://127.0.0.1:{port}") as (service, tables):
        uvloop.run(_follow_pushes(service, tables, port, [(10, 10), (rate, seconds)]))


@contextmanager
def _filled(players, **options):
    with new_stage() as stage:
        database = stage.new_database()
        with stage.production(database, **options) as service:
            uvloop.run(filling.fill(service.url, stage.postgres.url(database), players, rounds=1))
            yield service, [filling.table_of(2 * number, players) for number in range(_TABLES)]


async def _floor(url, rate):
    answers = await pacing.at_a_rate(url, rate, 5, lambda wire, _: wire.send("GET", "/server"))
    return [ended - due for _, due, ended in answers]


async def _move_steadily(url, tables, rate, seconds):
    """Each move's subject is the token of the player who must be told, and the turn."""

    async def move(wire, number):
        table = tables[number % len(tables)]
        subject = table.tokens[(table.turn + 1) % 2], table.turn + 1
        await table.move(wire)
        return subject

    return await pacing.at_a_rate(url, rate, seconds, move)


async def _follow_moves(moved_on, listened_on, tables, rate, seconds):
    arrivals = {}

    async def listen(socket, token, match_id):
        async for text in socket:
            now, frame = time.perf_counter(), json.loads(text)
            if frame["type"] == "match" and frame["match"]["id"] == match_id:
                arrivals.setdefault((token, frame["match"]["turn"]), now)

    seats = [(token, table.match_id) for table in tables for token in table.tokens]
    opened = [await crowd.open_socket(listened_on.url, crowd.watcher(*seat)) for seat in seats]
    listening = asyncio.gather(*(listen(socket, *seat) for socket, seat in zip(opened, seats, strict=True)))
    moves = await _move_steadily(moved_on.url, tables, rate, seconds)
    await asyncio.sleep(_STRAGGLER_SECONDS)
    click.echo(pacing.spread(f"Answer, at {rate} moves a second", [ended - due for _, due, ended in moves]))
    click.echo(
        pacing.spread("Arrival on the opponent's socket", [arrivals[key] - due for key, due, _ in moves])
    )
    click.echo(f"Resident memory of the process that takes them: {resident_megabytes(moved_on):.0f} MB")
    await asyncio.gather(*(socket.close() for socket in opened))
    await listening


async def _follow_pushes(service, tables, port, loads):
    arrivals, keys = {}, Phone("").subscription["keys"]

    async def receive(request):
        await request.read()
        arrivals.setdefault(request.path[1:], []).append(time.perf_counter())
        return web.Response(status=201)

    def subscribe(wire, token):
        endpoint = f"http://127.0.0.1:{port}/{token}"
        return wire.send("PUT", "/me/push-subscriptions", token, endpoint=endpoint, keys=keys)

    def lateness(token, due):
        wanted_at = due + _WAIT_TO_BE_SEEN
        return next(at - wanted_at for at in arrivals.get(token, ()) if at >= wanted_at)

    async with await asyncio.get_running_loop().create_server(web.Server(receive), "127.0.0.1", port):
        await share_out(service.url, subscribe, [token for table in tables for token in table.tokens])
        for rate, seconds in loads:
            arrivals.clear()
            before = cpu_seconds(service.workers[0])
            moves = await _move_steadily(service.url, tables, rate, seconds)
            await asyncio.sleep(_WAIT_TO_BE_SEEN + _STRAGGLER_SECONDS)
            pushed, made = sum(map(len, arrivals.values())), rate * (seconds + pacing.WARM_UP_SECONDS)
            if pushed != made:
                raise SystemExit(
                    f"The worker fell behind at {rate} a second: {pushed} pushes for {made} moves."
                )
            late = [lateness(token, due) for (token, _), due, _ in moves]
            click.echo(pacing.spread(f"Push beyond the wait, at {rate} moves a second", late))
            click.echo(
                f"Worker CPU a push: {(cpu_seconds(service.workers[0]) - before) / pushed * 1000:.1f} ms"
            )
