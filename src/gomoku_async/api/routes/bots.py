"""Bots are players of their own, which people challenge from their profile."""

from typing import Annotated

from litestar import delete, get, post
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from gomoku_async.api import paging
from gomoku_async.api.bodies import Body
from gomoku_async.api.call import Call
from gomoku_async.api.match_shapes import PlayerView
from gomoku_async.api.match_view import player_view
from gomoku_async.api.paging import USUAL_LIMIT, Cursor, Limit, Page
from gomoku_async.api.routes.players import Name
from gomoku_async.service import bots


class NewBot(Body):
    name: Name


class BotWithToken(Struct):
    player: PlayerView
    token: Annotated[str, Meta(description="Acts as the bot, in everything. Shown only now.")]


@post(
    "/me/bots",
    access="credentials",
    rate="sign_up",
    refuses=["not_allowed", "limit_reached"],
    example={"name": "Randy"},
)
async def create_bot(request: Call, data: JSONBody[NewBot]) -> BotWithToken:
    """Make a bot. Its profile is at `/p/ID`."""
    bot, token = await bots.create(request.services, request.player_id, data.name)
    return BotWithToken(player_view(bot), token)


@get("/me/bots", access="credentials")
async def list_bots(request: Call, limit: Limit = USUAL_LIMIT, cursor: Cursor = None) -> Page[PlayerView]:
    """The caller's bots."""
    found = await bots.of_owner(request.services, request.player_id)
    return paging.short_list([player_view(bot) for bot in found], limit, cursor)


@post("/me/bots/{bot_id:str}/token", access="credentials")
async def replace_bot_token(request: Call, bot_id: FromPath[str]) -> BotWithToken:
    """Give a bot a new token.

    All its other tokens are revoked and its webhooks removed. Its matches go on."""
    bot, token = await bots.replace_token(request.services, request.player_id, bot_id)
    return BotWithToken(player_view(bot), token)


@delete("/me/bots/{bot_id:str}", access="credentials")
async def delete_bot(request: Call, bot_id: FromPath[str]) -> None:
    """Delete a bot. It gives up its unfinished matches."""
    await bots.remove(request.services, request.player_id, bot_id)


ROUTES = [create_bot, list_bots, replace_bot_token, delete_bot]
