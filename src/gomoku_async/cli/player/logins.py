"""The token file. A token is kept under its server's address and sent to no other."""

import os
import tempfile
from pathlib import Path

import click
import httpx
import msgspec

from gomoku_async.client.client import DEFAULT_URL

_LOCAL_HOSTS = ("localhost", "127.0.0.1", "::1")


class Logins(msgspec.Struct):
    server: str = DEFAULT_URL
    tokens: dict[str, str] = {}


def path() -> Path:
    folder = os.environ.get("GOMOKU_CONFIG_DIR") or click.get_app_dir("gomoku-async")
    return Path(folder).expanduser() / "logins.json"


def load() -> Logins:
    try:
        return msgspec.json.decode(path().read_text(encoding="utf-8-sig"), type=Logins)
    except FileNotFoundError:
        return Logins()
    except ValueError as error:
        raise click.ClickException(f"{path()} is damaged ({error}). Mend it or remove it.") from None


def save(logins: Logins) -> None:
    path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is its owner's alone from the start, and the rename cannot leave half a token.
    with tempfile.NamedTemporaryFile(dir=path().parent, delete=False) as draft:
        draft.write(msgspec.json.format(msgspec.json.encode(logins)) + b"\n")
        draft.flush()
        os.fsync(draft)
    Path(draft.name).replace(path())


def origin_of(address: str) -> str:
    """The server that an address or a link names. Without a scheme it is https, except on this machine."""
    text = address.strip()
    try:
        url = httpx.URL(text if "://" in text else f"//{text}")
        url = httpx.URL(
            f"{url.scheme or ('http' if url.host in _LOCAL_HOSTS else 'https')}://{url.netloc.decode()}"
        )
    except (httpx.InvalidURL, ValueError):
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise click.UsageError(f"{text!r} is not a server's address, such as https://gomoku.example.org")
    return str(url)
