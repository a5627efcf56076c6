import re
from collections.abc import Callable, Iterator

import webencodings

from gomoku_async.records import json_record, move_list, psq, sgf, sgf_syntax
from gomoku_async.records.draft import Draft, Fault, replay
from gomoku_async.records.game import Game
from gomoku_async.rules import Refusal, Rule

MAX_BYTES = 2 * 1024 * 1024
MAX_GAMES = 2000

Reader = Callable[[str], Iterator[Draft]]

_READERS = (
    (json_record.START, json_record.read_json),
    (sgf_syntax.START, sgf.read_sgf),
    (psq.START, psq.read_psq),
    (move_list.TAG, move_list.read_move_lists),
)
# Files joined by `cat` keep a byte-order mark each, and a game pasted from a chat its Markdown fence.
_WRAPPING = re.compile(r"^(?:\ufeff++|[ \t]*+```\w*+[ \t]*+$)", re.MULTILINE)


def read_games(file: bytes, rule: Rule | None = None) -> list[Game]:
    """Every game in `file`, whose format is told from its content. `rule` overrules the file's own."""
    check_length(len(file))
    text, _ = webencodings.decode(file, "utf-8")
    text = _WRAPPING.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    # All games are counted before any is replayed, so that a file with too many is refused quickly.
    drafts = _drafts(text)
    games: list[Game] = []
    try:
        for draft in drafts:
            games.append(replay(draft, rule))
    except Fault as fault:
        raise _unreadable(fault, len(games) + 1) from None
    return games


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise Refusal("too_large", "A record may be 2 MB at most. Split the file.")


def _drafts(text: str) -> list[Draft]:
    drafts: list[Draft] = []
    try:
        for draft in _reader_of(text)(text):
            drafts.append(draft)
            if len(drafts) > MAX_GAMES:
                raise Refusal(
                    "unreadable_record", f"A record may hold {MAX_GAMES:,} games at most. Split it."
                )
    except Fault as fault:
        raise _unreadable(fault, len(drafts) + 1) from None
    if not drafts:
        raise Refusal(
            "unreadable_record", "No game was found. Give SGF, PSQ, PlayOK, JSON, or moves such as h8 i9 j10."
        )
    return drafts


def _reader_of(text: str) -> Reader:
    """The format that starts first, since a name or a comment in one may look like another."""
    starts = {found.start(): reader for start, reader in _READERS if (found := start.search(text))}
    return starts[min(starts)] if starts else move_list.read_move_lists


def _unreadable(fault: Fault, game: int) -> Refusal:
    place = f"Game {game}, move {fault.move}" if fault.move else f"Game {game}"
    return Refusal("unreadable_record", f"{place}: {fault.problem}")
