import re
from collections.abc import Iterator
from typing import Any

import msgspec

from gomoku_async.records.draft import Draft, Fault, opening_named, size_named
from gomoku_async.records.game import Game, GameOutcome
from gomoku_async.records.plain import one_line
from gomoku_async.records.results import stated
from gomoku_async.rules import DEFAULT_SIZE, Color, Rule

START = re.compile(r'\A\s*+\[?\s*+\{\s*+"')


class _Collection(msgspec.Struct):
    games: list[msgspec.Raw] | None = None


class _Entry(msgspec.Struct):
    moves: list[str]
    rule: str | None = None
    size: int = DEFAULT_SIZE
    opening: str = ""
    outcome: Any = None
    black: str = ""
    white: str = ""


def read_json(text: str) -> Iterator[Draft]:
    """One game, as exported or as the API shows a match, or several in `[...]` or `{"games": [...]}`."""
    try:
        found = msgspec.json.decode(text, type=_Collection | list[msgspec.Raw])
        games = found.games if isinstance(found, _Collection) else found
        for game in [text] if games is None else games:
            yield _draft(msgspec.json.decode(game, type=_Entry))
    except msgspec.DecodeError as error:
        raise Fault(f"The JSON is not a game: {one_line(str(error))[:200]}.") from None
    except RecursionError:
        raise Fault("The JSON is nested too deep.") from None


def write_json(game: Game) -> str:
    return msgspec.json.encode(game).decode() + "\n"


def _draft(entry: _Entry) -> Draft:
    return Draft(
        moves=entry.moves,
        size=size_named(str(entry.size)),
        rule=None if entry.rule is None else msgspec.convert(entry.rule.strip().lower(), Rule),
        opening=opening_named(entry.opening),
        outcome=_outcome(entry.outcome),
        black=entry.black,
        white=entry.white,
    )


def _outcome(outcome: object) -> GameOutcome | None:
    match outcome:
        case {"result": "win", "winner": "black" | "white" as winner, **rest}:
            return stated("win", Color(winner), str(rest.get("reason")))
        case {"result": "draw" | "void" as result, **rest}:
            return stated(result, reason=str(rest.get("reason")))
    return None
