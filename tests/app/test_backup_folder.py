import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from gomoku_async.app.operations import backup_folder, checks
from gomoku_async.platform.settings import DATABASE_FILE, Settings
from tests.support.waiting import wait_until

START = datetime(2027, 1, 20, 9, tzinfo=UTC)
DAY = timedelta(days=1)


@pytest.fixture
def settings(sqlite_url, tmp_path):
    return Settings(data_dir=tmp_path / "sqlite")


@pytest.fixture
def quick_backups(monkeypatch):
    monkeypatch.setattr(backup_folder, "write", lambda _, target: target.write_bytes(bytes(1000)))


def kept(settings):
    return sorted(path.name.removesuffix("-090000.zip") for path in settings.backup_folder.iterdir())


def leave_free(monkeypatch, free):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))


def test_a_new_server_makes_a_private_backup_that_can_be_restored(embedded, gomoku, tmp_path):
    (file,) = wait_until(lambda: list(embedded.data_dir.glob("backups/*.zip")), "the first backup")
    assert (file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert gomoku("restore", file, GOMOKU_DATA_DIR=tmp_path / "elsewhere").status == 0
    assert (
        "ok    backups     The last was made 0 h" in gomoku("doctor", GOMOKU_DATA_DIR=embedded.data_dir).text
    )


def upgrade(settings, monkeypatch, revision, now):
    monkeypatch.setattr("gomoku_async.platform.migrations.newest_revision", lambda: revision)
    backup_folder.make_before_upgrade(settings, now)


def test_an_upgrade_that_keeps_failing_displaces_only_its_own_backups(settings, quick_backups, monkeypatch):
    backup_folder.make_daily(settings, START)
    for day, revision in enumerate(["0002", "0003", "0003", "0003", "0003"]):
        upgrade(settings, monkeypatch, revision, START + day * DAY)
    assert kept(settings) == [
        "before-upgrade-to-0002-20270120",
        "before-upgrade-to-0003-20270123",
        "before-upgrade-to-0003-20270124",
        "daily-20270120",
    ]


def test_a_week_of_days_and_four_months_are_kept_and_other_files_are_left(
    settings, quick_backups, monkeypatch
):
    upgrade(settings, monkeypatch, "0002", START)
    for name in "gomoku-20200101-090000.zip", "daily-20990101-090000.zip", "daily-99999999-090000.zip":
        (settings.backup_folder / name).touch()
    for day in range(150):
        backup_folder.make_daily(settings, START + day * DAY)
        backup_folder.make_daily(settings, START + day * DAY + timedelta(hours=1))
        if day == 100:
            upgrade(settings, monkeypatch, "0003", START + day * DAY)
    assert kept(settings) == [
        "before-upgrade-to-0003-20270430",
        *(f"daily-2027{month:02}01" for month in range(3, 7)),
        *(f"daily-202706{day}" for day in range(12, 19)),
        "daily-20990101",
        "daily-99999999",
        "gomoku-20200101",
    ]


@pytest.mark.parametrize(
    ("short_by", "days"), [(0, [20, 21, 22, 23]), (1, [21, 22, 23]), (2000, [22, 23]), (2001, [20, 21, 22])]
)
def test_old_backups_give_way_on_a_full_disk_only_if_that_helps(
    settings, quick_backups, monkeypatch, short_by, days
):
    for day in range(3):
        backup_folder.make_daily(settings, START + day * DAY)
    needed = 3 * (settings.data_dir / DATABASE_FILE).stat().st_size + backup_folder.LOW_DISK
    leave_free(monkeypatch, needed - short_by)
    backup_folder.make_daily(settings, START + 3 * DAY)
    assert kept(settings) == [f"daily-202701{day}" for day in days]


def test_a_damaged_database_displaces_no_backup_and_the_doctor_notices(settings):
    assert checks.backups(settings, START).verdict == "warn"
    backup_folder.make_daily(settings, START)
    (settings.data_dir / DATABASE_FILE).write_text("not a database" * 100)
    backup_folder.make_daily(settings, START + DAY)
    assert kept(settings) == ["daily-20270120"]
    assert checks.backups(settings, START + DAY).verdict == "ok"
    late = checks.backups(settings, START + 2 * DAY)
    assert (late.verdict, "48 h ago" in late.text) == ("warn", True)


def test_a_clock_that_starts_in_1970_doesnt_end_the_backups(settings, monkeypatch):
    with monkeypatch.context() as patch:
        # A zip file can't hold that date.
        patch.setattr(time, "time", lambda: 0)
        backup_folder.make_daily(settings, datetime.fromtimestamp(0, UTC))
    backup_folder.make_daily(settings, START)
    assert kept(settings) == ["daily-20270120"]


def revision(database):
    with closing(sqlite3.connect(database)) as db:
        return db.execute("SELECT version_num FROM alembic_version").fetchone()[0]


def test_an_upgrade_waits_for_its_backup(settings, gomoku, monkeypatch, tmp_path):
    before, migrated = revision(settings.data_dir / DATABASE_FILE), []
    here = {"GOMOKU_DATA_DIR": settings.data_dir, "GOMOKU_BACKUP_DIR": tmp_path / "other disk"}
    assert gomoku("migrate", **here).status == 0
    assert not here["GOMOKU_BACKUP_DIR"].exists()

    monkeypatch.setattr("gomoku_async.platform.migrations.newest_revision", lambda: "9999")
    monkeypatch.setattr("gomoku_async.platform.migrations.migrate", migrated.append)
    with monkeypatch.context() as patch:
        leave_free(patch, 0)
        refused = gomoku("migrate", **here)
        assert (refused.status, "MB more free space" in refused.text, migrated) == (1, True, [])
        assert gomoku("migrate", **here, GOMOKU_BACKUPS="off").status == 0

    said = gomoku("migrate", **here).text
    (file,) = here["GOMOKU_BACKUP_DIR"].glob("before-upgrade-*.zip")
    assert str(file) in said
    assert (revision(ZipFile(file).extract(DATABASE_FILE, tmp_path)), len(migrated)) == (before, 2)
