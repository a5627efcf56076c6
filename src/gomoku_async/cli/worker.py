import asyncio
import os
import signal

import click
import structlog
import uvloop

from gomoku_async.app.wiring import limit_shutdown
from gomoku_async.platform.logs import configure_logs
from gomoku_async.platform.settings import Settings, load_settings


@click.command()
def worker() -> None:
    """Run production's jobs: notifications, clocks and the computer's turns."""
    settings = load_settings()
    if settings.embedded:
        raise SystemExit(
            "DATABASE_URL and REDIS_URL are missing: a worker needs both. "
            "The embedded mode runs its jobs inside `gomoku serve`."
        )
    configure_logs(settings)
    uvloop.run(_work(settings))


async def _work(settings: Settings) -> None:
    from gomoku_async.app import wiring
    from gomoku_async.platform.jobs import loop

    process, stopping = wiring.new_process(settings), asyncio.Event()
    jobs = wiring.add_jobs(process)
    process.background.append(lambda: loop.listen_for_wakeups(settings, jobs.wake))
    for number in signal.SIGTERM, signal.SIGINT:
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    async with process.running():
        structlog.get_logger().info("worker started", pid=os.getpid())
        await stopping.wait()
        limit_shutdown()
