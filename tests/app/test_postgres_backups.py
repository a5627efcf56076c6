import os
import re
import subprocess
import sys

import pytest

from tests.support.programs import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The script runs in a Debian container.")

OLD = [f"daily-202612{day}.dump" for day in range(10, 17)] + [f"monthly-20260{n}.dump" for n in range(1, 5)]
NOT_ITS_OWN = ["daily-20990101.dump", "daily-mine.dump", "monthly-209901.dump"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "backups").mkdir()
    for name in OLD + NOT_ITS_OWN:
        (tmp_path / "backups" / name).touch()
    return tmp_path / "backups"


@pytest.fixture
def back_up(postgres, postgres_url, folder, tmp_path):
    def run(**stand_ins):
        for name, line in {"date": 'command -p date -d 2027-01-04 "$@"', **stand_ins}.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
            (tmp_path / name).chmod(0o700)
        variables = {
            "PATH": f"{tmp_path}:{postgres.programs}:{os.environ['PATH']}",
            "PGHOST": "127.0.0.1",
            "PGPORT": str(postgres.port),
            "PGUSER": "gomoku",
            "PGDATABASE": postgres_url.rpartition("/")[2],
        }
        return subprocess.run(["sh", ROOT / "deploy/back-up-postgres"], cwd=folder, env=variables).returncode

    return run


def names_in(folder):
    return {path.name for path in folder.iterdir()}


def test_a_days_backup_is_private_displaces_the_oldest_and_can_be_restored(back_up, folder, postgres):
    assert (back_up(), back_up(pg_dump="exit 1")) == (0, 0)
    new, oldest = {"daily-20270104.dump", "monthly-202701.dump"}, {OLD[0], "monthly-202601.dump"}
    assert names_in(folder) == {*OLD, *NOT_ITS_OWN, *new} - oldest
    file, restored = folder / "daily-20270104.dump", postgres.create_database()
    assert file.stat().st_mode & 0o777 == 0o600
    subprocess.run([postgres.programs / "pg_restore", "-d", postgres.url(restored), file], check=True)
    assert postgres.sql("SELECT count(*) FROM alembic_version", restored) == "1"


@pytest.mark.parametrize("trouble", [{"df": "echo 200"}, {"pg_dump": "echo half > .unfinished; exit 1"}])
def test_a_backup_that_fails_changes_nothing(back_up, folder, trouble):
    assert back_up(**trouble) == 1
    assert names_in(folder) == {*OLD, *NOT_ITS_OWN}


# Runs what `docker compose exec` is given, and ignores the other commands.
DOCKER = """
docker() {
  [ "$2" = exec ] || return 0
  while [ "$1" != postgres ]; do shift; done
  shift
  "$@"
}
"""


def test_the_manuals_restore_replaces_the_database_only_with_a_whole_dump(postgres, postgres_url, tmp_path):
    live = postgres_url.rpartition("/")[2]
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/operators/docker.md").read_text(), re.DOTALL)
    [commands] = [block for block in blocks if "pg_restore" in block]
    commands = re.sub(r"(?<!-U )\bgomoku\b", live, commands).replace("$(date +%s)", live)
    variables = {
        "PATH": f"{postgres.programs}:{os.environ['PATH']}",
        "PGHOST": "127.0.0.1",
        "PGPORT": str(postgres.port),
        "PGDATABASE": live,
    }

    def restores():
        return subprocess.run(["sh", "-c", DOCKER + commands], cwd=tmp_path, env=variables).returncode == 0

    postgres.sql("CREATE TABLE marker AS SELECT 'dumped' AS state", live)
    dump = subprocess.check_output([postgres.programs / "pg_dump", "-Fc", postgres.url(live)])
    postgres.sql("UPDATE marker SET state = 'newer'", live)

    assert not restores()
    (tmp_path / "FILE").write_bytes(dump[:-100])
    assert not restores()
    assert postgres.sql("SELECT state FROM marker", live) == "newer"

    (tmp_path / "FILE").write_bytes(dump)
    assert restores()
    assert postgres.sql("SELECT state FROM marker", live) == "dumped"
    assert postgres.sql("SELECT state FROM marker", f"replaced_{live}") == "newer"
