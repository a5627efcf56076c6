"""Who is calling: a bearer token, or the cookie of a page of our own."""

from contextlib import suppress

from gomoku_async.api.site import Connection, exchange_of
from gomoku_async.rules import Refusal
from gomoku_async.service import callers
from gomoku_async.store.tokens import Caller

COOKIE = "gomoku"
# A browser lets only this very host set a cookie of that name, and only over https.
SECURE_COOKIE = f"__Host-{COOKIE}"

# The longest that browsers allow.
_COOKIE_SECONDS = 400 * 24 * 3600


async def identify(connection: Connection, *, changes_things: bool) -> Caller | None:
    """A cookie that no longer works is no cookie, since only a new sign-in could replace it."""
    services = exchange_of(connection).site.services
    bearer = bearer_token(connection)
    token = bearer or _cookie(connection, changes_things)
    caller = await _owner_of(connection, token) if token else None
    if bearer and not caller:
        raise callers.unknown_token()
    # A database that can be read but not written should still answer.
    with suppress(Refusal):
        if token and caller and await callers.note_use(services, caller) and not bearer:
            set_cookie(connection, token)
    return caller


def set_cookie(connection: Connection, token: str, seconds: int = _COOKIE_SECONDS) -> None:
    # Another site's form must not replace a player's identity, and so lose them their seats.
    if not _is_from_elsewhere(connection):
        exchange = exchange_of(connection)
        name, secure = (SECURE_COOKIE, "; Secure") if exchange.is_secure else (COOKIE, "")
        cookie = f"{name}={token}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax{secure}"
        exchange.headers["set-cookie"] = cookie


def clear_cookie(connection: Connection) -> None:
    set_cookie(connection, "", seconds=0)


def bearer_token(connection: Connection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("unauthenticated", "The header should be Authorization: Bearer TOKEN.")
    return token.strip()


def cookie_token(connection: Connection) -> str | None:
    """Under either name, so that nobody loses a seat when the server moves to https."""
    secure, plain = connection.cookies.get(SECURE_COOKIE), connection.cookies.get(COOKIE)
    return (secure or plain) if exchange_of(connection).is_secure else (plain or secure)


async def _owner_of(connection: Connection, token: str) -> Caller | None:
    exchange = exchange_of(connection)
    if not connection.route_handler.opt.get("loads_match"):
        return await callers.identify(exchange.site.services, token)
    match_id = connection.path_params["match_id"]
    caller, exchange.loaded = await callers.identify_mover(exchange.site.services, token, match_id)
    return caller


def _cookie(connection: Connection, changes_things: bool) -> str | None:
    token = cookie_token(connection)
    if not token or not _is_from_elsewhere(connection):
        return token
    if changes_things:
        raise Refusal("forbidden", "A page of another site must use a bearer token, not the cookie.")
    return None


def _is_from_elsewhere(connection: Connection) -> bool:
    origin, exchange = connection.headers.get("origin"), exchange_of(connection)
    if origin is None or origin == exchange.site.services.settings.public_url:
        return False
    scheme, _, host = origin.lower().partition("://")
    return host != exchange.host.removesuffix(":443" if scheme == "https" else ":80")
