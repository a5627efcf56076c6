"""Private Postgres and Redis servers on loopback."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import redis

from gomoku_async.settings import Settings
from tests.support.processes import Process, free_port
from tests.support.programs import find_postgres, find_redis


def migrate(database_url, data_dir):
    from gomoku_async.store import migrations

    # In a thread, because migrating runs an event loop and the test's thread may have one already.
    with ThreadPoolExecutor() as pool:
        pool.submit(migrations.migrate, Settings(database_url=database_url, data_dir=data_dir)).result()


class Postgres(Process):
    """Without `durable` it skips fsync, which only a power cut or a benchmark would notice."""

    stop_signal = signal.SIGINT

    def __init__(self, durable=False):
        self.programs = find_postgres()
        self.port = free_port()
        self._numbers = itertools.count()
        # Postgres refuses to run as root, and another user cannot enter pytest's folders.
        user = "nobody" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="gomoku-postgres-"))
        shutil.chown(self._folder, user or os.geteuid())
        options = {"user": user, "cwd": self._folder, "env": {**os.environ, "LC_ALL": "C"}}
        initdb = [self.programs / "initdb", "-D", "data", "-U", "gomoku", "-A", "trust", "-E", "UTF8", "-N"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        command = [
            self.programs / "postgres",
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            "",
        ]
        command += [] if durable else ["-F"]
        super().__init__(command, self._folder / "log", self._accepts_connections, **options)

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def crash(self):
        """Stops without a checkpoint, so that the next start must recover from the log."""
        if self.running:
            self._popen.send_signal(signal.SIGQUIT)
            self._popen.wait()

    def url(self, name):
        return f"postgres://gomoku@127.0.0.1:{self.port}/{name}"

    def create_database(self, template="template1"):
        """Returns its name."""
        name = f"gomoku_{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name} TEMPLATE {template}")
        return name

    def sql(self, statement, database="postgres"):
        psql = [self.programs / "psql", "-XAt", "-c", statement, self.url(database)]
        return subprocess.run(psql, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()

    def _accepts_connections(self):
        probe = [self.programs / "pg_isready", "-q", "-d", self.url("postgres")]
        return subprocess.run(probe).returncode == 0


class Redis(Process):
    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        command = [find_redis(), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        super().__init__(command, folder / "redis.log", self._answers, cwd=folder)

    def empty(self):
        with redis.Redis.from_url(self.url) as client:
            client.flushall()

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
