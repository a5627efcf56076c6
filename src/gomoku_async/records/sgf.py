import re
from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from gomoku_async.records.answers import write_answers
from gomoku_async.records.dates import write_date
from gomoku_async.records.draft import Draft, Fault, size_named
from gomoku_async.records.game import Game, one_line, quoted
from gomoku_async.records.notes import COMMENTS, VARIATIONS, Note, details_left_out
from gomoku_async.records.results import read_result, stated, write_result
from gomoku_async.records.sgf_syntax import Node, escape, main_lines, unescape
from gomoku_async.rules import FREE, PASS, Color, Phrase, Point

_COORDINATES = re.compile("[a-z]{2}")
_MOVES = {"B": Color.BLACK, "W": Color.WHITE}
_SIZE_WHERE_TT_IS_A_POINT = 20
_MOVES_PER_LINE = 12
_RESIGN = "resign"
_COMMENTS = {"C", "GC", "N"}
# Properties that are read, or that are about the file and not about the game.
_NO_LOSS = {
    *("B", "W", "AB", "AW", "PL", "SZ", "RU", "PB", "PW", "DT", "RE", "REASON", "OPENING", "OPENINGSTONES"),
    *("ANSWERS", "ON", "FF", "GM", "CA", "AP", "ST", "FG", "PM"),
}
_DETAILS = {
    "EV": Phrase("reading.details.event"),
    "RO": Phrase("reading.details.round"),
    "GN": Phrase("reading.details.title"),
    "PC": Phrase("reading.details.place"),
    "SO": Phrase("reading.details.source"),
    **dict.fromkeys(("BR", "WR"), Phrase("reading.details.ranks")),
    **dict.fromkeys(("TM", "OT", "BL", "WL"), Phrase("reading.details.times")),
    **dict.fromkeys(
        ("LB", "TR", "SQ", "CR", "MA", "AR", "LN", "SL"), Phrase("reading.details.marks_on_the_board")
    ),
}
_OWN_LINK = re.compile(r"https?://\S+/m/\w+")
# In the wrong encoding a value can lose its closing bracket, and so end with the next property.
_SWALLOWED = re.compile(r"(?<![A-Z])([A-Z]{1,2})\[[^\[\]]*+\Z")


def read_sgf(text: str, notes: list[Note]) -> Iterator[Draft]:
    for nodes, has_variations in main_lines(text, notes):
        draft = _described(nodes)
        first_move = next((index for index, node in enumerate(nodes) if node.keys() & _MOVES), len(nodes))
        _set_up(draft, nodes[: first_move + 1])
        _play(draft, nodes[first_move:])
        if has_variations:
            draft.notes.append(VARIATIONS)
        _note_the_rest(draft, nodes)
        yield draft


def write_sgf(game: Game) -> str:
    root = "".join(f"{name}[{escape(value)}]" for name, value in _root(game).items() if value)
    nodes = [f";{'BW'[index % 2]}[{_coordinates(move, game.size)}]" for index, move in enumerate(game.moves)]
    rows = (
        "".join(nodes[start : start + _MOVES_PER_LINE]) for start in range(0, len(nodes), _MOVES_PER_LINE)
    )
    return "\n".join([f"(;{root}", *rows]) + ")\n"


def _described(nodes: list[Node]) -> Draft:
    firsts = {name: values[0] for node in reversed(nodes) for name, values in node.items() if values}

    def value(name: str) -> str:
        return unescape(firsts.get(name, "")).strip()

    draft = Draft(black=value("PB"), white=value("PW"), encoding=value("CA"))
    draft.take_rule(value("RU"))
    draft.take_opening(value("OPENING"), value("OPENINGSTONES"))
    draft.answers, draft.opening_name = value("ANSWERS"), value("ON")
    draft.take_result(value("RE"), read_result(value("RE"), value("REASON")))
    draft.take_date(value("DT"))
    if size := value("SZ"):
        draft.size = size_named(*size.split(":"))
    return draft


def _note_the_rest(draft: Draft, nodes: list[Node]) -> None:
    filled = [(name, value) for node in nodes for name in node for value in node[name] if value.strip()]
    draft.swallowed = {found[1] for _, value in filled if (found := _SWALLOWED.search(value))}
    if any(name in _COMMENTS for name, _ in filled):
        draft.notes.append(COMMENTS)
    others = (name for name, value in filled if name != "PC" or not _OWN_LINK.fullmatch(value))
    kept_or_told = _NO_LOSS | _COMMENTS
    draft.notes += details_left_out(_DETAILS.get(name, name) for name in others if name not in kept_or_told)


