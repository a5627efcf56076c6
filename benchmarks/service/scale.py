import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack, ExitStack
from datetime import timedelta
from statistics import median
from typing import NamedTuple

import click
import uvloop
from sqlalchemy import update

from benchmarks.service import filling
from benchmarks.service.stage import new_stage
from benchmarks.service.wire import Wire
from gomoku_async.app import wiring
from gomoku_async.matches.jobs import deadlines
from gomoku_async.matches.tables import matches
from gomoku_async.platform.jobs.loop import JobLoop
from gomoku_async.platform.settings import Settings

_BASELINE = 10_000
# So a player has twenty matches at either size, and the same requests return the same amount.
_ROUNDS = 10


class Subject(NamedTuple):
    players: int
    wire: Wire
    jobs: JobLoop


@click.command()
@click.option("--matches", "size", default=1_000_000, show_default=True, type=click.IntRange(_BASELINE))
@click.option("--samples", default=400, show_default=True, type=click.IntRange(1, 500))
def scale(size, samples):
    """The same work with many matches stored, and with 10,000."""
    with new_stage() as stage, ExitStack() as stack:
        services = []
        for count in _BASELINE, size:
            database, players = stage.new_database(), count // _ROUNDS
            service = stack.enter_context(stage.production(database, workers=0))
            uvloop.run(filling.fill(service.url, stage.postgres.url(database), players, _ROUNDS))
            stored = stage.postgres.sql(f"SELECT pg_size_pretty(pg_database_size('{database}'))")
            click.echo(f"{count:,} matches of {players:,} players: {stored}")
            services.append((service, players))
        times = uvloop.run(_measure(services, samples))
    click.echo(f"\n{f'Median of {samples}':<16}{_BASELINE:>12,}{size:>12,}   ratio")
    for name, (small, large) in times.items():
        few, many = median(small) * 1000, median(large) * 1000
        click.echo(f"{name:<16}{few:9.2f} ms{many:9.2f} ms{many / few:8.2f}")


async def _measure(services, samples):
    """The two sizes take turns, so that whatever else slows the machine slows both."""
    times = defaultdict(lambda: ([], []))
    async with AsyncExitStack() as stack:
        subjects = [await _subject(stack, *each) for each in services]
        for number in range(samples):
            for size, subject in enumerate(subjects):
                async for name, step in _steps(subject, number * (subject.players // samples // 2) * 2):
                    began = time.perf_counter()
                    await step
                    times[name][size].append(time.perf_counter() - began)
    return times


async def _subject(stack, service, players):
    names = {"database_url": "DATABASE_URL", "redis_url": "REDIS_URL", "secret": "GOMOKU_SECRET"}
    process = wiring.new_process(
        Settings(**{field: service.variables[name] for field, name in names.items()})
    )
    return Subject(
        players, await Wire.to(service.url), JobLoop(await stack.enter_async_context(process.running()))
    )


async def _steps(subject, player):
    """Each sample is another player's, so none finds its rows in Postgres's cache because of the last."""
    table, wire = filling.table_of(player, subject.players), subject.wire
    token, services = table.tokens[0], subject.jobs.context.services
    yield "move", table.move(wire)
    yield "inbox", wire.send("GET", "/matches", token)
    yield "lobby", wire.send("GET", "/lobby", token)
    yield "leaderboard", wire.send("GET", "/leaderboard", token)
    async with services.database.writing() as db:
        another = filling.table_of(player + 1, subject.players)
        long_ago = services.now() - timedelta(days=1)
        await db.execute(update(matches).where(matches.c.id == another.match_id).values(next_due_at=long_ago))
    yield "job loop", _look(subject.jobs)


async def _look(jobs):
    """Settles the match whose clock is due, and runs the jobs of earlier moves."""
    await deadlines.settle_due(jobs.context.services)
    await jobs.lanes.fill()
    while not jobs.lanes.is_idle:
        await asyncio.sleep(0.001)
        await jobs.lanes.fill()
