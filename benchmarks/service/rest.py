import sys
import time
from statistics import median

import click

from benchmarks.service.stage import new_stage, resident_megabytes
from tests.support.servers import Embedded, Web

_SETTLE_SECONDS = 3
_BARE = """
import os, litestar, uvicorn

@litestar.get("/readyz")
async def ready() -> None: ...

uvicorn.run(litestar.Litestar([ready]), port=int(os.environ["PORT"]))
"""


@click.command()
@click.option("--rounds", default=5, show_default=True, type=click.IntRange(1))
def rest(rounds):
    """The time from start to ready, and memory at rest, beside an empty Litestar app."""
    with new_stage() as stage:
        servers = {
            "empty Litestar app": Web(stage.folder, {}, (sys.executable, "-c", _BARE)),
            "production web": stage.production(stage.new_database()).webs[0],
            "embedded": Embedded(stage.folder, GOMOKU_MAX_LEVEL="easy"),
        }
        for name, server in servers.items():
            seconds, megabytes = map(median, zip(*(_start(server) for _ in range(rounds)), strict=True))
            click.echo(f"{name:<20}ready in {seconds:.2f} s, {megabytes:4.0f} MB")


def _start(server):
    began = time.perf_counter()
    with server:
        seconds = time.perf_counter() - began
        time.sleep(_SETTLE_SECONDS)
        return seconds, resident_megabytes(server)
