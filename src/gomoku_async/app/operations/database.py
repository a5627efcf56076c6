"""Work on the database as a whole: migrating it, backing it up, restoring it and copying it to Postgres."""

import asyncio
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import asyncpg
import click
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from gomoku_async.app.operations import backup_folder, data_dir
from gomoku_async.app.operations.health import disk_trouble
from gomoku_async.platform import backups, heartbeats, migrations
from gomoku_async.platform.context import utc_now
from gomoku_async.platform.database import lift_limits
from gomoku_async.platform.engines import create_engine, transactional
from gomoku_async.platform.settings import DATABASE_FILE, SECRET_FILE, Settings
from gomoku_async.players.queries import players


def migrate_or_explain(settings: Settings) -> None:
    setting = "GOMOKU_DATA_DIR" if settings.database_url.startswith("sqlite") else "DATABASE_URL"
    if settings.embedded and settings.backups and backups.awaits_migration(settings.data_dir / DATABASE_FILE):
        _back_up_before_upgrade(settings)
    try:
        migrations.migrate(settings)
    except (OSError, DBAPIError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        if settings.embedded and (trouble := disk_trouble(settings.data_dir)):
            raise SystemExit(
                f"The disk of {settings.data_dir} (GOMOKU_DATA_DIR) is full or can't be written to: "
                f"{trouble}. Make room, but delete nothing in that folder, and start again."
            ) from None
        cause = error.orig if isinstance(error, DBAPIError) else error
        reason = " ".join(str(cause).split()) or "no answer"
        raise SystemExit(f"The database at {setting} cannot be used: {reason}") from None
    except migrations.OtherVersion as error:
        raise SystemExit(f"The database at {setting} was written by another version: {error}") from None


def back_up(settings: Settings, target: Path) -> tuple[Path, int]:
    """Zips the embedded mode's database and secret. Gives the file, and the number of matches in it."""
    data_dir.existing_database(settings.data_dir)
    if target.is_dir():
        target /= f"gomoku-{_timestamp()}.zip"
    if target.exists():
        raise SystemExit(f"{target} already exists. Give another name.")
    if not target.parent.is_dir():
        raise SystemExit(f"There is no folder {target.parent}.")
    with _explaining("No backup was made"):
        return target, backup_folder.write(settings, target)


def restore(source: Path, folder: Path, *, replace: bool) -> int:
    """Gives the number of matches."""
    with _explaining("Nothing was restored"), data_dir.held(folder), data_dir.drafts_in(folder) as drafts:
        if (folder / DATABASE_FILE).exists() and not replace:
            raise SystemExit(f"{folder} already holds matches. Add --replace to set them aside.")
        _unpack(source, drafts)
        count = backups.count_matches(drafts / DATABASE_FILE)
        backups.outrank_what_was_lost(drafts / DATABASE_FILE)
        data_dir.restore_from(drafts, f"replaced-{_timestamp()}")
    return count


def copy(source: Settings, target: Settings, on_table: Callable[[str, int], None]) -> None:
    """`on_table` is given the name of each copied table, and its number of rows."""
    data_dir.existing_database(source.data_dir)
    with data_dir.held(source.data_dir):
        migrate_or_explain(source)
        migrate_or_explain(target)
        try:
            asyncio.run(_copy(source, target, on_table))
        except (OSError, DBAPIError) as error:
            raise SystemExit(f"Nothing was copied: {getattr(error, 'orig', error)}") from None


def _back_up_before_upgrade(settings: Settings) -> None:
    try:
        file = backup_folder.make_before_upgrade(settings, utc_now())
    except backup_folder.NotMade as reason:
        raise SystemExit(
            f"The database was not upgraded, because no backup could be made first: {reason}. "
            "Mend that, point GOMOKU_BACKUP_DIR at another disk, or set GOMOKU_BACKUPS=off to go without."
        ) from None
    click.echo(f"The database is being upgraded. A backup of it is in {file}")


def _unpack(source: Path, drafts: Path) -> None:
    try:
        with ZipFile(source) as archive:
            archive.extractall(drafts, (SECRET_FILE, DATABASE_FILE))
    except (BadZipFile, KeyError, zlib.error):
        raise SystemExit(f"{source} is damaged, or was not made by `gomoku backup`.") from None


@contextmanager
def _explaining(outcome: str) -> Iterator[None]:
    try:
        yield
    except backups.Unusable as reason:
        raise SystemExit(f"{outcome}: the database {reason}.") from None
    except (OSError, sqlite3.Error) as error:
        raise SystemExit(f"{outcome}: {error}") from None


def _timestamp() -> str:
    return utc_now().strftime(backup_folder.TIMESTAMP)


async def _copy(source: Settings, target: Settings, on_table: Callable[[str, int], None]) -> None:
    async with AsyncExitStack() as stack:
        old, new = [await _transaction(stack, settings) for settings in (source, target)]
        await _require_unused(new)
        async for table, rows in backups.copy_all(old, new):
            on_table(table, rows)


async def _transaction(stack: AsyncExitStack, settings: Settings) -> AsyncConnection:
    engine = create_engine(settings)
    stack.push_async_callback(engine.dispose)
    db = await stack.enter_async_context(transactional(engine).begin())
    await lift_limits(db)
    return db


async def _require_unused(db: AsyncConnection) -> None:
    if await players.has_players(db):
        raise SystemExit("The database at DATABASE_URL already has players. Give an empty one.")
    # Its processes would not learn of the copied outages, and would charge them to the clocks.
    beat_at = await heartbeats.last_beat(db, "web")
    if beat_at and utc_now() - beat_at < heartbeats.SHORTEST_OUTAGE:
        raise SystemExit("A server is using the database at DATABASE_URL. Stop it, and wait ten seconds.")
