"""The long run under faults: python -m benchmarks.faults --help"""

import signal
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path

import click
import msgspec
import uvloop

from gomoku_async.cli.simulate import report
from gomoku_async.simulator.checks.checker import SECONDS_TO_TELL
from gomoku_async.simulator.history import History
from tests.faults import stages
from tests.faults.ordeal import endure

_STAGES = {"production": partial(stages.production, durable=True), "embedded": stages.embedded}
_SECONDS_BETWEEN_LINES = 30


class _Progress:
    """Prints each fault, and each surprise as it happens. It ends the play when the time is up."""

    def __init__(self, history, minutes):
        self._history, self._began = history, time.monotonic()
        self._ends_at = self._began + 60 * minutes
        self._printed_at, self._struck, self._surprises = 0, Counter(), 0

    def __call__(self, simulation, struck):
        news = [*(struck - self._struck), *self._history.surprises[self._surprises :]]
        self._struck, self._surprises = struck.copy(), len(self._history.surprises)
        if news or time.monotonic() > self._printed_at + _SECONDS_BETWEEN_LINES:
            counts = f"{simulation.counts['moves']:8,} moves {struck.total():4} faults"
            tables = f"{simulation.tables_playing:3} tables, {self._stuck()} stuck"
            self.say(f"{counts} {tables}  {'; '.join(news)}")
        return time.monotonic() < self._ends_at

    def say(self, line):
        self._printed_at = time.monotonic()
        click.echo(f"{self._printed_at - self._began:5.0f} s {line}", err=True)

    def _stuck(self):
        waits = (wait for match in self._history.matches.values() for wait in match.waits[-1:])
        return sum(not wait.told and wait.since < time.time() - 2 * SECONDS_TO_TELL for wait in waits)

    def end(self, *_):
        self._ends_at = 0


@click.command()
@click.argument("mode", type=click.Choice(list(_STAGES)))
@click.option("--moves", default=100_000, show_default=True, type=click.IntRange(1))
@click.option("--faults", default=200, show_default=True, type=click.IntRange(1))
@click.option("--tables", default=60, show_default=True, type=click.IntRange(1))
@click.option("--seed", default=1, show_default=True)
@click.option("--minutes", default=float("inf"), help="End the play after so many, even if moves are left.")
def main(mode, seed, minutes, **options):
    """Start private servers, play on them while faults strike, and check the history.

    Ctrl-C or SIGTERM ends the play early, and still checks."""
    folder, history = Path(tempfile.mkdtemp(prefix="gomoku-faults-")), History(seed)
    click.echo(f"The logs and the history go to {folder}")
    progress = _Progress(history, minutes)
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, progress.end)
    try:
        with _STAGES[mode](folder) as stage:
            struck = uvloop.run(endure(stage, history, watch=progress, **options))
    finally:
        (folder / "history.json").write_bytes(msgspec.json.encode(history))
    progress.say("Checking")
    for name, times in [*sorted(struck.items()), ("Faults in all", struck.total())]:
        click.echo(f"{name:<28}{times:4}")
    click.echo()
    report(history)


if __name__ == "__main__":
    main()
