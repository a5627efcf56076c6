"""The things that go wrong. Each is entered to cause it and left to repair it."""

import resource
import sqlite3
import subprocess
import time
from collections.abc import Callable
from contextlib import closing, contextmanager
from typing import NamedTuple

from gomoku_async.platform.settings import DATABASE_FILE
from tests.support.programs import find_libfaketime
from tests.support.servers import run_gomoku
from tests.support.waiting import wait_until

_UNTIL_A_STEP_IS_NOTICED = 2


class Fault(NamedTuple):
    name: str
    # Two faults overlap only if they share no target.
    targets: list
    cause: Callable

    def inflict(self, seconds):
        with self.cause(*self.targets):
            time.sleep(seconds)


class FakeClock:
    """The wall clock of the processes that are started with its `variables`."""

    def __init__(self, folder):
        self._file = folder / "faketime"
        self.set(0)
        self.variables = {
            "LD_PRELOAD": str(find_libfaketime()),
            "FAKETIME_TIMESTAMP_FILE": str(self._file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "NO_FAKE_STAT": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
        }

    def set(self, hours):
        self._file.with_suffix(".new").write_text(f"{hours:+}h")
        self._file.with_suffix(".new").replace(self._file)


@contextmanager
def killed(*processes):
    for process in processes:
        process.kill()
    yield
    for process in processes:
        process.start()


@contextmanager
def stopped(process):
    status = process.stop()
    yield
    process.start()
    assert status == 0, f"{process.log_path.name} ended with status {status}"


@contextmanager
def crashed(postgres):
    postgres.crash()
    yield
    postgres.start()


@contextmanager
def emptied(redis):
    redis.empty()
    yield


@contextmanager
def frozen(seconds, process):
    process.freeze()
    time.sleep(seconds)
    yield
    process.thaw()


@contextmanager
def cutting(cutter):
    before = cutter.cuts
    cutter.begin()
    yield
    try:
        wait_until(lambda: cutter.cuts > before, "a connection to be cut", timeout=300)
    finally:
        cutter.end()


@contextmanager
def answering(answer, service):
    usual, service.answer = service.answer, answer
    try:
        yield
    finally:
        service.answer = usual


@contextmanager
def refusing_mail(answer, relay):
    """Mails are few, so it lasts until one has met it."""
    before = relay.troubled
    with answering(answer, relay):
        yield
        wait_until(lambda: relay.troubled > before, "a mail", timeout=300)


@contextmanager
def wrong_time(hours, clock):
    """Putting it right is a step the other way."""
    clock.set(hours)
    time.sleep(_UNTIL_A_STEP_IS_NOTICED)
    yield
    clock.set(0)


@contextmanager
def rows_locked(database, seconds, postgres):
    """As an operator's forgotten transaction would: some matches under way, and a tournament."""
    matches = "SELECT id FROM matches WHERE status = 'playing' ORDER BY random() LIMIT 5"
    tournament = "SELECT id FROM tournaments WHERE ended_at IS NULL ORDER BY random() LIMIT 1"
    # It skips what is held, so that it can't deadlock with the service and be the one that is cancelled.
    locks = "".join(f"{rows} FOR UPDATE SKIP LOCKED; " for rows in (matches, tournament))
    # Not `pg_sleep`, which goes by the clock that another fault may set back.
    psql = [postgres.programs / "psql", "-XAtq", "-v", "ON_ERROR_STOP=1", postgres.url(database)]
    with subprocess.Popen(psql, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as session:
        print(f"BEGIN; {locks}", file=session.stdin, flush=True)
        time.sleep(seconds)
        yield
        locked, _ = session.communicate("ROLLBACK;")
    assert locked and session.returncode == 0, "No row was locked"


@contextmanager
def write_lock_held(seconds, server):
    with closing(sqlite3.connect(server.data_dir / DATABASE_FILE, timeout=300)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        time.sleep(seconds)
        yield


@contextmanager
def disk_full(process):
    """Harsher than the real thing, which needs root: not even bytes that a file has can be rewritten."""
    usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def deployed(variables, _postgres, _cutter, *processes):
    """The release command while the old processes serve, then each is replaced in turn."""
    release = run_gomoku("migrate", **variables)
    assert release.returncode == 0, release.stderr
    for process in processes:
        with stopped(process):
            pass
    yield
