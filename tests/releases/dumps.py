"""A whole database as SQL text, by each engine's own means."""

import sqlite3
import subprocess
from contextlib import closing


def dump_sqlite(path):
    with closing(sqlite3.connect(path)) as db:
        return "\n".join(db.iterdump()) + "\n"


def load_sqlite(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def dump_postgres(postgres, url):
    command = [postgres.programs / "pg_dump", "--no-owner", "--no-privileges", url]
    lines = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout.split("\n")
    # Comments name the version of Postgres, and an older psql doesn't know \restrict.
    noise = ("--", "\\restrict", "\\unrestrict")
    return "".join(f"{line}\n" for line in lines if line and not line.startswith(noise))


def load_postgres(postgres, url, sql):
    command = [postgres.programs / "psql", "-Xq", "--set=ON_ERROR_STOP=1", url]
    subprocess.run(command, input=sql, stdout=subprocess.DEVNULL, encoding="utf-8", check=True)
