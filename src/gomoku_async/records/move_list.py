"""Move lists, and PlayOK's files, which are move lists with tags above them and colour choices in them."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from gomoku_async.records.draft import Draft, opening_named, rule_named, size_named
from gomoku_async.records.game import Game, GameOutcome
from gomoku_async.records.plain import one_line, quoted
from gomoku_async.records.results import read_result, shows_on_board, stated, write_result
from gomoku_async.rules import DEFAULT_SIZE, Color, Opening, Rule

TAG = re.compile(r'\[[ \t]*+([A-Za-z]++)[ \t]*+"([^\n]{0,200}?)"[ \t]*+\]')

_MOVE = re.compile(r"[a-z][0-9]{1,2}|pass")
_TOKEN = re.compile(
    r"""(?P<result>(?:result:?[ ]*+)?(?:
            [0-9/⁄]{1,3}[ ]?[-–:][ ]?[0-9/⁄]{1,3} | [bw]\+[\w.]*+ | [*?](?=\s*+$) | draw
          | (?:black|white)[ ](?:wins|won|resigns|resigned) | resign(?:s|ed)?
        )(?![\w-]))
      | (?P<number>[0-9]{1,4})(?P<dot>[.):]++|(?![0-9]))
      | (?P<moves>(?:[a-z][0-9]{1,2}|pass)++)[!?]*+(?!\w)
      | (?P<choice>black|white|swap)(?!\w)
      | (?P<word>[^\s\x1a\u200b,;.|!?*"'()\[\]–—→>-]++)""",
    re.VERBOSE,
)
# A doubled key, or a Cyrillic letter that looks like a Latin one.
_MISTYPED_POINT = re.compile(r"([a-z])\1[0-9]{1,2}|[a-z][0-9]{3}|[\u0430-\u045f][0-9]{1,2}")
_PLAYOK_GAME_TYPE = re.compile(r"[0-9]++,([0-9]++).*")


@dataclass(slots=True)
class _Entry:
    draft: Draft = field(default_factory=Draft)
    tags: dict[str, str] = field(default_factory=dict)
    opener: Color = Color.BLACK
    result: str = ""


def read_move_lists(text: str) -> Iterator[Draft]:
    entry = _Entry()
    for line in filter(str.strip, text.split("\n")):
        if TAG.match(line.lstrip()):
            for name, value in TAG.findall(line):
                if entry.draft.moves or entry.result or name.lower() in entry.tags:
                    yield _finished(entry)
                    entry = _Entry()
                entry.tags[name.lower()] = value
            continue
        tokens = list(_TOKEN.finditer(unicodedata.normalize("NFKC", line).lower()))
        if (entry.result or not entry.draft.moves) and _is_title(tokens):
            continue
        for token in tokens:
            if entry.draft.moves and _begins_a_game(token, entry):
                yield _finished(entry)
                entry = _Entry()
            _take(token, entry)
    if entry.draft.moves or entry.tags:
        yield _finished(entry)


def write_move_list(game: Game) -> str:
    """Bare moves, which any program takes, under a tag for each thing that they cannot say."""
    outcome = game.outcome if game.outcome and not shows_on_board(game.outcome) else None
    tags = {
        "Rule": game.rule if game.rule is not Rule.FREESTYLE or not game.moves else "",
        "Size": game.size if game.size != DEFAULT_SIZE else "",
        "Opening": game.opening if game.opening is not Opening.FREE else "",
        "Result": write_result(outcome) if outcome else "",
        "Reason": outcome.reason if outcome else "",
    }
    lines = [f'[{name} "{value}"]' for name, value in tags.items() if value]
    return "\n".join([*lines, *textwrap.wrap(" ".join(game.moves), 80)]) + "\n"


def write_titled_move_list(game: Game) -> str:
    """The names tell one game of a file from the next."""
    black, white = (one_line(name).replace('"', "'") for name in (game.black, game.white))
    return f'[Black "{black}"]\n[White "{white}"]\n{write_move_list(game)}'


def _is_title(tokens: list[re.Match[str]]) -> bool:
    """A title may hold something like a point, as in "Round B2", but it is mostly words."""
    kinds = [token.lastgroup for token in tokens if token.lastgroup in ("moves", "word")]
    moves = sum(len(_MOVE.findall(token["moves"])) for token in tokens if token["moves"])
    # Skipping a first line for its slip would lose moves without a word.
    slips = sum(bool(_MISTYPED_POINT.fullmatch(token["word"])) for token in tokens if token["word"])
    moves, words = moves + slips, kinds.count("word") - slips
    return not moves or words > moves or (words == moves and kinds[0] == "word")


def _begins_a_game(token: re.Match[str], entry: _Entry) -> bool:
    if entry.result:
        return bool(token["moves"] or token["number"])
    return token["number"] == "1" and token["dot"] != "..." and len(entry.draft.moves) > 1


def _take(token: re.Match[str], entry: _Entry) -> None:
    draft = entry.draft
    if token["moves"]:
        draft.moves += _MOVE.findall(token["moves"])
    elif token["result"]:
        entry.result = entry.result or (token["result"] if draft.moves else "")
    elif token["choice"] and len(draft.moves) in (3, 5):
        _choose(entry, token["choice"])
    elif not (entry.result or _is_move_number(token, len(draft.moves))):
        raise draft.fault(f"{quoted(token[0])} is not a move. Give a column letter and a row, such as h8.")


def _is_move_number(token: re.Match[str], played: int) -> bool:
    # A bare number that counts neither moves nor pairs of moves is a point that lost its letter.
    if not token["number"]:
        return False
    return bool(token["dot"]) or int(token["number"]) in (played + 1, played / 2 + 1)


def _choose(entry: _Entry, choice: str) -> None:
    """After three stones the second player chooses; after five, the opener."""
    opener_chooses = len(entry.draft.moves) == 5
    if choice == "swap":
        entry.opener = Color.WHITE
    else:
        entry.opener = Color(choice) if opener_chooses else Color(choice).other
    entry.draft.opening = Opening.SWAP2


def _finished(entry: _Entry) -> Draft:
    draft, tags = entry.draft, entry.tags
    game_type = _PLAYOK_GAME_TYPE.fullmatch(tags.get("gametype", ""))
    if game_type or tags.get("site", "").lower() == "playok" or draft.opening is Opening.SWAP2:
        draft.rule = Rule.STANDARD
    if size := tags.get("size") or (game_type and game_type[1]):
        draft.size = size_named(*size.lower().split("x"))
    if "opening" in tags:
        draft.opening = opening_named(tags["opening"])
    draft.rule = rule_named(tags.get("rule", "")) or draft.rule
    draft.outcome = _outcome(entry, entry.result) or _outcome(entry, tags.get("result", ""))
    # The Black tag, like the 1 in 1-0, means the opener, whichever colour the choice gave them.
    names = tags.get("black", ""), tags.get("white", "")
    draft.black, draft.white = names if entry.opener is Color.BLACK else names[::-1]
    return draft


def _outcome(entry: _Entry, text: str) -> GameOutcome | None:
    text = re.sub(r"^result:?|\s", "", text.lower()).replace("–", "-").replace(":", "-").replace("⁄", "/")
    if text in ("1-0", "0-1"):
        return stated("win", entry.opener if text == "1-0" else entry.opener.other)
    if text in ("1/2-1/2", "½-½"):
        return stated("draw")
    if said := re.fullmatch("(black|white)(?:(resign.*)|wins|won)", text):
        return (
            stated("win", Color(said[1]).other, "resignation") if said[2] else stated("win", Color(said[1]))
        )
    return read_result(text, entry.tags.get("reason", ""))
