import json
import shlex
import subprocess
import time
from functools import partial
from ipaddress import IPv4Network
from statistics import median

import click
import uvloop

from benchmarks.service import games, pgbench
from benchmarks.service.stage import cpu_seconds, new_stage
from benchmarks.service.wire import share_out
from gomoku_async.platform.settings import DATABASE_FILE
from tests.support.servers import Embedded

_CLIENTS = 16
_WARM_UP_GAMES = 32
_PGBENCH_SECONDS = 5
_RATE_LIMITS = {"GOMOKU_RATE_LIMITS": "on", "GOMOKU_PROXY_HOPS": "1"}


@click.command()
@click.option("--games", "count", default=192, show_default=True, type=click.IntRange(_CLIENTS))
@click.option("--records", type=click.File(), help="Real games to play, instead of seeded ones.")
@click.option("--rounds", default=3, show_default=True, type=click.IntRange(1))
@click.option("--rate-limits", is_flag=True, help="Count every request, as a server does by default.")
@click.option("--peer", metavar="COMMAND", help="Another server to play the same games on.")
def throughput(count, records, rounds, rate_limits, peer):
    """Durable moves a second, beside a peer and pgbench. The time includes creating and joining each match.

    Each line of RECORDS is a JSON object with `rule`, `size` and `moves`.

    The peer's command reads JSON with `database_url`, `clients`, `warm_up` and `games` (each a list of lists
    of points) from its input. It prints the seconds that `games` took to set up and play."""
    wanted = _WARM_UP_GAMES + count
    everything = games.recorded_games(records, wanted) if records else games.new_games(wanted)
    if len(everything) < wanted:
        raise click.UsageError(
            f"{wanted} finished freestyle games are needed, and {len(everything)} were found."
        )
    warm_up, timed = everything[:_WARM_UP_GAMES], everything[_WARM_UP_GAMES:]
    click.echo(f"{len(timed)} games, with {_moves(timed):,} moves")
    rates = {}
    with new_stage() as stage:
        settings = _RATE_LIMITS if rate_limits else {}
        contenders = {"production": partial(_production, settings)}
        # Between the two modes, since the machine's speed drifts.
        if peer:
            contenders["peer"] = partial(_peer, peer)
        contenders |= {"embedded": partial(_embedded, settings), "pgbench": _pgbench}
        for _ in range(rounds):
            for name, measure in contenders.items():
                rate, remark = measure(stage, warm_up, timed)
                rates.setdefault(name, []).append(rate)
                click.echo(f"{name:<12}{rate:7,.0f} moves/s  {remark}")
    click.echo(f"\nMedians of {rounds}, with {_CLIENTS} clients:")
    baseline = "peer" if peer else "pgbench"
    for name, found in rates.items():
        ratio = median(found) / median(rates[baseline])
        click.echo(f"{name:<12}{median(found):7,.0f} moves/s  {ratio:.2f} times {baseline}")


def _production(settings, stage, warm_up, timed):
    database, moves = stage.new_database(), _moves(warm_up + timed)
    with stage.production(database, **settings) as service:
        before = [cpu_seconds(process) for process in service.processes]
        rate = _rate(service.url, warm_up, timed)
        stage.wait_for_the_jobs(database)
        web, worker = (cpu_seconds(each) - had for each, had in zip(service.processes, before, strict=True))
    stage.postgres.sql("VACUUM FULL", database)
    turns, rest = (
        int(stage.postgres.sql(f"SELECT sum(pg_total_relation_size(t)) FROM unnest({tables}) t", database))
        for tables in ("ARRAY['turns']", "ARRAY['matches', 'seats']")
    )
    cpu = f"CPU a move: web {web / moves * 1000:.2f} ms, worker {worker / moves * 1000:.2f} ms"
    return rate, f"{cpu}; {turns / moves:.0f} bytes a turn, and {rest / len(warm_up + timed):.0f} a match"


def _embedded(settings, stage, warm_up, timed):
    folder = stage.folder / f"embedded-{time.time_ns()}"
    folder.mkdir()
    moves = _moves(warm_up + timed)
    with Embedded(folder, GOMOKU_MAX_LEVEL="easy", **settings) as server:
        before = cpu_seconds(server)
        rate = _rate(server.url, warm_up, timed)
        cpu = cpu_seconds(server) - before
        server.stop()
    size = (server.data_dir / DATABASE_FILE).stat().st_size
    return rate, f"CPU a move: {cpu / moves * 1000:.2f} ms; {size / moves:.0f} bytes of file a turn"


def _pgbench(stage, warm_up, _timed):
    database = stage.new_database()
    with stage.production(database, workers=0) as service:
        halves = [game[: len(game) // 2] for game in warm_up]
        _play(service.url, halves)
    return pgbench.moves_a_second(stage, database, _CLIENTS, _PGBENCH_SECONDS), ""


def _peer(command, stage, warm_up, timed):
    database_url = stage.postgres.url(stage.postgres.create_database())
    task = json.dumps({"database_url": database_url, "clients": _CLIENTS, "warm_up": warm_up, "games": timed})
    answer = subprocess.run(shlex.split(command), input=task, stdout=subprocess.PIPE, text=True, check=True)
    return _moves(timed) / float(answer.stdout), ""


def _rate(url, warm_up, timed):
    _play(url, warm_up)
    began = time.perf_counter()
    _play(url, timed)
    return _moves(timed) / (time.perf_counter() - began)


def _play(url, some_games):
    # Each game has an address of its own, so that none meets a rate limit.
    addresses = IPv4Network("10.0.0.0/8").hosts()

    async def play(wire, game):
        wire.forwarded_for = next(addresses)
        table = await games.lay_table(wire, game)
        await table.play_out(wire)

    uvloop.run(share_out(url, play, some_games, _CLIENTS))


def _moves(some_games):
    return sum(map(len, some_games))
