"""What is held about a player, and leaving for good."""

from collections.abc import AsyncIterator
from typing import Annotated

from litestar import MediaType, delete, get
from litestar.response import Stream
from msgspec import Meta, Struct, json

from gomoku_async.api import credentials
from gomoku_async.api.call import Call
from gomoku_async.api.routes.players import Me, me_view
from gomoku_async.records.collection import write_collection
from gomoku_async.records.game import Game
from gomoku_async.service import deleting, exports, personal_data, players


class PersonalData(Struct):
    player: Me
    stored: Annotated[
        dict[str, list[dict[str, object]]],
        Meta(description="Rows by kind, for reading: their shape may change."),
    ]
    games: list[Game]


@get("/me/data", access="credentials", rate="bulk", produces={MediaType.JSON.value: PersonalData})
async def download_my_data(request: Call) -> Stream:
    """All that this server holds about the caller, but for secrets, as one file."""
    services, player_id = request.services, request.player_id
    player = me_view(await players.get(services, player_id), services.now())
    about = json.encode({"player": player, "stored": await personal_data.rows_of(services, player_id)})
    games = write_collection(await exports.all_of(services, player_id, request.exchange.link_origin), "json")

    async def one_object() -> AsyncIterator[str]:
        yield about.decode().removesuffix("}") + ",\n" + (await anext(games)).removeprefix("{")
        async for piece in games:
            yield piece

    headers = {"Content-Disposition": 'attachment; filename="gomoku-data.json"'}
    return Stream(one_object(), media_type=MediaType.JSON, headers=headers)


@delete("/me", access="credentials")
async def delete_me(request: Call) -> None:
    """Delete the caller and their bots, for good.

    Unfinished matches are resigned, or aborted where that is still allowed. Opponents keep their matches,
    without the caller's name and messages."""
    await deleting.delete(request.services, request.player_id)
    credentials.clear_cookie(request)


ROUTES = [download_my_data, delete_me]
