"""Settles the matches whose reminder, deadline or expiry has come."""

from datetime import datetime, timedelta

import structlog

from gomoku_async.rules import Refusal
from gomoku_async.service import changes
from gomoku_async.service.context import Services
from gomoku_async.store import matches

_BATCH = 100
_LOOK_AHEAD = timedelta(seconds=1)
_HEARTBEAT_POLL = timedelta(seconds=0.25)
_PAUSE_AFTER_A_FAULT = timedelta(minutes=1)


async def settle_due(services: Services) -> datetime | None:
    """Says when to look again, if that is within a second."""
    now = await services.checked_now()
    async with services.database.reading() as db:
        soonest = await matches.due_soonest(db, now + _LOOK_AHEAD, _BATCH)
    for match_id, due_at in soonest:
        if due_at > now:
            return due_at
        if due_at > services.uptime.up_until(now):
            # No web process has been heard from since, so this may be an outage.
            return now + _HEARTBEAT_POLL
        await _settle(services, match_id)
    return now if len(soonest) == _BATCH else None


async def _settle(services: Services, match_id: str) -> None:
    try:
        await changes.current(services, match_id)
    except Exception as error:
        if isinstance(error, Refusal) and error.code == "unavailable":
            raise
        # Otherwise one match would stand in front of all the others for ever.
        structlog.get_logger().exception("match could not be settled", match=match_id)
        async with services.database.writing() as db:
            await matches.postpone(db, match_id, services.now() + _PAUSE_AFTER_A_FAULT)
