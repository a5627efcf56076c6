"""Loads the compiled search when it is first needed, and gives each thread a searcher of its own."""

import threading
from typing import TYPE_CHECKING

from gomoku_async.rules import Position

if TYPE_CHECKING:
    from gomoku_async.engine.searcher import Searcher

_local = threading.local()


def searcher() -> "Searcher":
    if not hasattr(_local, "searcher"):
        from gomoku_async.engine.searcher import Searcher

        _local.searcher = Searcher()
    found: Searcher = _local.searcher
    return found


def searcher_at(position: Position, nodes: int) -> "Searcher":
    """Remembers nothing, so that what it finds depends on the position and the limits alone."""
    found = searcher()
    found.forget(table_bits=nodes.bit_length() + 1)
    found.load(position)
    return found
