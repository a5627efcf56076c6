"""The product as real processes."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from gomoku_async.platform.settings import PLATFORMS
from tests.support.processes import Process, free_port
from tests.support.programs import ROOT

GOMOKU = str(Path(sys.executable).with_name("gomoku"))
# Spares a server the seconds that it takes to load the compiled search, or to compile it.
NO_SEARCH = {"GOMOKU_MAX_LEVEL": "easy"}
_DEFAULTS = {"GOMOKU_CONTACT": "operator@example.org", "GOMOKU_RATE_LIMITS": "off"}


def is_setting(name):
    if name.startswith("GOMOKU_"):
        return not name.startswith("GOMOKU_TEST_")
    return name in (
        "DATABASE_URL",
        "REDIS_URL",
        "PORT",
        "WEB_CONCURRENCY",
        *(each.variable for each in PLATFORMS),
    )


def environment(**variables):
    """The developer's own settings are left out: they may name a real database."""
    inherited = {name: value for name, value in os.environ.items() if not is_setting(name)}
    return inherited | {name: str(value) for name, value in variables.items()}


def run_gomoku(*arguments, **variables):
    command = [GOMOKU, *map(str, arguments)]
    return subprocess.run(command, env=environment(**variables), capture_output=True, text=True)


class Web(Process):
    """Keeps its port across restarts."""

    def __init__(self, folder, variables, command=(GOMOKU, "serve"), cwd=ROOT, port=None):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.variables = variables
        env = environment(**variables, PORT=self.port)
        super().__init__(command, folder / f"web-{self.port}.log", self._is_ready, env=env, cwd=cwd)

    def _is_ready(self):
        try:
            with build_opener(ProxyHandler({})).open(f"{self.url}/readyz", timeout=5):
                return True
        except OSError:
            return False


class Embedded(Web):
    def __init__(self, folder, **variables):
        self.data_dir = folder / "data"
        super().__init__(folder, _DEFAULTS | {"GOMOKU_DATA_DIR": self.data_dir} | variables)


class Worker(Process):
    def __init__(self, log_path, variables, command=(GOMOKU, "worker")):
        super().__init__(command, log_path, self._is_ready, env=environment(**variables), cwd=ROOT)

    def _is_ready(self):
        return f'"pid": {self.pid},' in self.log


class Production:
    """Web processes, each on its own port, and workers, on one migrated database."""

    def __init__(self, folder, database_url, redis_url, webs=1, workers=1, **variables):
        secret = "a secret that only these tests use"
        needed = {"DATABASE_URL": database_url, "REDIS_URL": redis_url, "GOMOKU_SECRET": secret}
        self.variables = _DEFAULTS | needed | variables
        self.webs = [Web(folder, self.variables) for _ in range(webs)]
        self.workers = [Worker(folder / f"worker-{number}.log", self.variables) for number in range(workers)]
        self.processes = [*self.webs, *self.workers]
        self.url = self.webs[0].url

    def __enter__(self):
        try:
            for process in self.processes:
                process.launch()
            for process in self.processes:
                process.wait_until_ready()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        return "".join(f"--- {process.log_path.name}\n{process.log}" for process in self.processes)

    def kill(self):
        for process in self.processes:
            process.kill()
