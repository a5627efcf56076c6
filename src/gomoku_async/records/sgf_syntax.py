import re
from collections.abc import Iterator

from gomoku_async.records.draft import Fault
from gomoku_async.records.plain import quoted

MAX_DEPTH = 1000

Node = dict[str, list[str]]

START = re.compile(r"\(\s*+;\s*+(?:[A-Za-z]++\s*+\[|[;()])")
# In the legacy encodings of Chinese and Japanese, the second byte of a character can be `\` or `]`.
# After an unreadable character, therefore, a backslash escapes nothing, and a bracket closes the
# value only if SGF follows it.
_TOKEN = re.compile(
    r"""\s*+(?:
        (?P<mark>[();])
      | (?P<name>[A-Za-z]++)(?=\s*+\[)
      | \[(?P<value>(?:
            [^\]\\]++ | (?<=\ufffd)\\ | \\. | (?<=\ufffd)\](?!\s*+(?:[;()\[]|[A-Za-z]++\s*+\[))
        )*+)\]
    )""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:\n|(.))", re.DOTALL)


def main_lines(text: str) -> Iterator[list[Node]]:
    """The nodes of each game's first variation. Text between games is skipped."""
    offset = 0
    while start := START.search(text, offset):
        nodes, offset = _main_line(text, start.start())
        yield nodes
    # A stray bracket closes a game early; the moves after it must not vanish.
    if rest := re.search(r";\s*+[BW]\[|\(\s*+;", text[offset:], re.IGNORECASE):
        raise Fault(f"{quoted(text[offset + rest.start() :])} stands outside the brackets of any game.")


def unescape(value: str) -> str:
    return _ESCAPE.sub(r"\1", value)


def escape(text: str) -> str:
    return text.replace("\\", "\\\\").replace("]", "\\]")


def _main_line(text: str, offset: int) -> tuple[list[Node], int]:
    nodes: list[Node] = [{}]
    values: list[str] = []
    depth, on_main_line = 0, True
    while token := _TOKEN.match(text, offset):
        offset = token.end()
        if token["mark"] == "(":
            depth += 1
            if depth > MAX_DEPTH:
                raise Fault(f"The variations are nested more than {MAX_DEPTH:,} deep, which is the limit.")
        elif token["mark"] == ")":
            depth, on_main_line = depth - 1, False
            if depth == 0:
                return nodes, offset
        elif not on_main_line:
            continue
        elif token["name"]:
            values = nodes[-1].setdefault(_property_name(token["name"]), [])
        elif token["value"] is not None:
            values.append(token["value"])
        elif nodes[-1]:
            nodes.append({})
    raise _broken(text[offset:].strip(), nodes)


def _property_name(name: str) -> str:
    # Old files spell names out, as in AddBlack, and only the capitals count.
    return "".join(filter(str.isupper, name)) or name.upper()


def _broken(rest: str, nodes: list[Node]) -> Fault:
    moves = sum(len(node.get(name, ())) for node in nodes for name in ("B", "W", "AB", "AW"))
    if not rest or "]" not in rest:
        return Fault("The file ends before the game's closing bracket: it may have been cut off.", moves + 1)
    return Fault(f"{quoted(rest)} is not SGF.", moves + 1)
