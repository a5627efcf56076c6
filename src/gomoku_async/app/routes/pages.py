"""The phone app: a page for each of its screens, its files, and pictures for link previews."""

import re
from dataclasses import replace
from typing import Annotated, Any

from anyio import to_thread
from litestar import MediaType, Response, Router, get, post
from litestar.config.compression import CompressionConfig
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Meta

from gomoku_async.app.pages import answers, installation
from gomoku_async.app.pages.assets import SCREENS, assets
from gomoku_async.app.pages.previews import (
    SAMPLE_POSITION,
    club_preview,
    match_preview,
    picture_of,
    tournament_preview,
)
from gomoku_async.clubs.service import clubs
from gomoku_async.matches.service import matches
from gomoku_async.matches.views import view_of
from gomoku_async.platform.http.bodies import Body
from gomoku_async.platform.http.request import ApiRequest
from gomoku_async.platform.language import language_of
from gomoku_async.players.guards import guard
from gomoku_async.rules import Position, Refusal
from gomoku_async.tournaments.service import reading

_MATCH_ROUTE = "/m/:id"
_TOURNAMENT_ROUTE = "/t/:id"
_CLUB_ROUTE = "/c/:id"
# Files come compressed from `answers.file`.
_COMPRESSION = CompressionConfig("brotli", minimum_size=200, exclude=r"^/static/.+\.(js|css|svg|png)$")


class CodeRequest(Body):
    text: Annotated[str, Meta(min_length=1, max_length=400)]


def _screen(pattern: str) -> HTTPRouteHandler:
    @get(re.sub(r":(\w+)", r"{\1:str}", pattern), name=pattern)
    async def page(request: ApiRequest) -> Response[str]:
        return answers.screen_page(request, pattern)

    return page


@get("/m/{match_id:str}")
async def match_page(request: ApiRequest, match_id: FromPath[str]) -> Response[str]:
    """Previewed as an outsider sees it, so a private match looks the same as one that doesn't exist."""
    try:
        snapshot = await matches.look(request.services, match_id.replace("\0", "?"), None)
    except Refusal:
        return answers.screen_page(request, _MATCH_ROUTE)
    inviter = snapshot.participants.get(snapshot.match.seats[0].player_id or "")
    language = language_of(inviter.player.language if inviter else None)
    preview = match_preview(view_of(snapshot, replace(request.exchange, language=language)), language)
    also = () if snapshot.match.terms.opening == "free" else ("js/opening/answering.js",)
    return answers.screen_page(request, _MATCH_ROUTE, preview, also)


@get("/t/{tournament_id:str}")
async def tournament_page(request: ApiRequest, tournament_id: FromPath[str]) -> Response[str]:
    try:
        named = await reading.look(request.services, tournament_id.replace("\0", "?"), None)
    except Refusal:
        return answers.screen_page(request, _TOURNAMENT_ROUTE)
    return answers.screen_page(
        request, _TOURNAMENT_ROUTE, tournament_preview(named, request.exchange.link_origin)
    )


@get("/c/{club_id:str}")
async def club_page(request: ApiRequest, club_id: FromPath[str]) -> Response[str]:
    try:
        named = await clubs.look(request.services, club_id.replace("\0", "?"))
    except Refusal:
        return answers.screen_page(request, _CLUB_ROUTE)
    return answers.screen_page(request, _CLUB_ROUTE, club_preview(named, request.exchange.link_origin))


@get("/m/{match_id:str}/picture.png", before_request=guard, access="anyone", rate="create")
async def match_picture(
    request: ApiRequest, match_id: FromPath[str], turn: FromQuery[str] = ""
) -> Response[bytes]:
    """Always the present position: `turn` only gives each one an address of its own."""
    snapshot = await matches.look(request.services, match_id, None)
    return await _picture(snapshot.match.position, answers.ALWAYS_ASK)


@get("/picture.png")
async def site_picture() -> Response[bytes]:
    return await _picture(SAMPLE_POSITION, answers.FOR_A_DAY)


async def _picture(position: Position, caching: dict[str, str]) -> Response[bytes]:
    return Response(await to_thread.run_sync(picture_of, position), media_type="image/png", headers=caching)


@get("/static/{version:str}/{path:path}")
async def static_file(request: ApiRequest, version: FromPath[str], path: FromPath[str]) -> Response[Any]:
    # Another release's page must not be handed this one's modules.
    if version != assets().version:
        raise NotFoundException
    if path == f"/{installation.OFFLINE_PAGE}":
        return answers.offline_page(request)
    if catalogue := re.fullmatch(r"/locales/(.+)\.json", path):
        return answers.strings(catalogue[1], request.query_params.getall("for", []))
    return await answers.file(request, path.removeprefix("/"), answers.FOR_EVER)


@get("/icons/{name:str}")
async def icon(request: ApiRequest, name: FromPath[str]) -> Response[bytes]:
    """An installed app keeps these addresses, so they outlast a release."""
    return await answers.file(request, f"icons/{name}", answers.FOR_A_DAY)


@get("/favicon.ico")
async def favicon(request: ApiRequest) -> Response[bytes]:
    return await answers.file(request, "icons/icon-192.png", answers.FOR_A_DAY)


@get("/manifest.webmanifest", media_type="application/manifest+json", response_headers=answers.BY_LANGUAGE)
async def manifest(request: ApiRequest) -> dict[str, Any]:
    return installation.manifest(
        request.cookies.get(installation.HANDOVER_COOKIE, ""), answers.page_language(request)
    )


@get("/sw.js", media_type="text/javascript", response_headers=answers.BY_LANGUAGE)
async def service_worker(request: ApiRequest) -> str:
    return installation.service_worker(assets(), answers.page_language(request))


@get("/robots.txt", media_type=MediaType.TEXT)
async def robots() -> str:
    return "User-agent: *\nDisallow: /api/v1/\n"


@post("/qr", status_code=200, before_request=guard, access="anyone", safe=True, rate="write")
async def qr_code(data: JSONBody[CodeRequest]) -> dict[str, list[str]]:
    import segno

    code = await to_thread.run_sync(segno.make_qr, data.text)
    return {"rows": ["".join(map(str, row)) for row in code.matrix]}


_SCREENS = [
    _screen(route) for route in SCREENS if route not in (_MATCH_ROUTE, _TOURNAMENT_ROUTE, _CLUB_ROUTE)
]
_TEXT = [
    *_SCREENS,
    match_page,
    tournament_page,
    club_page,
    static_file,
    manifest,
    service_worker,
    robots,
    qr_code,
]


ROOT_ROUTES = [
    Router(
        "/", route_handlers=_TEXT, middleware=[DefineMiddleware(CompressionMiddleware, config=_COMPRESSION)]
    ),
    match_picture,
    site_picture,
    icon,
    favicon,
]
