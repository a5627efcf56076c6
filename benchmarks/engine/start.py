"""How soon a worker that has just started makes a waiting `medium` move, with Heroku's build of the search.

python -m benchmarks.engine.start"""

import os
import subprocess
import sys
import time

import click
import httpx
import psutil

from benchmarks.engine.worker import OPENING, challenge, report, running_production
from gomoku_async.engine import cache
from gomoku_async.simulator.push_service import PushService
from tests.support.people import Person
from tests.support.waiting import wait_until

STARTS = 5


def time_a_start(worker, person):
    """On the clock, and in the worker's processor time."""
    worker.stop()
    match = challenge(person, "medium")
    # One connection for all the looks, which then take little from the worker.
    with httpx.Client(base_url=person.url, headers=person.headers, trust_env=False, timeout=60) as client:
        started = time.perf_counter()
        worker.launch()
        wait_until(lambda: client.get(f"/api/v1/matches/{match['id']}").json()["turn"] > len(OPENING))
    used = psutil.Process(worker.pid).cpu_times()
    return time.perf_counter() - started, used.user + used.system


def main():
    os.environ["NUMBA_CPU_NAME"] = "generic"
    # Without bytecode files, which pip writes, each start would compile the Python too.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    subprocess.run([sys.executable, "-m", cache.__name__], check=True)
    with PushService() as push_service, running_production(push_service) as production:
        (worker,), ada = production.workers, Person(production.url, "Ada")
        on_the_clock, processor = zip(*(time_a_start(worker, ada) for _ in range(STARTS)), strict=True)
    report("from the start to the move", *on_the_clock)
    report("the worker's processor time", *processor)
    click.echo(f"Load average {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores")


if __name__ == "__main__":
    main()
