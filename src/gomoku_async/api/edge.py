"""The outermost layer: what the proxies say about a request, its id, and the headers on every answer."""

import re
import time
from typing import Any
from urllib.parse import quote

from litestar.response.redirect import ASGIRedirectResponse
from litestar.types import ASGIApp, Message, Receive, Scope, Send
from structlog.contextvars import bind_contextvars, reset_contextvars

from gomoku_async.api import request_log
from gomoku_async.api.site import Exchange, Site

_HOST = re.compile(r"[a-z0-9._:\[\]-]{1,260}")
_ALWAYS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
_OVER_HTTPS = [*_ALWAYS, (b"strict-transport-security", b"max-age=31536000")]


class Edge:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if str(scope["type"]) == "lifespan":
            return await self._app(scope, receive, send)
        exchange, began = self._exchange(scope), time.perf_counter()
        method, path = str(scope.get("method")), scope["path"]
        request_id = exchange.headers["x-request-id"] = self._request_id(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = [(name.encode(), value.encode()) for name, value in exchange.headers.items()]
                message["headers"] = [
                    *message["headers"],
                    *(_OVER_HTTPS if exchange.is_secure else _ALWAYS),
                    *own,
                ]
                meters, seconds = self._site.services.meters, time.perf_counter() - began
                request_log.note(meters, method, path, message["status"], seconds, exchange.player_id)
            await send(message)

        if self._site.services.settings.https_only and _listed(scope, b"x-forwarded-proto")[-1:] == ["http"]:
            return await _turn_away(scope, exchange.host, receive, send_with_headers)
        inner: Any = {**scope, "state": {"exchange": exchange}}
        # The server drops the body of the answer to a HEAD.
        if method == "HEAD":
            inner["method"] = "GET"
        bound = bind_contextvars(request_id=request_id)
        try:
            return await self._app(inner, receive, send_with_headers)
        finally:
            reset_contextvars(**bound)

    def _request_id(self, scope: Scope) -> str:
        believed = dict(scope["headers"]) if self._site.services.settings.proxy_hops else {}
        return request_log.request_id(believed.get(b"x-request-id", b"").decode("latin-1"))

    def _exchange(self, scope: Scope) -> Exchange:
        address = client[0] if (client := scope.get("client")) else ""
        scheme = scope["scheme"]
        if hops := self._site.services.settings.proxy_hops:
            # Each proxy appends what it saw, so anything further left is the client's own invention.
            address = (_listed(scope, b"x-forwarded-for")[-hops:] or [address])[0]
            scheme = (_listed(scope, b"x-forwarded-proto")[-hops:] or [scheme])[0]
        host = next(filter(_HOST.fullmatch, _listed(scope, b"host")), "localhost")
        return Exchange(self._site, address, host, is_secure=scheme in ("https", "wss"))


async def _turn_away(scope: Scope, host: str, receive: Receive, send: Send) -> None:
    if str(scope["type"]) == "websocket":
        return await send({"type": "websocket.close", "code": 1008, "reason": "use wss"})
    query = f"?{scope['query_string'].decode('latin-1')}" if scope["query_string"] else ""
    address = f"https://{host}{quote(scope['path'])}{query}"
    return await ASGIRedirectResponse(address, status_code=308)(scope, receive, send)


def _listed(scope: Scope, header: bytes) -> list[str]:
    values = (value.decode("latin-1").lower() for name, value in scope["headers"] if name == header)
    return [item.strip() for value in values for item in value.split(",")]
