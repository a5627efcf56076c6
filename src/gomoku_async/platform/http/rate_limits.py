"""How often a player, and an address, may do each kind of thing. A class of 30 behind one address fits."""

import ipaddress
import time
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from limits.aio.storage import MemoryStorage, RedisStorage, Storage

from gomoku_async.platform.redis import RedisLink
from gomoku_async.rules import Refusal


class Policy(NamedTuple):
    seconds: int
    per_player: int
    per_address: int


POLICIES = {
    "sign_up": Policy(3600, 300, 300),
    "password": Policy(600, 20, 300),
    "create": Policy(60, 60, 900),
    "join": Policy(60, 60, 900),
    "move": Policy(60, 300, 6000),
    "talk": Policy(60, 20, 600),
    "record": Policy(60, 120, 1200),
    "analyse": Policy(60, 120, 3600),
    "bulk": Policy(600, 30, 120),
    "write": Policy(60, 300, 6000),
    "read": Policy(60, 1200, 12000),
}


class RateLimiter:
    """Counts in Redis, for all processes together. Without it each process counts for itself."""

    def __init__(self, link: RedisLink | None, *, enabled: bool) -> None:
        self._link = link
        self._enabled = enabled
        self._memory = MemoryStorage()
        if link:
            pool: Any = link.pool
            self._redis = RedisStorage("async+redis://", implementation="redispy", connection_pool=pool)

    async def count(self, kind: str, player_id: str | None, address: str, headers: dict[str, str]) -> None:
        if not self._enabled:
            return None
        if self._link and self._link.is_up:
            with suppress(*self._link.trouble):
                return await _count(self._redis, kind, player_id, address, headers)
        return await _count(self._memory, kind, player_id, address, headers)


class _Window(NamedTuple):
    # Below zero once the quota is passed.
    left: int
    quota: int
    key: str


async def _count(
    storage: Storage, kind: str, player_id: str | None, address: str, headers: dict[str, str]
) -> None:
    """It uses the storage directly, since a strategy would need three commands for each window."""
    policy, windows = POLICIES[kind], []
    # The player comes first, so that one runaway script doesn't use up what its neighbours share.
    quotas = {player_id: policy.per_player} if player_id else {}
    for who, quota in (quotas | {network_of(address): policy.per_address}).items():
        key = f"{kind}/{who}/{policy.seconds}"
        windows.append(_Window(quota - await storage.incr(key, policy.seconds), quota, key))
        if windows[-1].left < 0:
            break
    tightest = min(windows)
    seconds = await _seconds_left(storage, tightest, policy)
    headers["ratelimit"] = f'"{kind}";r={max(tightest.left, 0)};t={seconds}'
    headers["ratelimit-policy"] = f'"{kind}";q={tightest.quota};w={policy.seconds}'
    if tightest.left < 0:
        raise Refusal("rate_limited", "errors.too_fast", count=seconds, retry_after=seconds)


async def _seconds_left(storage: Storage, window: _Window, policy: Policy) -> int:
    if window.left == window.quota - 1:
        return policy.seconds
    # Redis rounds the time left to the nearest second, and a client must not come back early.
    seconds = round(await storage.get_expiry(window.key) - time.time()) + 1
    if seconds > 2 * policy.seconds:
        # The clock was set back, which must not shut anyone out until it has caught up.
        await storage.clear(window.key)
    return min(seconds, policy.seconds)


@lru_cache(maxsize=4096)
def network_of(address: str) -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    with suppress(ValueError):
        parsed = ipaddress.IPv6Address(address)
        return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
    return address[:64]
