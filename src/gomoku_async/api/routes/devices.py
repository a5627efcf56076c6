"""Where a player is signed in."""

from datetime import datetime
from typing import Annotated

from litestar import delete, get
from litestar.params import FromPath
from msgspec import Meta, Struct

from gomoku_async.api import paging
from gomoku_async.api.call import Call
from gomoku_async.api.paging import USUAL_LIMIT, Cursor, Limit, Page
from gomoku_async.service import devices


class DeviceView(Struct):
    id: str
    user_agent: str | None
    this_device: bool
    created_at: datetime
    last_used_at: Annotated[datetime, Meta(description="To the hour.")]


@get("/me/devices", access="credentials")
async def list_devices(request: Call, limit: Limit = USUAL_LIMIT, cursor: Cursor = None) -> Page[DeviceView]:
    """Where the caller is signed in, oldest first."""
    views = [
        DeviceView(
            each.id, each.user_agent, each.id == request.caller.token_id, each.created_at, each.last_used_at
        )
        for each in await devices.of_player(request.services, request.player_id)
    ]
    return paging.short_list(views, limit, cursor)


@delete("/me/devices/{device_id:str}", access="credentials")
async def sign_device_out(request: Call, device_id: FromPath[str]) -> None:
    """Sign a device out, with its push subscriptions, link codes and sockets."""
    await devices.remove(request.services, request.player_id, device_id)


ROUTES = [list_devices, sign_device_out]
