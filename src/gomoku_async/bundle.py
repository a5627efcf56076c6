"""Where the phone app and the migrations are: inside the wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

WEB_DIR = _ROOT / "web"
MIGRATIONS_DIR = _ROOT / "alembic"
