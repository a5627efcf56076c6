"""Tokens for scripts, which can do less than a device's."""

from typing import Annotated

from litestar import delete, get, post
from litestar.params import FromPath, JSONBody
from msgspec import Meta
from msgspec.structs import asdict

from gomoku_async.api import paging
from gomoku_async.api.bodies import Body
from gomoku_async.api.call import Call
from gomoku_async.api.paging import USUAL_LIMIT, Cursor, Limit, Page
from gomoku_async.service import named_tokens
from gomoku_async.store.named_tokens import NamedScope, NamedToken


class NewToken(Body):
    name: Annotated[str, Meta(description=f"What it is for: 1 to {named_tokens.LONGEST_NAME} characters.")]
    scope: NamedScope = "play"


class CreatedToken(NamedToken, frozen=True):
    token: Annotated[str, Meta(description="Shown only now.")]


@post(
    "/me/tokens", access="credentials", refuses=["limit_reached"], example={"name": "cron", "scope": "play"}
)
async def create_token(request: Call, data: JSONBody[NewToken]) -> CreatedToken:
    """Make a token for a script.

    A `play` token can't reach credentials. A `read` token also changes nothing and sees no invite."""
    made, token = await named_tokens.create(request.services, request.player_id, data.name, data.scope)
    return CreatedToken(**asdict(made), token=token)


@get("/me/tokens", access="credentials")
async def list_tokens(request: Call, limit: Limit = USUAL_LIMIT, cursor: Cursor = None) -> Page[NamedToken]:
    """The caller's named tokens, without their secrets."""
    return paging.short_list(await named_tokens.of_player(request.services, request.player_id), limit, cursor)


@delete("/me/tokens/{token_id:str}", access="credentials")
async def revoke_token(request: Call, token_id: FromPath[str]) -> None:
    """Revoke a token, and close its sockets."""
    await named_tokens.revoke(request.services, request.player_id, token_id)


ROUTES = [create_token, list_tokens, revoke_token]
