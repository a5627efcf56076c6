import asyncio

import click

from gomoku_async.logs import configure_logs
from gomoku_async.settings import load_settings


@click.command()
def worker() -> None:
    """Run production's jobs: notifications, clocks and the computer's turns."""
    settings = load_settings()
    if settings.embedded:
        raise SystemExit(
            "DATABASE_URL and REDIS_URL are missing: a worker needs both. "
            "The embedded mode runs its jobs inside `gomoku serve`."
        )
    from arq.worker import run_worker

    from gomoku_async.cli.wiring import worker_options

    configure_logs(settings)
    # arq asks for the current event loop, which Python 3.14 no longer makes on demand.
    asyncio.set_event_loop(asyncio.new_event_loop())
    run_worker(worker_options(settings))
