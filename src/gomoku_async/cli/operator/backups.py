"""A backup is a zip file of the embedded mode's database and secret."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import click

from gomoku_async.cli.operator import data_dir
from gomoku_async.service.context import utc_now
from gomoku_async.settings import DATABASE_FILE, SECRET_FILE, Settings, load_settings
from gomoku_async.store import backups

_CONTENT = (SECRET_FILE, DATABASE_FILE)
# SQLite would replay an old log into the restored file.
_REPLACED = (DATABASE_FILE, f"{DATABASE_FILE}-wal", f"{DATABASE_FILE}-shm", SECRET_FILE)


@click.command()
@click.argument("target", type=click.Path(path_type=Path), default=".")
def backup(target: Path) -> None:
    """Save the embedded mode's matches and secret in one file, while the server runs.

    TARGET is a new file, or a folder (by default this one) to make a dated file in."""
    settings = _embedded_settings("pg_dump")
    database = data_dir.existing_database(settings.data_dir)
    if target.is_dir():
        target /= f"gomoku-{_timestamp()}.zip"
    if target.exists():
        raise SystemExit(f"{target} already exists. Give another name.")
    if not target.parent.is_dir():
        raise SystemExit(f"There is no folder {target.parent}.")
    with _explaining("No backup was made"), _drafts_in(target.parent) as drafts:
        backups.snapshot(database, drafts / DATABASE_FILE)
        count = backups.count_matches(drafts / DATABASE_FILE)
        with ZipFile(drafts / "backup", "w", ZIP_DEFLATED) as archive:
            archive.writestr(SECRET_FILE, settings.secret.get_secret_value() + "\n")
            archive.write(drafts / DATABASE_FILE, DATABASE_FILE)
        _put_in_place(drafts / "backup", target)
    click.echo(f"Matches saved: {count}. {target} also holds the server's secret, so keep it private.")


@click.command()
@click.argument("source", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Set aside the matches that are there now.")
def restore(source: Path, replace: bool) -> None:
    """Put a backup in the embedded mode's folder, while the server is stopped."""
    settings = _embedded_settings("pg_restore")
    folder = settings.data_dir
    with _explaining("Nothing was restored"), data_dir.held(folder), _drafts_in(folder) as drafts:
        if (folder / DATABASE_FILE).exists() and not replace:
            raise SystemExit(f"{folder} already holds matches. Add --replace to set them aside.")
        _unpack(source, drafts)
        count = backups.count_matches(drafts / DATABASE_FILE)
        backups.outrank_what_was_lost(drafts / DATABASE_FILE)
        _set_aside(folder)
        for name in _CONTENT:
            _put_in_place(drafts / name, folder / name)
    click.echo(f"Matches restored: {count}. They are in {folder}")
    if load_settings().secret.get_secret_value() != (folder / SECRET_FILE).read_text().strip():
        click.echo(
            "GOMOKU_SECRET differs from the backup's. Unset it, or invites and push will stop working."
        )


def _embedded_settings(tool_for_postgres: str) -> Settings:
    settings = load_settings()
    if not settings.embedded:
        raise SystemExit(f"This is for the embedded mode. With Postgres use {tool_for_postgres}.")
    return settings


def _unpack(source: Path, drafts: Path) -> None:
    try:
        with ZipFile(source) as archive:
            archive.extractall(drafts, _CONTENT)
    except (BadZipFile, KeyError, zlib.error):
        raise SystemExit(f"{source} is damaged, or was not made by `gomoku backup`.") from None


def _set_aside(folder: Path) -> None:
    present = [name for name in _REPLACED if (folder / name).exists()]
    if set(present) - {SECRET_FILE}:
        aside = folder / f"replaced-{_timestamp()}"
        aside.mkdir(mode=0o700)
        for name in present:
            shutil.move(folder / name, aside)
        click.echo(f"What was there is now in {aside}")


def _put_in_place(draft: Path, target: Path) -> None:
    draft.chmod(0o600)
    with draft.open("rb") as file:
        os.fsync(file)
    draft.replace(target)


@contextmanager
def _drafts_in(folder: Path) -> Iterator[Path]:
    """On the same disk as the result, so that it appears whole or not at all."""
    with TemporaryDirectory(prefix=".gomoku-", dir=folder) as drafts:
        yield Path(drafts)


@contextmanager
def _explaining(outcome: str) -> Iterator[None]:
    try:
        yield
    except backups.Unusable as reason:
        raise SystemExit(f"{outcome}: the database {reason}.") from None
    except (OSError, sqlite3.Error) as error:
        raise SystemExit(f"{outcome}: {error}") from None


def _timestamp() -> str:
    return f"{utc_now():%Y%m%d-%H%M%S}"
