"""Time that does not count: outages and vacations."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from msgspec import Struct

HOUR = 3600
DAY = 24 * HOUR

_NO_TIME = timedelta()


class Span(Struct, frozen=True, order=True):
    start: datetime
    end: datetime


def after(start: datetime, seconds: float, skipping: Iterable[Span] = ()) -> datetime:
    """When `seconds` of counted time have passed since `start`. Spans may overlap."""
    left = timedelta(seconds=seconds)
    for span in sorted(skipping):
        if span.start >= start + left:
            break
        if span.end > start:
            left -= max(span.start - start, _NO_TIME)
            start = span.end
    return start + left


def counted(start: datetime, end: datetime, skipping: Iterable[Span] = ()) -> float:
    """The seconds from `start` to `end` that lie in no span."""
    total = _NO_TIME
    for span in sorted(skipping):
        if span.start >= end:
            break
        total += max(span.start - start, _NO_TIME)
        start = max(start, span.end)
    return (total + max(end - start, _NO_TIME)).total_seconds()
