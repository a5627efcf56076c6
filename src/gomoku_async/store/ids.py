import secrets

_LENGTH = 14


def new_id() -> str:
    """Letters and digits only: it never looks like a command-line flag, and a double click selects it all."""
    return secrets.token_urlsafe(3 * _LENGTH).replace("-", "").replace("_", "")[:_LENGTH]
