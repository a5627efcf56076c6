"""How strangers' moves fare while somebody else does the heaviest things that the service allows."""

import asyncio
import sqlite3
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial
from itertools import chain, cycle, islice, repeat
from statistics import quantiles

import click
import uvloop

from benchmarks.service import bulk, crowd, games, pacing
from benchmarks.service.stage import cpu_seconds, new_stage, resident_megabytes
from benchmarks.service.wire import Wire, share_out
from gomoku_async.app.garbage import CLOSED_SOCKETS_PER_COLLECTION
from gomoku_async.platform.settings import DATABASE_FILE
from tests.support.servers import NO_SEARCH, Embedded

# The strangers' matches have enough moves for this long, in all rows together.
_LONGEST_SECONDS = 600
_MOVES_A_TABLE = 40
_WARM_UP_SECONDS = 1
_LISTED = 20
_SOCKETS_A_SEAT = 10
_DEPARTURES = "SELECT count(*) FROM outbox WHERE kind = 'departure'"


@click.command()
@click.option("--embedded", is_flag=True, help="SQLite in one process, instead of the production mode.")
@click.option(
    "--rate", default=30, show_default=True, type=click.IntRange(1), help="Strangers' moves a second."
)
@click.option(
    "--seconds", default=10, show_default=True, type=click.IntRange(1, 30), help="For each row, at least."
)
@click.option(
    "--size", default=1.0, show_default=True, type=click.FloatRange(0.01, 1), help="Scales every load."
)
@click.option(
    "--only", multiple=True, help="Only the quiet row, and those with this in their name. It can be repeated."
)
def neighbours(embedded, rate, seconds, size, only):
    """Steady play, first alone and then beside each heavy load."""
    crowd.allow_many_files()
    with new_stage() as stage, (_embedded if embedded else _production)(stage) as (web, count):
        wanted = games.new_games(rate * _LONGEST_SECONDS // _MOVES_A_TABLE + 1)
        tables, quiet = uvloop.run(games.lay_tables(web.url, wanted, visibility="public")), None
        in_turn = chain.from_iterable(repeat(tables, _MOVES_A_TABLE))
        click.echo(
            f"{'Meanwhile':<40}{'p99':>10}{'× quiet':>9}{'worst':>10}{'web CPU':>9}{'memory':>8}{'took':>8}"
            "  outage"
        )
        for name, load in _loads(web.url, count, size, seconds).items():
            if quiet and only and not any(word in name for word in only):
                continue
            returned = uvloop.run(_time_returned(web.url, tables[0]))
            with load() as act:
                delays, busy, took = uvloop.run(_play_beside(act, web, in_turn, rate, seconds))
                megabytes = resident_megabytes(web)
            outage = uvloop.run(_time_returned(web.url, tables[0])) > returned
            p99 = quantiles(delays, n=100, method="inclusive")[98]
            quiet = quiet or p99
            click.echo(
                f"{name:<40}{p99 * 1000:7.0f} ms{p99 / quiet:9.1f}{max(delays) * 1000:7.0f} ms"
                f"{busy:9.1%}{megabytes:5.0f} MB{took:6.1f} s  {'yes' if outage else 'no'}"
            )


@click.command()
@click.option("--embedded", is_flag=True, help="SQLite in one process, instead of the production mode.")
@click.option("--rounds", default=20, show_default=True, type=click.IntRange(1))
def vacation(embedded, rounds):
    """What the inbox of a player with 500 open matches costs, usually and just after a vacation switch."""
    with new_stage() as stage, (_embedded if embedded else _production)(stage) as (web, _):
        player, spent = bulk.big_player(web.url, imported=0), Counter()
        for method in islice(cycle(["POST", "DELETE"]), rounds):
            for name, request in (
                ("The usual inbox", ("GET", "/matches")),
                ("The switch", (method, "/me/vacation")),
                ("The first inbox after it", ("GET", "/matches")),
            ):
                before = cpu_seconds(web)
                player.request(*request)
                spent[name] += cpu_seconds(web) - before
    for name, seconds in spent.items():
        click.echo(f"{name:<26}{seconds / rounds * 1000:5.0f} ms of CPU")


@contextmanager
def _production(stage):
    """The web process, and a function that runs a counting query on its database."""
    database = stage.new_database()
    with stage.production(database) as service:
        yield service.webs[0], lambda query: int(stage.postgres.sql(query, database))


@contextmanager
def _embedded(stage):
    with (
        Embedded(stage.folder, **NO_SEARCH) as server,
        closing(sqlite3.connect(server.data_dir / DATABASE_FILE, check_same_thread=False)) as db,
    ):
        yield server, lambda query: db.execute(query).fetchall()[0][0]


def _loads(url, count, size, seconds):
    """Each prepares a load, and gives a function that does it and blocks meanwhile."""

    def scaled(number):
        return max(1, round(number * size))

    @contextmanager
    def nothing():
        # Every other row is divided by this one's p99.
        yield partial(time.sleep, 2 * seconds)

    last_games = bulk.record(scaled(2000), seed=1)

    # One player goes through all four rows, since making one takes longer than they do.
    @cache
    def player():
        return bulk.big_player(url, scaled(500), scaled(3000))

    @cache
    def keep_once():
        bulk.keep_games(player(), last_games)

    @contextmanager
    def keeping():
        player()
        yield keep_once

    @contextmanager
    def big_player(act):
        def until_its_job_is_done():
            act(player())
            while count(_DEPARTURES):
                time.sleep(1)

        keep_once()
        yield until_its_job_is_done

    @contextmanager
    def lobby(viewers):
        tokens = uvloop.run(share_out(url, lambda wire, _: games.new_player(wire), range(viewers)))
        with ExitStack() as stack:
            if viewers:
                stack.enter_context(crowd.connected(url, [crowd.lobby_viewer(each) for each in tokens]))
            # The list of challenges is filled before the row begins.
            yield partial(_stir_the_lobby, seconds, *_fill_the_lobby(url))

    @contextmanager
    def sockets():
        tables = uvloop.run(games.lay_tables(url, [[]] * scaled(10_000 / 2 / _SOCKETS_A_SEAT)))
        seats = [crowd.watcher(token, table.match_id) for table in tables for token in table.tokens]
        with crowd.connected(url, seats * _SOCKETS_A_SEAT) as replace:
            # At full size that is one whole period of the collector, so the row has its true share of pauses.
            yield partial(replace, scaled(size * CLOSED_SOCKETS_PER_COLLECTION), scaled(100))

    return {
        "Nothing": nothing,
        "A busy lobby, with no viewer": partial(lobby, 0),
        f"A busy lobby, with {scaled(1000):,} viewers": partial(lobby, scaled(1000)),
        f"{scaled(10_000):,} sockets, {scaled(100)} replaced a second": sockets,
        f"{scaled(2000):,} imported games are kept": keeping,
        "A big player switches vacation": partial(big_player, bulk.switch_vacation),
        "A big player is merged": partial(big_player, partial(bulk.merge, url=url)),
        "A big player is deleted": partial(big_player, bulk.delete),
    }


async def _play_beside(act, web, tables, rate, seconds):
    """The moves' delays, the web process's share of a core, and the act's seconds."""

    async def timed_act():
        await asyncio.sleep(_WARM_UP_SECONDS)
        began, cpu = time.perf_counter(), cpu_seconds(web)
        await asyncio.to_thread(act)
        took = time.perf_counter() - began
        # What the act left to a job is part of its load.
        await asyncio.sleep(seconds - took)
        return began, (cpu_seconds(web) - cpu) / (time.perf_counter() - began), took

    acting = asyncio.create_task(timed_act())
    moves = await pacing.at_a_rate(
        web.url, rate, _LONGEST_SECONDS, lambda wire, _: next(tables).move(wire), acting.done, warm_up=0
    )
    began, busy, took = await acting
    return [ended - due for _, due, ended in moves if due >= began], busy, took


async def _time_returned(url, table):
    """An outage gives time back to every clock."""
    with closing(await Wire.to(url)) as wire:
        return (await wire.ask("GET", f"/matches/{table.match_id}", table.tokens[0]))["time_returned"]


def _fill_the_lobby(url):
    host = bulk.new_player(url)
    return host, bulk.new_player(url), [host.new_match(opponent="anyone") for _ in range(_LISTED)]


def _stir_the_lobby(seconds, host, guest, challenges):
    """Each second, a challenge is posted and the oldest is taken."""
    for _ in range(seconds):
        challenges.append(host.new_match(opponent="anyone"))
        guest.join(challenges.pop(0))
        time.sleep(1)
