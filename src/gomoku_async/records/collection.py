"""Many games in one file, written piece by piece."""

from collections.abc import AsyncIterable, AsyncIterator, Callable, Sequence
from typing import Literal

from gomoku_async.records.game import Game
from gomoku_async.records.json_record import write_json
from gomoku_async.records.move_list import write_titled_move_list
from gomoku_async.records.psq import write_psq
from gomoku_async.records.sgf import write_sgf

CollectionFormat = Literal["sgf", "psq", "text", "json"]

_WRITERS: dict[CollectionFormat, Callable[[Game], str]] = {
    "sgf": write_sgf,
    "psq": write_psq,
    "text": write_titled_move_list,
    "json": write_json,
}


async def write_collection(
    pages: AsyncIterable[Sequence[Game]], form: CollectionFormat
) -> AsyncIterator[str]:
    opening, between, closing = ('{"games": [\n', ",", "]}\n") if form == "json" else ("", "\n", "")
    yield opening
    before = ""
    async for games in pages:
        if games:
            yield before + between.join(map(_WRITERS[form], games))
            before = between
    yield closing
