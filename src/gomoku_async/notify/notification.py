from datetime import datetime

import msgspec
from msgspec import Struct

from gomoku_async.play.spans import DAY, HOUR

# One tag for all turns, so that a newer notification replaces the older ones.
TURNS_TAG = "turns"

_DECLARATIVE_WEB_PUSH = 8030
_LONGEST_LIFE = 4 * DAY


class Notification(Struct, frozen=True):
    title: str
    body: str
    path: str
    tag: str
    # How many matches need the player.
    badge: int
    deadline: datetime | None = None
    is_pressing: bool = False

    def payload(self, origin: str) -> bytes:
        shown = {
            "title": self.title,
            "body": self.body,
            "navigate": origin + self.path,
            "tag": self.tag,
            "app_badge": self.badge,
        }
        return msgspec.json.encode(
            {"web_push": _DECLARATIVE_WEB_PUSH, "notification": shown, "app_badge": self.badge}
        )

    def seconds_to_live(self, now: datetime) -> int:
        if self.deadline is None or self.deadline < now:
            return _LONGEST_LIFE
        return round(min(max((self.deadline - now).total_seconds(), HOUR), _LONGEST_LIFE))
