"""The embedded mode's folder, which one server or one command that rewrites it holds at a time."""

import fcntl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from gomoku_async.settings import DATABASE_FILE

_LOCK_FILE = "lock"


@contextmanager
def held(data_dir: Path) -> Iterator[None]:
    """The system drops the lock when its process ends, however that happens."""
    with ExitStack() as stack:
        try:
            fcntl.lockf(stack.enter_context((data_dir / _LOCK_FILE).open("a")), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SystemExit(f"A server is already using {data_dir}. Stop it first.") from None
        except OSError as error:
            raise SystemExit(f"GOMOKU_DATA_DIR is wrong: {error.filename}: {error.strerror}.") from None
        yield


def existing_database(data_dir: Path) -> Path:
    database = data_dir / DATABASE_FILE
    if not database.exists():
        raise SystemExit(f"{data_dir} holds no matches. Set GOMOKU_DATA_DIR as it is set for the server.")
    return database
