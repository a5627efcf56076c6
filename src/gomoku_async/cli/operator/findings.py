from typing import Literal, NamedTuple


class Finding(NamedTuple):
    """A warning is a server that works with something missing. A failure is one that doesn't work."""

    verdict: Literal["ok", "warn", "fail"]
    subject: str
    text: str
    fix: str = ""
