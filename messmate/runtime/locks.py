"""One turn at a time in each conversation, on one server or across many."""

import asyncio
import hashlib
import logging
import time
import uuid
import weakref
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import pydantic
import redis.asyncio

from messmate.errors import MessmateError, log_failure
from messmate.settings import Settings

logger = logging.getLogger(__name__)
_POLL_SECONDS = 0.02

# Joins the line or renews a place in it, and says whether that place is the first. Redis runs a
# script as one step, and only its clock is read.
_STAND = """
local line, leases, ticket, lease = KEYS[1], KEYS[2], ARGV[1], tonumber(ARGV[2])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if redis.call('ZADD', leases, now + lease, ticket) == 1 then redis.call('RPUSH', line, ticket) end
for _, lapsed in ipairs(redis.call('ZRANGEBYSCORE', leases, '-inf', now)) do
  redis.call('LREM', line, 0, lapsed)
  redis.call('ZREM', leases, lapsed)
end
for _, key in ipairs(KEYS) do
  if redis.call('PTTL', key) < lease then redis.call('PEXPIRE', key, lease) end
end
return redis.call('LINDEX', line, 0) == ticket
"""
_LEAVE = "redis.call('LREM', KEYS[1], 0, ARGV[1]) redis.call('ZREM', KEYS[2], ARGV[1])"


class LockSettings(Settings):
    section = "locks"

    url: pydantic.SecretStr = pydantic.SecretStr("")  # redis://…; without it, this process only
    lease_seconds: float = pydantic.Field(10, ge=0.1)  # until a dead server's ticket lapses
    timeout: pydantic.PositiveFloat = 2.0  # seconds until Redis counts as down


class RedisUnavailable(MessmateError):
    pass


class LocalLocks:
    def __init__(self) -> None:
        self._locks: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()

    @asynccontextmanager
    async def holding(self, conversation: str) -> AsyncIterator[None]:
        async with self._locks.setdefault(conversation, asyncio.Lock()):
            yield


class RedisLocks:
    """First come, first served. A ticket lasts only while its server keeps renewing it."""

    def __init__(self, settings: LockSettings) -> None:
        self._settings = settings
        self._local = LocalLocks()
        self._down_until = 0.0
        try:
            self._redis = redis.asyncio.from_url(
                settings.url.get_secret_value(),
                socket_timeout=settings.timeout,
                socket_connect_timeout=settings.timeout,
                retry_on_error=[redis.ConnectionError],  # once: a pooled connection may be stale
            )
        except ValueError:
            raise MessmateError(
                "The setting locks.url is no Redis address; write redis://:PASSWORD@HOST:6379."
            ) from None

    @asynccontextmanager
    async def holding(self, conversation: str) -> AsyncIterator[None]:
        """Without Redis a turn goes ahead under this process's lock: the graph has its own."""
        ticket = uuid.uuid4().hex
        renewing = None
        try:
            while not await self._run(_STAND, conversation, ticket, otherwise=True):
                await asyncio.sleep(_POLL_SECONDS)
            renewing = asyncio.create_task(self._renew(conversation, ticket))
            async with self._local.holding(conversation):
                yield
        finally:
            if renewing:
                renewing.cancel()
                await asyncio.wait([renewing])
            await self._run(_LEAVE, conversation, ticket)

    async def check(self) -> None:
        """Raises unless a ticket can be taken, which a bare PING would not show."""
        name = uuid.uuid4().hex
        try:
            await self._call(_STAND, name, name)
            await self._call(_LEAVE, name, name)
        finally:
            await self._redis.close()

    async def _renew(self, conversation: str, ticket: str) -> None:
        while True:
            await asyncio.sleep(self._settings.lease_seconds / 4)
            await self._run(_STAND, conversation, ticket)

    async def _run(self, script: str, name: str, ticket: str, otherwise: bool = False) -> bool:
        """After one failure Redis is left alone for a while, so that not every turn waits."""
        if time.monotonic() < self._down_until:
            return otherwise
        try:
            return await self._call(script, name, ticket)
        except RedisUnavailable as error:
            self._down_until = time.monotonic() + self._settings.lease_seconds
            log_failure(logger, "The shared lock", error)
            return otherwise

    async def _call(self, script: str, conversation: str, ticket: str) -> bool:
        name = hashlib.sha256(conversation.encode(errors="replace")).hexdigest()[:32]
        keys = [f"messmate:{{{name}}}:{part}" for part in ("line", "leases")]
        lease = round(self._settings.lease_seconds * 1000)
        try:
            return bool(await self._redis.eval(script, len(keys), *keys, ticket, lease))
        except (redis.RedisError, OSError) as error:
            cause = " ".join(str(error).split()).rstrip(".")
            raise RedisUnavailable(
                f"Cannot use Redis ({cause}); start it, or correct the setting locks.url."
            ) from error


def open_locks(settings: LockSettings) -> LocalLocks | RedisLocks:
    return RedisLocks(settings) if settings.url.get_secret_value() else LocalLocks()