def _set_up(draft: Draft, nodes: list[Node]) -> None:
    """Set-up stones become the first moves, black and white in turn."""
    if any("AE" in node for node in nodes):
        raise Fault("reading.stones_removed")
    black, white = (list(islice(_stones(draft, nodes, name), draft.size**2)) for name in ("AB", "AW"))
    if len(black) - len(white) not in (0, 1):
        raise Fault("reading.uneven_setup", black=len(black), white=len(white))
    draft.moves = [stone for stone in chain(*zip_longest(black, white)) if stone]
    draft.setup_stones = len(draft.moves)
    for node in nodes:
        for player in node.get("PL", ()) if not node.keys() & _MOVES else ():
            initial = player.strip().upper()[:1]
            if len(draft.moves) % 2 and initial not in ("W", "2"):
                raise Fault("reading.pl_but_white_to_move", text=quoted(player))
            if not len(draft.moves) % 2 and initial not in ("B", "1"):
                raise Fault("reading.pl_but_black_to_move", text=quoted(player))


def _stones(draft: Draft, nodes: list[Node], name: str) -> Iterator[str]:
    for value in (value for node in nodes for value in node.get(name, ()) if value.strip()):
        corners = [_point(draft, corner) for corner in value.split(":", 1)]
        if None in corners:
            raise Fault("reading.setup_stone_off_board", text=quoted(value), property=name)
        columns, rows = zip(*(Point.parse(corner, draft.size) for corner in corners if corner), strict=True)
        for column in range(min(columns), max(columns) + 1):
            yield from (str(Point(column, row)) for row in range(min(rows), max(rows) + 1))


def _play(draft: Draft, nodes: list[Node]) -> None:
    resigned = False
    for index, node in enumerate(nodes):
        if index and (late := node.keys() & {"AB", "AW", "AE"}):
            raise draft.fault("reading.late_setup", property=min(late))
        for name, value in ((color, point) for color in node if color in _MOVES for point in node[color]):
            if resigned:
                raise draft.fault("reading.move_after_resignation")
            if resigned := value.strip().lower().startswith(_RESIGN):
                draft.take_result(value, stated("win", _MOVES[name].other, "resignation"))
            else:
                draft.moves.append(_move(draft, name, value))


def _move(draft: Draft, name: str, value: str) -> str:
    if name != "BW"[len(draft.moves) % 2]:
        after = "_after_setup" if 0 < draft.setup_stones == len(draft.moves) else ""
        raise draft.fault(f"reading.out_of_turn.{_MOVES[name]}{after}")
    text = value.strip().lower()
    is_pass = text in ("", PASS) or (text == "tt" and draft.size < _SIZE_WHERE_TT_IS_A_POINT)
    move = PASS if is_pass else _point(draft, text)
    if move is None:
        raise draft.fault("reading.not_a_point", text=quoted(value), size=draft.size)
    return move


def _point(draft: Draft, text: str) -> str | None:
    text = text.strip().lower()
    if not _COORDINATES.fullmatch(text):
        return None
    return draft.point_from_top(ord(text[0]) - ord("a"), ord(text[1]) - ord("a"))


def _root(game: Game) -> dict[str, str]:
    return {
        "FF": "4",
        "GM": "4",
        "CA": "UTF-8",
        "SZ": str(game.size),
        "RU": game.rule.title(),
        "PB": one_line(game.black),
        "PW": one_line(game.white),
        "DT": write_date(game.played_at),
        "PC": game.url or "",
        "RE": write_result(game.outcome) if game.outcome else "",
        "ON": game.opening_name or "",
        # Private properties, which other programs keep or ignore.
        "REASON": game.outcome.reason if game.outcome else "",
        "OPENING": "" if game.opening == FREE else game.opening,
        "OPENINGSTONES": str(game.opening_stones or ""),
        "ANSWERS": write_answers(game.opening_answers),
        "C": "\n".join(one_line(f"{message.name}: {message.text}") for message in game.messages),
    }


def _coordinates(move: str, size: int) -> str:
    if move == PASS:
        return ""
    point = Point.parse(move, size)
    return chr(ord("a") + point.column) + chr(ord("a") + size - 1 - point.row)
