"""The embedded mode's own backups: when one is made, which are kept, and how much disk they may take."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import structlog

from gomoku_async.app.operations import data_dir
from gomoku_async.platform import backups, migrations
from gomoku_async.platform.context import utc_now
from gomoku_async.platform.settings import DATABASE_FILE, SECRET_FILE, Settings

TIMESTAMP = "%Y%m%d-%H%M%S"
LOW_DISK = 200 * 1024**2
# Nothing with another name is ever deleted.
_NAME = re.compile(r"(daily|before-upgrade-to-\d{4})-(\d{8}-\d{6})\.zip")
_DAYS_KEPT, _MONTHS_KEPT, _KEPT_OF_EACH_UPGRADE = 7, 4, 2
_UPGRADE_KEPT_FOR = timedelta(days=120)
_LOOK_EVERY_SECONDS = 3600


class Backup(NamedTuple):
    made_at: datetime
    occasion: str
    path: Path


class NotMade(Exception):
    """Its text says why."""


def write(settings: Settings, target: Path) -> int:
    """Zips the database and the secret. Gives the number of matches."""
    with data_dir.drafts_in(target.parent) as drafts:
        backups.snapshot(settings.data_dir / DATABASE_FILE, drafts / DATABASE_FILE)
        count = backups.count_matches(drafts / DATABASE_FILE)
        with ZipFile(drafts / "backup", "w", ZIP_DEFLATED) as archive:
            archive.writestr(SECRET_FILE, settings.secret.get_secret_value() + "\n")
            archive.write(drafts / DATABASE_FILE, DATABASE_FILE)
        data_dir.make_durable(drafts / "backup")
        (drafts / "backup").replace(target)
    return count


def listed(folder: Path, now: datetime) -> list[Backup]:
    """Oldest first. One from the future was made under a wrong clock, and must not displace the others."""
    found = []
    for path in folder.glob("*.zip"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(datetime.strptime(name[2], TIMESTAMP).replace(tzinfo=UTC), name[1], path))
    return sorted(each for each in found if each.made_at <= now)


def age_of_the_last(folder: Path, now: datetime) -> timedelta | None:
    present = listed(folder, now)
    return now - present[-1].made_at if present else None


def make_before_upgrade(settings: Settings, now: datetime) -> Path:
    """Named after its upgrade, so that one that fails at every start displaces only its own backups."""
    return _make(settings, f"before-upgrade-to-{migrations.newest_revision()}", now)


def make_daily(settings: Settings, now: datetime) -> None:
    """Unless there is one of this day already. It raises nothing, so that no failure is the last try."""
    log = structlog.get_logger()
    try:
        if not any(
            each.occasion == "daily" and each.made_at.date() == now.date()
            for each in listed(settings.backup_folder, now)
        ):
            log.info("backup made", file=str(_make(settings, "daily", now)))
    except Exception as reason:
        log.error("no backup was made", reason=str(reason))


async def keep_making_daily(settings: Settings) -> None:
    while True:
        await asyncio.to_thread(make_daily, settings, utc_now())
        await asyncio.sleep(_LOOK_EVERY_SECONDS)


def _make(settings: Settings, occasion: str, now: datetime) -> Path:
    folder = settings.backup_folder
    target = folder / f"{occasion}-{now:{TIMESTAMP}}.zip"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        data_dir.remove_abandoned_drafts(folder)
        _make_room(settings, now)
        write(settings, target)
        for each in _outdated(listed(folder, now), now):
            each.path.unlink()
    except backups.Unusable as reason:
        raise NotMade(f"the database {reason}") from None
    except (OSError, sqlite3.Error) as error:
        raise NotMade(str(error)) from None
    return target


def _outdated(present: list[Backup], now: datetime) -> set[Backup]:
    """Days and months without a backup don't count, so a server that was off for long keeps its old ones."""
    daily = [each for each in present if each.occasion == "daily"]
    first_of_month = {(each.made_at.year, each.made_at.month): each for each in reversed(daily)}
    kept = daily[-_DAYS_KEPT:] + sorted(first_of_month.values())[-_MONTHS_KEPT:]
    recent = [each for each in present if now - each.made_at < _UPGRADE_KEPT_FOR]
    for upgrade in {each.occasion for each in recent} - {"daily"}:
        kept += [each for each in recent if each.occasion == upgrade][-_KEPT_OF_EACH_UPGRADE:]
    return set(present) - set(kept)


def _make_room(settings: Settings, now: datetime) -> None:
    """The oldest backups give way, but only if that is enough, and never the newest."""
    folder = settings.backup_folder
    size = sum(file.stat().st_size for file in settings.data_dir.glob(f"{DATABASE_FILE}*"))
    # The copy, its zip file, and room for the database to grow.
    missing = 3 * size + LOW_DISK - shutil.disk_usage(folder).free
    spare = {each.path: each.path.stat().st_size for each in listed(folder, now)[:-1]}
    if missing > sum(spare.values()):
        raise NotMade(f"the disk of {folder} needs {missing // 1024**2 + 1:,} MB more free space")
    for path, freed in spare.items():
        if missing > 0:
            path.unlink()
            missing -= freed
            structlog.get_logger().warning("an old backup was deleted to make room", file=str(path))
