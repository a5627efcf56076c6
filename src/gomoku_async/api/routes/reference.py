"""The API's description of itself."""

from functools import cache

from litestar import Litestar, MediaType, Response, get
from msgspec import json

from gomoku_async.api.call import Call
from gomoku_async.api.openapi import page
from gomoku_async.api.openapi.document import document_of

_CACHING = {"Cache-Control": "no-cache"}


@get("/api/openapi.json")
async def openapi_document(request: Call) -> Response[bytes]:
    return Response(json.encode(document_of(request.app)), media_type=MediaType.JSON, headers=_CACHING)


@get("/api/docs")
async def docs_page(request: Call) -> Response[str]:
    html = _page_of(request.app).replace(f"{page.EXAMPLE_ORIGIN}/", f"{request.exchange.link_origin}/")
    return Response(
        html, media_type=MediaType.HTML, headers={"Content-Security-Policy": page.POLICY, **_CACHING}
    )


@cache
def _page_of(app: Litestar) -> str:
    return page.render(document_of(app))


ROOT_ROUTES = [openapi_document, docs_page]
