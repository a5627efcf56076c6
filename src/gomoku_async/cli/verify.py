import click

from gomoku_async.cli.operator.running import with_services
from gomoku_async.service import verification
from gomoku_async.service.context import Services


@click.command()
def verify() -> None:
    """Replay every stored match, and exit with 1 if any differs from its turns."""
    checked, mismatched = with_services(_verify)
    click.echo(f"Matches replayed: {checked}. Mismatches: {mismatched}.")
    if mismatched:
        raise SystemExit(1)


async def _verify(services: Services) -> tuple[int, int]:
    checked = mismatched = 0
    async for match_id, mismatch in verification.all_matches(services):
        checked += 1
        if mismatch:
            mismatched += 1
            click.echo(f"{match_id}: {mismatch}")
    return checked, mismatched
