"""The outermost layer: what the proxies say about a request, and the headers on every answer."""

import re
from typing import Any

from litestar.types import ASGIApp, Message, Receive, Scope, Send

from gomoku_async.api.site import Exchange, Site

_HOST = re.compile(r"[a-z0-9._:\[\]-]{1,260}")
_ALWAYS = [("x-content-type-options", "nosniff"), ("referrer-policy", "same-origin")]
_OVER_HTTPS = [*_ALWAYS, ("strict-transport-security", "max-age=31536000")]


class Edge:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if str(scope["type"]) == "lifespan":
            return await self._app(scope, receive, send)
        exchange = self._exchange(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = [*(_OVER_HTTPS if exchange.is_secure else _ALWAYS), *exchange.headers.items()]
                message["headers"] = [*message["headers"], *((k.encode(), v.encode()) for k, v in added)]
            await send(message)

        inner: Any = {**scope, "state": {"exchange": exchange}}
        # The server drops the body of the answer to a HEAD.
        if inner.get("method") == "HEAD":
            inner["method"] = "GET"
        return await self._app(inner, receive, send_with_headers)

    def _exchange(self, scope: Scope) -> Exchange:
        address = client[0] if (client := scope.get("client")) else ""
        scheme = scope["scheme"]
        if hops := self._site.services.settings.proxy_hops:
            # Each proxy appends what it saw, so anything further left is the client's own invention.
            address = (_listed(scope, b"x-forwarded-for")[-hops:] or [address])[0]
            scheme = (_listed(scope, b"x-forwarded-proto")[-hops:] or [scheme])[0]
        host = next(filter(_HOST.fullmatch, _listed(scope, b"host")), "localhost")
        return Exchange(self._site, address, host, is_secure=scheme in ("https", "wss"))


def _listed(scope: Scope, header: bytes) -> list[str]:
    values = (value.decode("latin-1").lower() for name, value in scope["headers"] if name == header)
    return [item.strip() for value in values for item in value.split(",")]
