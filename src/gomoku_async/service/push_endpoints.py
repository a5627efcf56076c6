"""Where push may be sent. A subscriber chooses the address, so it must be a known push service's."""

import re

from gomoku_async.settings import Settings

# Matched as text: an address that two URL parsers could read differently does not get past it.
_ENDPOINT = re.compile(r"(?P<origin>https?://[A-Za-z0-9.:\[\]-]+)/[\x21-\x7e]*")
_PUSH_SERVICES = {
    "google": re.compile(r"fcm\.googleapis\.com|jmt17\.google\.com"),
    "mozilla": re.compile(r"updates\.push\.services\.mozilla\.com"),
    "apple": re.compile(r"([a-z0-9-]+\.)+push\.apple\.com"),
    "microsoft": re.compile(r"([a-z0-9-]+\.)+notify\.windows\.com"),
}


def origin_of(endpoint: str) -> str | None:
    found = _ENDPOINT.fullmatch(endpoint)
    if found is None:
        return None
    origin = found["origin"].lower()
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")


def service_of(endpoint: str) -> str:
    origin = origin_of(endpoint) or ""
    known = (name for name, hosts in _PUSH_SERVICES.items() if hosts.fullmatch(origin, len("https://")))
    return next(known, "other") if origin.startswith("https://") else "other"


def is_allowed(endpoint: str, settings: Settings) -> bool:
    return service_of(endpoint) != "other" or origin_of(endpoint) in settings.trusted_origins
