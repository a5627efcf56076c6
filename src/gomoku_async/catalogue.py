"""The words that people read, from the same files that the phone app uses."""

import re
from functools import cache
from typing import Any

import msgspec

from gomoku_async.bundle import WEB_DIR

LANGUAGE = "en"

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufefc]")


@cache
def area(name: str) -> dict[str, Any]:
    path = WEB_DIR / "locales" / LANGUAGE / f"{name}.json"
    return msgspec.json.decode(path.read_bytes(), type=dict[str, Any])


def words(key: str, /, **values: object) -> str:
    """`AREA.NAME`, with each `{value}` filled in. An entry with plural forms is chosen by `count`."""
    name, *path = key.split(".")
    entry: Any = area(name)
    for step in path:
        entry = entry[step]
    text: str = entry if isinstance(entry, str) else entry["one" if values["count"] == 1 else "other"]
    return text.format_map({name: _isolated(str(value)) for name, value in values.items()})


def _isolated(value: str) -> str:
    """A right-to-left name must not reorder the sentence around it."""
    return f"\u2068{value}\u2069" if _RIGHT_TO_LEFT.search(value) else value
