"""Secrets that a person may have to read out, write down or type."""

import secrets
import unicodedata
from textwrap import wrap

# Crockford's base 32, which leaves out the letters that look like digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUP = 4


def new(length: int) -> str:
    return "-".join(wrap("".join(secrets.choice(ALPHABET) for _ in range(length)), _GROUP))


def plain(typed: str) -> str:
    """Case, spaces, dashes and look-alikes don't matter, and a whole link does as well as its code."""
    letters = unicodedata.normalize("NFKC", typed.rpartition("#code=")[2]).upper()
    return "".join(filter(str.isalnum, letters)).translate(_LOOK_ALIKES)
