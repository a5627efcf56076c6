import asyncio
import signal
from collections.abc import Sequence
from pathlib import Path

import click
import msgspec
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from gomoku_async.cli.player.logins import origin_of
from gomoku_async.simulator import simulation
from gomoku_async.simulator.checks.checker import check
from gomoku_async.simulator.history import History
from gomoku_async.simulator.push_service import PushService
from gomoku_async.simulator.servers import CannotSimulate, Surprise
from gomoku_async.simulator.summary import summarize

_VIOLATIONS_SHOWN = 50


class _Stopped(click.ClickException):
    # Status 1 is kept for violations.
    exit_code = 2


@click.command()
@click.argument("urls", nargs=-1, metavar="URL...")
@click.option("--moves", default=1000, show_default=True, type=click.IntRange(1), help="How many to play.")
@click.option("--tables", default=20, show_default=True, type=click.IntRange(1, 200), help="Groups of six.")
@click.option("--seed", default=1, show_default=True, help="Decides what the players try.")
@click.option(
    "--push-port",
    default=8025,
    show_default=True,
    type=click.IntRange(1, 65535),
    help="Where the simulated push service listens.",
)
@click.option(
    "--history",
    "history_file",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Keep the history in this file, as JSON.",
)
@click.option(
    "--check",
    "kept",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Check a kept history instead of playing.",
)
def simulate(
    urls: tuple[str, ...],
    moves: int,
    tables: int,
    seed: int,
    push_port: int,
    history_file: Path | None,
    kept: Path | None,
) -> None:
    """Play many matches at once on a server of yours, then check that it kept its promises.

    The players and matches stay in its database, so use a spare one. Start it on this machine with:

    \b
      GOMOKU_RATE_LIMITS=off
      GOMOKU_TRUSTED_ORIGINS=http://127.0.0.1:8025

    Give a URL for each web process. Ctrl-C ends the play early and still checks. The exit status is 1 after
    a violation.
    """
    if bool(urls) == bool(kept):
        raise click.UsageError("Give either a server's URL, such as http://127.0.0.1:8000, or --check FILE.")
    if history_file and not history_file.parent.is_dir():
        raise click.UsageError(f"There is no folder {history_file.parent} for the history.")
    if kept:
        history = _read(kept)
    else:
        origins, why_stopped = [origin_of(url) for url in urls], None
        with _listen(push_port) as push_service:
            try:
                history = asyncio.run(_play(origins, push_service, moves, tables, seed))
            except* (CannotSimulate, Surprise) as stopped:
                # Before Python 3.11.4, an exception raised here would be wrapped in a group again.
                why_stopped = str(stopped.exceptions[0])
        if why_stopped is not None:
            raise _Stopped(why_stopped)
    if history_file:
        history_file.write_bytes(msgspec.json.encode(history))
    report(history)


def _read(path: Path) -> History:
    try:
        return msgspec.json.decode(path.read_bytes(), type=History)
    except msgspec.DecodeError as error:
        raise _Stopped(f"{path} is not a history that --history wrote: {error}") from None


def _listen(port: int) -> PushService:
    try:
        return PushService(port)
    except OSError:
        raise _Stopped(f"Port {port} is not free for the push service: give another --push-port.") from None


async def _play(
    urls: Sequence[str], push_service: PushService, moves: int, tables: int, seed: int
) -> History:
    columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TextColumn("{task.description}")
    history, interrupted, loop = History(seed), asyncio.Event(), asyncio.get_running_loop()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task("Signing up", total=moves)
        async with simulation.simulate(urls, push_service, history, tables=tables) as run:
            loop.add_signal_handler(signal.SIGINT, interrupted.set)
            counts = run.counts
            while counts["moves"] < moves and run.tables_playing and not interrupted.is_set():
                retries = counts["unanswered"] + counts["unavailable"]
                status = f"moves, {counts['push']:,} pushes, {retries:,} retries"
                progress.update(bar, completed=counts["moves"], description=status)
                await asyncio.sleep(0.1)
            loop.remove_signal_handler(signal.SIGINT)
            progress.update(
                bar, completed=min(counts["moves"], moves), description="Awaiting the last pushes"
            )
    return history


def report(history: History) -> None:
    for name, figure in summarize(history).items():
        click.echo(f"{name:<20}{figure}")
    violations = check(history)
    click.echo()
    for kind, match, detail in violations[:_VIOLATIONS_SHOWN]:
        click.echo(f"{kind} in match {match}: {detail}" if match else f"{kind}: {detail}")
    if violations:
        click.echo(f"Violations: {len(violations):,}")
        raise SystemExit(1)
    click.echo("No violation.")
