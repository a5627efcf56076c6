"""Who is calling: a bearer token, or the cookie of a page of our own."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

import structlog

from gomoku_async.platform.context import Caller
from gomoku_async.platform.http.proxies import split_origin
from gomoku_async.platform.http.request import Connection, Exchange, exchange_of
from gomoku_async.players.service import tokens
from gomoku_async.rules import Refusal

COOKIE = "gomoku"
# A browser lets only this very host set a cookie of that name, and only over https.
SECURE_COOKIE = f"__Host-{COOKIE}"
BEARER_SUBPROTOCOL = "bearer"

# Cookies ignore the port, so each of several servers on one host adds a suffix of its own to the name.
_ANY_SERVERS_COOKIE = re.compile(rf"(?:{COOKIE}|{SECURE_COOKIE})(?:-[0-9a-f]{{8}})?")
# Each costs a query.
_MOST_COOKIES_TRIED = 6
# The longest that browsers allow.
_COOKIE_SECONDS = 400 * 24 * 3600

_Loader = Callable[..., Awaitable[tuple[Caller | None, object]]]


async def identify(connection: Connection, *, changes_things: bool) -> Caller | None:
    """A cookie that no longer works is ignored, or it would block the sign-in that replaces it."""
    exchange, bearer = exchange_of(connection), bearer_token(connection)
    if bearer and bearer.startswith(tokens.SEAT_KEY_PREFIX):
        return await tokens.identify_seat_key(exchange.site.services, bearer)
    for token in [bearer] if bearer else _usable_cookies(connection, changes_things):
        if caller := await _owner_of(connection, token):
            exchange.token = token
            # A database that can be read but not written should still answer.
            with suppress(Refusal):
                if await tokens.note_use(exchange.site.services, caller) and not bearer:
                    set_cookie(connection, token)
            return caller
    if bearer:
        raise tokens.unknown_token()
    return None


def set_cookie(connection: Connection, token: str) -> None:
    # Another site's form must not replace a player's identity, and so lose them their seats.
    if _is_cross_site(connection):
        return
    exchange = exchange_of(connection)
    if token != exchange.token:
        clear_cookie(connection)
    name = _name_to_set(connection)
    exchange.cookies[name] = _cookie(name, token, _COOKIE_SECONDS)


def clear_cookie(connection: Connection) -> None:
    """Only the caller's own: the others may be other servers'."""
    for name in _callers_cookies(connection):
        exchange_of(connection).cookies[name] = _cookie(name, "", 0)


def bearer_token(connection: Connection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return _token_in_subprotocols(connection)
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("unauthenticated", "errors.bad_authorization")
    return token.strip()


def cookie_tokens(connection: Connection) -> list[str]:
    """The likeliest first. Any name will do, so that a move to https or another port loses no seat."""
    exchange, cookies = exchange_of(connection), connection.cookies
    names = [name for name in cookies if _ANY_SERVERS_COOKIE.fullmatch(name) and cookies[name]]
    if len(names) > 1:
        usual, own = _usual_name(exchange), _own_name(exchange)
        names.sort(key=lambda name: (not name.startswith(usual), name != own, len(name)))
    return list(dict.fromkeys(cookies[name] for name in names))[:_MOST_COOKIES_TRIED]


def _token_in_subprotocols(connection: Connection) -> str | None:
    """A browser can set no other header of a socket's handshake, and the address would reach logs."""
    offered = [each.strip() for each in connection.headers.get("sec-websocket-protocol", "").split(",")]
    return offered[1] if len(offered) == 2 and offered[0] == BEARER_SUBPROTOCOL else None


def _name_to_set(connection: Connection) -> str:
    exchange = exchange_of(connection)
    usual = _usual_name(exchange)
    if present := [name for name in _callers_cookies(connection) if name.startswith(usual)]:
        return present[0]
    may_share_host = not exchange.is_secure and re.search(r":\d+$", exchange.host)
    if usual in connection.cookies or may_share_host or exchange.host_is_from_page:
        return _own_name(exchange)
    return usual


def _usual_name(exchange: Exchange) -> str:
    return SECURE_COOKIE if exchange.is_secure else COOKIE


def _own_name(exchange: Exchange) -> str:
    return f"{_usual_name(exchange)}-{_suffix(exchange, exchange.host)}"


def _suffix(exchange: Exchange, host: str) -> str:
    return exchange.keys.derive("cookie", host)[:4].hex()


def _callers_cookies(connection: Connection) -> list[str]:
    token = exchange_of(connection).token
    return [
        name
        for name, value in connection.cookies.items()
        if value == token and _ANY_SERVERS_COOKIE.fullmatch(name)
    ]


def _cookie(name: str, value: str, seconds: int) -> str:
    secure = "; Secure" if name.startswith(SECURE_COOKIE) else ""
    return f"{name}={value}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax{secure}"


async def _owner_of(connection: Connection, token: str) -> Caller | None:
    exchange = exchange_of(connection)
    # A socket has no handler.
    handler = connection.scope.get("route_handler")
    load: _Loader | None = handler.opt.get("loads_with_caller") if handler else None
    if load is None:
        return await tokens.identify(exchange.site.services, token)
    caller, exchange.loaded = await load(exchange.site.services, token, **connection.path_params)
    return caller


def _usable_cookies(connection: Connection, changes_things: bool) -> list[str]:
    tokens = cookie_tokens(connection)
    if not _is_cross_site(connection):
        return tokens
    if token := _adopt_sockets_origin(connection):
        return [token]
    if not changes_things:
        return []
    exchange, headers = exchange_of(connection), connection.headers
    # Without Sec-Fetch-Site, our own page behind such a proxy looks just like another site's.
    if "sec-fetch-site" not in headers and (tokens or str(connection.scope["type"]) == "http"):
        structlog.get_logger().warning(
            "The cookie is withheld, as Origin and Host differ. "
            "If a proxy rewrites Host, set GOMOKU_PUBLIC_URL.",
            origin=headers["origin"][:200],
            host=exchange.host,
        )
        if exchange.host_is_unknown:
            raise Refusal("forbidden", "errors.rewritten_host")
    if tokens:
        raise Refusal("forbidden", "errors.cookie_from_another_site")
    return []


def _adopt_sockets_origin(connection: Connection) -> str | None:
    """A socket's handshake may lack Sec-Fetch-Site, but a cookie's suffix tells which host it was set for."""
    if str(connection.scope["type"]) != "websocket":
        return None
    exchange, (scheme, host) = exchange_of(connection), split_origin(connection.headers["origin"])
    token = connection.cookies.get(
        f"{SECURE_COOKIE if scheme == 'https' else COOKIE}-{_suffix(exchange, host)}"
    )
    if token:
        exchange.host, exchange.is_secure = host, scheme == "https"
    return token


def _is_cross_site(connection: Connection) -> bool:
    origin, exchange = connection.headers.get("origin"), exchange_of(connection)
    if origin is None or origin == exchange.site.services.settings.public_url:
        return False
    scheme, host = split_origin(origin)
    return host != exchange.host.removesuffix(":443" if scheme == "https" else ":80")
