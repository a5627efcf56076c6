from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any

from litestar import Litestar, Request, Response, Router
from litestar.config.compression import CompressionConfig
from litestar.config.cors import CORSConfig
from litestar.exceptions import NotFoundException
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.types import ASGIApp, Receive, Scope, Send

from gomoku_async.app.pages import answers
from gomoku_async.platform import features
from gomoku_async.platform.events import PlayerChanged
from gomoku_async.platform.http import bodies, errors
from gomoku_async.platform.http.etags import with_etags
from gomoku_async.platform.http.request import ApiRequest, exchange_of
from gomoku_async.players.guards import guard

PREFIX = "/api/v1"

Lifespan = Callable[[Litestar], AbstractAsyncContextManager[None]]

# With no credentials allowed, another site's page can use a bearer token but never the cookie.
_CORS = CORSConfig(
    allow_headers=["Authorization", "Content-Type", "Idempotency-Key", "If-None-Match"],
    expose_headers=[
        "Content-Disposition",
        "Date",
        "ETag",
        "RateLimit",
        "RateLimit-Policy",
        "Retry-After",
        "X-Request-ID",
    ],
    max_age=7200,
)
_NOT_A_PAGE = "default-src 'none'; frame-ancestors 'none'"
# A body that fits one packet gains nothing.
_GZIP = CompressionConfig("gzip", minimum_size=1400, gzip_compress_level=4)


async def _tell_other_devices(request: Request[Any, Any, Any]) -> None:
    """After every write that succeeds, so that a new route needs no code to keep the app's screens fresh.

    A match is left out: its changes are announced with the match itself."""
    if request.method in ("GET", "OPTIONS") or request.scope["path"].startswith(f"{PREFIX}/matches"):
        return
    exchange = exchange_of(request)
    if exchange.player_id and not request.route_handler.opt.get("safe"):
        exchange.site.services.announcer.announce([PlayerChanged(exchange.player_id)])


def create_app(lifespan: Sequence[Lifespan] = ()) -> Litestar:
    """It holds no state: `Edge` hands it the site with each request."""
    api = Router(
        PREFIX,
        route_handlers=features.gather("routes", "ROUTES"),
        before_request=guard,
        after_response=_tell_other_devices,
        middleware=[DefineMiddleware(CompressionMiddleware, config=_GZIP), with_etags],
        response_headers={"Cache-Control": "no-store", "Content-Security-Policy": _NOT_A_PAGE},
    )
    exception_handlers: dict[int | type[Exception], Callable[..., Response[Any]]] = {
        Exception: errors.respond,
        NotFoundException: answers.not_found,
    }
    return Litestar(
        [api, *features.gather("routes", "ROOT_ROUTES")],
        request_class=ApiRequest,
        request_max_body_size=bodies.LARGEST_BODY,
        exception_handlers=exception_handlers,
        cors_config=_CORS,
        openapi_config=None,
        logging_config=None,
        lifespan=list(lifespan),
    )


def with_sockets(app: ASGIApp) -> ASGIApp:
    """Hands a socket to the ASGI app that a feature lists for its path."""
    sockets: dict[str, ASGIApp] = {PREFIX + path: each for path, each in features.gather("routes", "SOCKETS")}

    def dispatch(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        socket = sockets.get(scope["path"].rstrip("/")) if str(scope["type"]) == "websocket" else None
        return (socket or app)(scope, receive, send)

    return dispatch
