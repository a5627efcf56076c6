"""Sending one notification to one push service, and making sense of its answer."""

import hashlib
import time
from base64 import urlsafe_b64encode
from contextlib import suppress
from datetime import datetime
from email.utils import parsedate_to_datetime
from typing import Literal

import aiohttp
from msgspec import Struct
from py_vapid import Vapid
from pywebpush import WebPusher
from yarl import URL

from gomoku_async.notify.notification import Notification
from gomoku_async.play.spans import HOUR
from gomoku_async.service import push_endpoints
from gomoku_async.service.context import Services
from gomoku_async.store.subscriptions import Failure, Subscription

_TIMEOUT_SECONDS = 10
_MOST_SIGNATURES = 1000
_SIGNATURE_LIFE = 12 * HOUR
_LONGEST_WAIT = HOUR
# Push services want some contact. Apple alone checks that it could be real.
_NO_CONTACT = "operator@localhost"


class Answer(Struct, frozen=True):
    verdict: Literal["accepted", "gone"] | Failure
    # For the operator. It never holds the endpoint, which is a secret.
    reason: str = ""
    retry_after: float | None = None

    @property
    def may_pass(self) -> bool:
        return self.verdict in ("busy", "unreachable")


class PushSender:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._vapid = Vapid(services.keys.vapid_private_key)
        self._signatures: dict[str, tuple[float, dict[str, str]]] = {}
        self._session = aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(total=_TIMEOUT_SECONDS), cookie_jar=aiohttp.DummyCookieJar()
        )

    async def close(self) -> None:
        await self._session.close()

    async def send(self, subscription: Subscription, notification: Notification) -> Answer:
        settings, endpoint = self._services.settings, subscription.endpoint
        if not push_endpoints.is_allowed(endpoint, settings):
            return Answer("not_allowed", "the push service is not an allowed one")
        keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
        payload = notification.payload(settings.public_url or subscription.origin)
        body = WebPusher({"endpoint": endpoint, "keys": keys}).encode(payload)["body"]
        try:
            # Marked as encoded, since Microsoft's endpoints stop working when %2f is rewritten.
            async with self._session.post(
                URL(endpoint, encoded=True),
                data=body,
                headers=self._headers(endpoint, notification),
                allow_redirects=False,
            ) as response:
                return _answer(response.status, response.headers.get("Retry-After"), self._services.now())
        except (aiohttp.ClientError, TimeoutError) as error:
            return Answer("unreachable", type(error).__name__)

    def _headers(self, endpoint: str, notification: Notification) -> dict[str, str]:
        headers = {
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(notification.seconds_to_live(self._services.now())),
            "Urgency": "high" if notification.is_pressing else "normal",
        }
        if push_endpoints.service_of(endpoint) != "apple":
            headers["Topic"] = urlsafe_b64encode(hashlib.sha256(notification.tag.encode()).digest())[
                :32
            ].decode()
        return headers | self._signature(push_endpoints.origin_of(endpoint) or "")

    def _signature(self, audience: str) -> dict[str, str]:
        expiry, headers = self._signatures.get(audience, (0, {}))
        if expiry - time.time() < _SIGNATURE_LIFE / 2:
            expiry = int(time.time()) + _SIGNATURE_LIFE
            contact = self._services.settings.contact or _NO_CONTACT
            headers = self._vapid.sign({"aud": audience, "exp": expiry, "sub": f"mailto:{contact}"})
            # Any subdomain of some services is allowed, so there is no end to the audiences.
            if len(self._signatures) >= _MOST_SIGNATURES:
                self._signatures.clear()
            self._signatures[audience] = expiry, headers
        return headers


def _answer(status: int, retry_after: str | None, now: datetime) -> Answer:
    reason = f"HTTP {status}"
    if 200 <= status < 300:
        return Answer("accepted")
    if status in (404, 410):
        return Answer("gone", reason)
    # 406 is how Microsoft says 429.
    if status in (406, 429):
        return Answer("busy", reason, _seconds(retry_after, now))
    if status >= 500:
        return Answer("unreachable", reason, _seconds(retry_after, now))
    return Answer("refused", reason)


def _seconds(retry_after: str | None, now: datetime) -> float | None:
    if retry_after is not None:
        with suppress(ValueError, TypeError):
            seconds = int(retry_after) if retry_after.isdigit() else None
            wait = (parsedate_to_datetime(retry_after) - now).total_seconds() if seconds is None else seconds
            return min(max(wait, 1), _LONGEST_WAIT)
    return None
