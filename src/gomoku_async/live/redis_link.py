from typing import Any

import msgspec
from arq.connections import ArqRedis
from redis.asyncio import BlockingConnectionPool
from redis.exceptions import RedisError

from gomoku_async.settings import Settings

REDIS_TROUBLE = (RedisError, OSError)
WAKE_JOB = "wake"

# The smallest Redis plans allow 20 connections for all processes, old and new.
_CONNECTIONS = 3
_PATIENCE_SECONDS = 1


class RedisLink:
    """One process's connections. While `is_up` is false, whatever can do without Redis doesn't try it."""

    def __init__(self, settings: Settings) -> None:
        assert settings.redis_url
        unverified = settings.redis_url.startswith("rediss:") and not settings.redis_verify_tls
        tls: dict[str, Any] = {"ssl_cert_reqs": "none"} if unverified else {}
        self.pool = BlockingConnectionPool.from_url(
            settings.redis_url,
            max_connections=_CONNECTIONS,
            timeout=_PATIENCE_SECONDS,
            socket_timeout=_PATIENCE_SECONDS,
            socket_connect_timeout=_PATIENCE_SECONDS,
            **tls,
        )
        # arq would pickle its jobs, and so run whatever is put in Redis.
        self.redis = ArqRedis(
            self.pool, job_serializer=msgspec.json.encode, job_deserializer=msgspec.json.decode
        )
        self.is_up = False

    async def close(self) -> None:
        await self.pool.disconnect()
