"""Each request's id, its line in the log, and its part in the meters."""

import random
import re

import structlog

from gomoku_async.service.meters import Meters

_REQUEST_ID = re.compile(r"[\w+/=.-]{8,200}", re.ASCII)
_log = structlog.get_logger()


def request_id(from_a_proxy: str) -> str:
    """A proxy's own is kept, so that its log and ours can be read side by side."""
    return from_a_proxy if _REQUEST_ID.fullmatch(from_a_proxy) else random.randbytes(8).hex()


def note(meters: Meters, method: str, path: str, status: int, seconds: float, player: str | None) -> None:
    """Neither the query nor any header is logged."""
    meters.count("responses", f"{status // 100}xx")
    if status == 200 and method == "POST" and path.endswith("/moves"):
        meters.time("move", seconds)
    log = _log.debug if status < 400 and method in ("GET", "HEAD", "OPTIONS") else _log.info
    log("request", method=method, path=path[:200], status=status, ms=round(seconds * 1000, 1), player=player)
