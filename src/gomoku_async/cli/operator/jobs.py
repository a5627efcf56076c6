from collections.abc import Awaitable, Callable, Collection

import click

from gomoku_async.app import jobs as app_jobs
from gomoku_async.app.operations import health
from gomoku_async.cli.operator import with_services
from gomoku_async.platform.context import Services
from gomoku_async.platform.outbox import Job

_ids = click.argument("ids", nargs=-1)
_everything = click.option("--all", "everything", is_flag=True, help="Every parked job.")


@click.group(invoke_without_command=True)
@click.option("--limit", default=50, show_default=True, type=click.IntRange(1, 100_000), help="Jobs to list.")
@click.pass_context
def jobs(context: click.Context, limit: int) -> None:
    """Show the job queue, and the jobs that were parked after failing too often."""
    if context.invoked_subcommand is None:
        with_services(lambda services: _show(services, limit))


@jobs.command()
@_ids
@_everything
def retry(ids: tuple[str, ...], everything: bool) -> None:
    """Run parked jobs again. One that is no longer needed does nothing."""
    _apply(app_jobs.retry, "Jobs queued again", ids, everything)


@jobs.command()
@_ids
@_everything
def discard(ids: tuple[str, ...], everything: bool) -> None:
    """Delete parked jobs. Work that must be done, such as the computer's move, gets a new one."""
    _apply(app_jobs.discard, "Jobs discarded", ids, everything)


async def _show(services: Services, limit: int) -> None:
    lanes = (await health.read_status(services)).lanes
    click.echo(f"{'Lane':<14}{'Waiting':>9}{'Failing':>9}{'Parked':>9}{'Late by':>11}")
    for name, lane in lanes.items():
        waiting = lane.waiting - lane.failing
        click.echo(f"{name:<14}{waiting:>9}{lane.failing:>9}{lane.parked:>9}{lane.seconds_late:>9.0f} s")
    parked, total = await app_jobs.parked_jobs(services, limit), sum(lane.parked for lane in lanes.values())
    if not parked:
        click.echo("\nNo job is parked.")
        return
    click.echo(f"\nParked, newest first ({len(parked)} of {total}):")
    for job in parked:
        click.echo(_described(job))
    click.echo("\nOnce the cause is fixed: gomoku jobs retry ID, or gomoku jobs retry --all")


def _described(job: Job) -> str:
    about = "".join(
        f"  {name} {value}" for name, value in (("match", job.match_id), ("player", job.player_id)) if value
    )
    # An error may quote what another server said.
    error = "".join(each if each.isprintable() else " " for each in job.error or "")
    made = f"{job.created_at:%Y-%m-%d %H:%M} UTC"
    return f"{job.id}  {job.kind}  {made}  attempts {job.attempts}{about}\n    {error}"


def _apply(
    change: Callable[[Services, Collection[str] | None], Awaitable[list[str]]],
    label: str,
    ids: tuple[str, ...],
    everything: bool,
) -> None:
    if bool(ids) == everything:
        raise click.UsageError("Give the ids of parked jobs or --all, but not both.")
    found = with_services(lambda services: change(services, ids or None))
    click.echo(f"{label}: {len(found)}.")
    if missing := [each for each in ids if each not in found]:
        raise SystemExit(f"Not parked: {', '.join(missing)}")
