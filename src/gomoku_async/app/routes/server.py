"""The server itself: whether it is well, what it offers, its metrics and its API reference."""

import hmac
from contextlib import suppress
from importlib.metadata import version
from typing import Annotated

from anyio import CapacityLimiter, to_thread
from litestar import MediaType, Response, get
from litestar.exceptions import NotFoundException
from msgspec import Meta, Struct

from gomoku_async.app.openapi.document import Json, document
from gomoku_async.app.operations import health
from gomoku_async.matches.service import computer
from gomoku_async.notifications import service as notification_service
from gomoku_async.platform.http.request import ApiRequest
from gomoku_async.platform.language import LANGUAGES
from gomoku_async.play.terms import Level
from gomoku_async.players import credentials
from gomoku_async.rules import Refusal

_VERSION = version("gomoku-async")


class Health(Struct):
    status: str = "ok"


class ServerView(Struct):
    version: str
    levels: list[Level]
    default_level: Level
    languages: list[str]
    channels: Annotated[list[str], Meta(description="The kinds that `POST /me/channels` takes.")]


@get("/healthz")
async def alive() -> Health:
    return Health()


@get("/readyz")
async def ready(request: ApiRequest) -> Health:
    await health.require_ready(request.services)
    return Health()


@get("/server", access="anyone")
async def get_server(request: ApiRequest) -> ServerView:
    """This server's version, the levels that its computer plays at, its languages and its channels."""
    levels = await computer.levels(request.services)
    channels = notification_service.kinds_on_offer(request.services)
    return ServerView(_VERSION, levels, computer.default_level(levels), list(LANGUAGES), channels)


_PROMETHEUS_TEXT = "text/plain; version=0.0.4"


@get("/metrics")
async def metrics(request: ApiRequest) -> Response[bytes]:
    _require_the_token(request)
    # A server that is never scraped is spared the library's memory and start-up time.
    from gomoku_async.app.operations import backup_folder
    from gomoku_async.app.operations.exposition import Exposition

    services, settings = request.services, request.services.settings
    status, backup_age = None, None
    if settings.embedded:
        backup_age = await to_thread.run_sync(
            backup_folder.age_of_the_last, settings.backup_folder, services.now()
        )
    with suppress(Refusal):
        status = await health.read_status(services)
    total = await request.exchange.site.totals.read()
    text = bytes(Exposition(status, total, uses_redis=not settings.embedded, backup_age=backup_age))
    return Response(text, media_type=_PROMETHEUS_TEXT, headers={"Cache-Control": "no-store"})


def _require_the_token(request: ApiRequest) -> None:
    expected = request.services.settings.metrics_token
    if expected is None:
        raise NotFoundException
    given = credentials.bearer_token(request) or ""
    if not hmac.compare_digest(given.encode(), expected.get_secret_value().encode()):
        raise Refusal("unauthenticated", "errors.no_metrics_token")


_CACHING = {"Cache-Control": "no-cache"}
# Building the document takes a second, so one thread does it, and other requests for it wait.
_ONE_BUILDER = CapacityLimiter(1)


@get("/api/openapi.json", response_headers=_CACHING)
async def openapi_document() -> Json:
    return await to_thread.run_sync(document, limiter=_ONE_BUILDER)


@get("/api/docs", response_headers=_CACHING)
async def docs_page(request: ApiRequest) -> Response[str]:
    from gomoku_async.app.openapi import page

    html = await to_thread.run_sync(page.render, limiter=_ONE_BUILDER)
    html = html.replace(f"{page.EXAMPLE_ORIGIN}/", f"{request.exchange.link_origin}/")
    return Response(html, media_type=MediaType.HTML, headers={"Content-Security-Policy": page.POLICY})


ROUTES = [get_server]
ROOT_ROUTES = [alive, ready, metrics, openapi_document, docs_page]
