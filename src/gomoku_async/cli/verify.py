import asyncio

import click

from gomoku_async.cli import wiring
from gomoku_async.rules import Refusal
from gomoku_async.service import verification
from gomoku_async.settings import Settings, load_settings
from gomoku_async.store import migrations


@click.command()
def verify() -> None:
    """Replay every stored match, and exit with 1 if any differs from its turns."""
    try:
        checked, mismatched = asyncio.run(_verify(load_settings()))
    except Refusal as refusal:
        raise SystemExit(refusal.detail) from None
    click.echo(f"Matches replayed: {checked}. Mismatches: {mismatched}.")
    if mismatched:
        raise SystemExit(1)


async def _verify(settings: Settings) -> tuple[int, int]:
    checked = mismatched = 0
    async with wiring.new_process(settings).running() as services:
        async with services.database.reading() as db:
            await migrations.require_migrated(db)
        async for match_id, mismatch in verification.all_matches(services):
            checked += 1
            if mismatch:
                mismatched += 1
                click.echo(f"{match_id}: {mismatch}")
    return checked, mismatched
