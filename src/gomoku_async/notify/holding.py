"""When a device may be disturbed: quiet hours, and the mode that it was set to."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from gomoku_async.play.quiet_hours import on_the_wall
from gomoku_async.store.players import Player
from gomoku_async.store.subscriptions import Mode

_DIGEST_TIME = time(9)
_TIME_TO_ANSWER = timedelta(hours=1)


def held_until(player: Player, mode: Mode, now: datetime, deadline: datetime | None) -> datetime | None:
    """Nothing is held for so long that it would cost the player the match."""
    for release in next_digest(player, now) if mode == "digest" else None, morning(player, now):
        if release and not (deadline and now < deadline < release + _TIME_TO_ANSWER):
            return release
    return None


def morning(player: Player, now: datetime) -> datetime | None:
    night = player.habits.quiet_hours and player.habits.quiet_hours.around(now)
    return night.end if night else None


def next_digest(player: Player, now: datetime) -> datetime:
    zone = player.timezone or "UTC"
    today = now.astimezone(ZoneInfo(zone)).date()
    times = (on_the_wall(today + timedelta(days=days), _DIGEST_TIME, zone) for days in range(3))
    at = next(each for each in times if each > now)
    return morning(player, at) or at
