"""What a chat app shows for a link: a title, a sentence and a picture."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from gomoku_async.records.png import LINK_PREVIEW, draw_png
from gomoku_async.rules import Position, Rule
from gomoku_async.store.matches import StoredMatch

SAMPLE_POSITION = Position.start(Rule.FREESTYLE, 9).play_all(
    ["e5", "e6", "d4", "f5", "d6", "g4", "d7", "d5", "f6", "c6", "g7", "e4", "c3"]
)


@dataclass(frozen=True)
class Preview:
    title: str
    description: str
    picture: str


def site_preview(strings: dict[str, Any], origin: str) -> Preview:
    return Preview(strings["common"]["app"], strings["common"]["description"], f"{origin}/picture.png")


def match_preview(strings: dict[str, Any], origin: str, stored: StoredMatch) -> Preview:
    match, words, terms = stored.match, strings["preview"], strings["terms"]
    # Chat apps keep a picture for as long as its address stays the same.
    picture = f"{origin}/m/{match.id}/picture.png?turn={match.turn}"
    first, second = (words["team_mates"].join(_side_names(strings, stored, side)) for side in (0, 1))
    if match.open_seats:
        return Preview(words["invite"].format(name=first), terms["rule_sentences"][match.terms.rule], picture)
    title = words["pairing"].format(first=first, second=second) if second else strings["common"]["app"]
    state = words["finished" if match.outcome else "playing"]
    return Preview(
        title, state.format(rule=terms["rules"][match.terms.rule], number=len(match.moves)), picture
    )


def _side_names(strings: dict[str, Any], stored: StoredMatch, side: int) -> list[str]:
    names = []
    for number in range(side, len(stored.match.seats), 2):
        if stored.match.is_computer(number):
            names.append(strings["terms"]["computer"])
        elif participant := stored.participants.get(stored.match.seats[number].player_id or ""):
            names.append(participant.player.name)
    return names


@lru_cache(maxsize=32)
def picture_of(position: Position) -> bytes:
    return draw_png(position, canvas=LINK_PREVIEW)
