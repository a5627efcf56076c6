"""The format of Piskvork and of the Gomocup tournament."""

import re
from collections.abc import Iterator

from gomoku_async.records.draft import Draft, Fault, opening_named, rule_named, size_named
from gomoku_async.records.game import Game
from gomoku_async.records.plain import one_line, quoted
from gomoku_async.records.results import read_result, write_result
from gomoku_async.rules import PASS, Opening, Point

START = re.compile(r"^[ \t]*+piskvorky[ \t]*+(\w+?)[ \t]*+x[ \t]*+(\w++).*", re.IGNORECASE | re.MULTILINE)

_MOVE = re.compile(r"(-?[0-9]{1,4})\s*+,\s*+(-?[0-9]{1,4})(?:\s*+,\s*+-?[0-9]*+)?")
_LEAGUE = re.compile(r"-?[0-9]++\s*+,\s*+([a-z].*)", re.IGNORECASE)
_LABELLED = re.compile(r"(black|white|result|reason|opening):(.*)", re.IGNORECASE)
_END_OF_NAMES = "-1"
# The format has no pass. Gomocup's engines answer -1,-1 for one, which counted from 1 is this.
_PASS = (0, 0)


def read_psq(text: str) -> Iterator[Draft]:
    header = START.search(text)
    while header:
        following = START.search(text, header.end())
        body = text[header.end() : following.start() if following else len(text)]
        draft = Draft(size=size_named(header[1], header[2]))
        lines = [stripped for line in body.split("\n") if (stripped := line.strip())]
        _read_moves(draft, lines)
        _read_trailer(draft, lines[len(draft.moves) :])
        yield draft
        header = following


def write_psq(game: Game) -> str:
    # Labels keep a name such as "8,8" from being read as a move.
    labelled = {
        "Black": one_line(game.black),
        "White": one_line(game.white),
        "Opening": "" if game.opening is Opening.FREE else game.opening,
        "Result": write_result(game.outcome) if game.outcome else "",
        "Reason": game.outcome.reason if game.outcome else "",
    }
    lines = [
        f"Piskvorky {game.size}x{game.size}, 11:11, 0",
        *(_move_line(move, game.size) for move in game.moves),
        *(f"{label}: {value}" for label, value in labelled.items() if value),
        _END_OF_NAMES,
        f"0,{game.rule.title()}",
    ]
    return "\n".join(lines) + "\n"


def _read_moves(draft: Draft, lines: list[str]) -> None:
    for line in lines:
        if not (found := _MOVE.fullmatch(line)):
            return
        x, y = int(found[1]), int(found[2])
        move = PASS if (x, y) == _PASS else draft.point_from_top(x - 1, y - 1)
        if move is None:
            raise draft.fault(f"{x},{y} is off the board, which runs from 1,1 to {draft.size},{draft.size}.")
        draft.moves.append(move)


def _read_trailer(draft: Draft, lines: list[str]) -> None:
    # Moves after a line that is none mean a damaged line, not a trailer.
    before_the_end = lines[: lines.index(_END_OF_NAMES)] if _END_OF_NAMES in lines else lines
    if any(map(_MOVE.fullmatch, before_the_end)) or (lines and re.fullmatch(r"[0-9]++,[^a-zA-Z]*", lines[0])):
        raise draft.fault(f"{quoted(lines[0])} is not a move. Give x,y from 1.")
    if any(map(_MOVE.fullmatch, lines)):
        raise Fault("Moves follow its end. Another game needs its own first line, such as Piskvorky 15x15.")
    labelled = {found[1].lower(): found[2].strip() for line in lines if (found := _LABELLED.fullmatch(line))}
    draft.rule = next((rule_named(found[1]) for line in lines if (found := _LEAGUE.fullmatch(line))), None)
    draft.outcome = read_result(labelled.get("result", ""), labelled.get("reason", ""))
    draft.opening = opening_named(labelled.get("opening", ""))
    draft.black, draft.white = labelled.get("black", ""), labelled.get("white", "")
    if not labelled and len(before_the_end) == 2 < len(lines):
        draft.black, draft.white = (name.removesuffix(".zip") for name in before_the_end)
        # Gomocup keeps the move onto a stone by which an engine lost.
        draft.may_end_on_a_stone = True


def _move_line(move: str, size: int) -> str:
    if move == PASS:
        return "0,0,0"
    point = Point.parse(move, size)
    return f"{point.column + 1},{size - point.row},0"
