"""What someone writes to a list of players, such as an organiser to the entrants."""

import unicodedata
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated
from zoneinfo import ZoneInfo

from msgspec import Meta

from gomoku_async.notifications.subscribers import Announcement, add_announcement
from gomoku_async.platform.context import Transaction
from gomoku_async.platform.http.bodies import Body
from gomoku_async.platform.language import language_of
from gomoku_async.players.models import Player
from gomoku_async.players.queries import blocks
from gomoku_async.rules import Refusal

# The longest, at four bytes a character, still fits in a push message.
LONGEST_ANNOUNCEMENT = 500


class NewAnnouncement(Body):
    text: Annotated[str, Meta(description=f"Plain text, {LONGEST_ANNOUNCEMENT} characters at most.")]


def cleaned_text(text: str, longest: int) -> str:
    """With one kind of line break, and no control characters. It may be empty."""
    lines = (line.expandtabs(1) for line in text.splitlines())
    text = "\n".join("".join(each for each in line if unicodedata.category(each) != "Cc") for line in lines)
    if len(text := text.strip()) > longest:
        raise Refusal("invalid_request", "desk.errors.text_too_long", count=longest)
    return text


def cleaned_announcement(text: str) -> str:
    if not (text := cleaned_text(text, LONGEST_ANNOUNCEMENT)):
        raise Refusal("invalid_request", "errors.message_length", count=LONGEST_ANNOUNCEMENT)
    return text


async def announce(
    tx: Transaction, author: Player, to: Iterable[str], text: str, *, id_: str, place: str, path: str
) -> None:
    """Sends `text` on every channel of each player who has not blocked its author.

    `place` is the name of the tournament or club whose page is at `path`."""
    values = {"place": place, "name": author.name, "text": text}
    news = Announcement("desk_news.announcement", path, f"announcement-{id_}", values)
    left_out = {author.id, *await blocks.blockers_of(tx.db, author.id)}
    for player_id in dict.fromkeys(to):
        if player_id not in left_out:
            add_announcement(tx, player_id, news)


def moment_for(player: Player, at: datetime) -> dict[str, str]:
    """The values `day`, `time` and `zone`, in the player's language and time zone."""
    # CLDR's data is large, and a web process seldom needs it.
    from babel import dates

    local = at.astimezone(ZoneInfo(player.timezone or "UTC"))
    locale = language_of(player.language).cldr
    return {
        "day": dates.format_skeleton("MMMEd", local, locale=locale),
        "time": dates.format_time(local, "short", locale=locale),
        "zone": local.tzname() or "",
    }
