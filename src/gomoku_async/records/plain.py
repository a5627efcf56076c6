import re

# Controls, line separators, direction overrides, and the code points that XML and UTF-8 cannot carry.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffd-\uffff]+")


def one_line(text: str) -> str:
    """`text` with nothing in it that a file format could take for structure."""
    return _NOT_TEXT.sub(" ", text).strip()


def quoted(text: str) -> str:
    """A piece of a file, short and harmless enough to show in a message."""
    return repr(text if len(text) <= 20 else text[:20] + "…")
