"""The long run under faults: python -m benchmarks.faults --help"""

import asyncio
import tempfile
import time
from pathlib import Path

import click
import msgspec

from gomoku_async.cli.simulate import report
from tests.faults import stages
from tests.faults.ordeal import endure


@click.command()
@click.argument("mode", type=click.Choice(["production", "embedded"]))
@click.option("--moves", default=100_000, show_default=True, type=click.IntRange(1))
@click.option("--faults", default=200, show_default=True, type=click.IntRange(1))
@click.option("--tables", default=60, show_default=True, type=click.IntRange(1))
@click.option("--seed", default=1, show_default=True)
def main(mode, **options):
    """Start private servers, play on them while faults strike, and check the history."""
    folder, began = Path(tempfile.mkdtemp(prefix="gomoku-faults-")), time.monotonic()
    click.echo(f"The logs and the history go to {folder}")

    def show(fault, counts):
        click.echo(f"{time.monotonic() - began:5.0f} s {counts['moves']:8,} moves  {fault.name}", err=True)

    with getattr(stages, mode)(folder) as stage:
        history, struck = asyncio.run(endure(stage, report=show, **options))
    (folder / "history.json").write_bytes(msgspec.json.encode(history))
    for name, times in [*sorted(struck.items()), ("Faults in all", struck.total())]:
        click.echo(f"{name:<28}{times:4}")
    click.echo()
    report(history)


if __name__ == "__main__":
    main()
