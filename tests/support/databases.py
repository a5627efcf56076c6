"""Private Postgres and Redis servers on loopback."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import redis

from gomoku_async.platform.settings import Settings
from tests.support.processes import Process, free_port
from tests.support.programs import find_postgres, find_program, find_redis


def migrate(database_url, data_dir):
    from gomoku_async.platform import migrations

    # In a thread, because migrating runs an event loop and the test's thread may have one already.
    with ThreadPoolExecutor() as pool:
        pool.submit(migrations.migrate, Settings(database_url=database_url, data_dir=data_dir)).result()


class Postgres(Process):
    """Without `durable` it skips fsync, which only a power cut or a benchmark would notice."""

    stop_signal = signal.SIGINT

    def __init__(self, durable=False, **variables):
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
        options["env"] |= variables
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


class PgBouncer(Process):
    """In transaction mode. It takes turns among its connections, so no client can rely on a session."""

    def __init__(self, postgres):
        self.port = free_port()
        user = "nobody" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="gomoku-pgbouncer-"))
        shutil.chown(self._folder, user or os.geteuid())
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=gomoku\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 4\nserver_round_robin = 1\n"
        )
        program = find_program("pgbouncer", "/usr/sbin/pgbouncer", debian="pgbouncer", brew="pgbouncer")
        log = self._folder / "log"
        super().__init__([program, "pgbouncer.ini"], log, self._listens, user=user, cwd=self._folder)

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self._folder)

    def url(self, direct_url):
        return f"postgres://gomoku@127.0.0.1:{self.port}/{direct_url.rpartition('/')[2]}"

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
