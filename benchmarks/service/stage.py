"""The servers that a benchmark runs against, and what Linux says of their processes."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.support.databases import Postgres, Redis, migrate
from tests.support.servers import Production
from tests.support.waiting import wait_until


class Stage(NamedTuple):
    folder: Path
    postgres: Postgres
    redis: Redis

    def new_database(self):
        name = self.postgres.create_database()
        migrate(self.postgres.url(name), self.folder)
        return name

    def production(self, database, **options):
        # Otherwise the worker would load the engine's search in the middle of a measurement.
        options |= {"GOMOKU_MAX_LEVEL": "easy"}
        return Production(self.folder, self.postgres.url(database), self.redis.url, **options)

    def wait_for_the_jobs(self, database):
        def is_done():
            return self.postgres.sql("SELECT count(*) FROM outbox", database) == "0"

        wait_until(is_done, "the outbox to empty", timeout=300)


@contextmanager
def new_stage():
    """Postgres has its default settings, so every commit waits for the disk."""
    with (
        tempfile.TemporaryDirectory(prefix="gomoku-benchmark-") as folder,
        Postgres(durable=True) as postgres,
        Redis(Path(folder)) as redis,
    ):
        yield Stage(Path(folder), postgres, redis)


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_megabytes(process):
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
