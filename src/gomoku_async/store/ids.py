import secrets
import string

# Letters and digits only: an id never looks like a command-line flag, and a double click selects all of it.
_ALPHABET = string.ascii_letters + string.digits
_LENGTH = 14


def new_id() -> str:
    number = secrets.randbelow(len(_ALPHABET) ** _LENGTH)
    characters = []
    for _ in range(_LENGTH):
        number, digit = divmod(number, len(_ALPHABET))
        characters.append(_ALPHABET[digit])
    return "".join(characters)
