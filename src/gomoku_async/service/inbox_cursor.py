"""A place in a list whose order changes with every move.

The cursor carries the order that the open matches had on the first page, as the starts of their ids, so
paging neither skips nor repeats one. Finished matches follow by the time that they ended.
"""

import re
from datetime import datetime
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from gomoku_async.play.match import Match
from gomoku_async.service.cursors import bad_cursor, read_mark, write_mark

PREFIX_LENGTH = 6

_FORM = re.compile(r"(\d{1,6})-(\w*)(?:-(.+))?", re.ASCII)


class Cursor(Struct, frozen=True):
    prefixes: tuple[str, ...]
    offset: int = 0
    place: tuple[datetime, str] | None = None

    @classmethod
    def before(cls, match_ids: list[str]) -> Self:
        return cls(tuple(match_id[:PREFIX_LENGTH] for match_id in match_ids))

    @classmethod
    def parse(cls, text: str) -> Self:
        form = _FORM.fullmatch(text)
        if form is None:
            raise bad_cursor()
        offset, joined, mark = form.groups()
        prefixes = (joined[start : start + PREFIX_LENGTH] for start in range(0, len(joined), PREFIX_LENGTH))
        return cls(tuple(prefixes), int(offset), read_mark(mark) if mark else None)

    def after(self, match: Match) -> Self:
        if (prefix := match.id[:PREFIX_LENGTH]) in self.prefixes:
            return replace(self, offset=self.prefixes.index(prefix) + 1)
        return replace(self, offset=len(self.prefixes), place=(match.ended_at, match.id))

    def __str__(self) -> str:
        place = f"-{write_mark(self.place)}" if self.place else ""
        return f"{self.offset}-{''.join(self.prefixes)}{place}"
