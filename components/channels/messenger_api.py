"""Calls to Slack's or Telegram's API, which share a shape: POST JSON, get `{"ok": …}` back."""

import asyncio
from typing import Any

import aiohttp

from messmate.errors import MessmateError

_ATTEMPTS = 4
_TIMEOUT_SECONDS = 10
_LONGEST_WAIT_SECONDS = 60


class Rejected(MessmateError):
    """The platform answered, and said no."""


class Unreachable(MessmateError):
    """The platform gave no answer, or none yet."""


class Api:
    """Its errors never hold an address or a cause, since Telegram's addresses hold the token."""

    def __init__(
        self, platform: str, base: str, headers: dict[str, str], proxy: str | None = None
    ) -> None:
        self._platform = platform
        self._base = base
        self._headers = {**headers, "Content-Type": "application/json; charset=utf-8"}
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    async def call(self, method: str, /, **fields: Any) -> dict[str, Any]:
        """Tries again only where the platform cannot have acted, so nothing is posted twice."""
        fields = {name: value for name, value in fields.items() if value is not None}
        pause = 0.0
        for attempt in range(_ATTEMPTS):
            await asyncio.sleep(pause)
            try:
                status, asked_pause, body = await self._post(method, fields)
            except aiohttp.ClientConnectorError:
                pause, cause = 0.25 * 2**attempt, "no connection"
                continue
            except (aiohttp.ClientError, asyncio.TimeoutError) as error:
                cause = type(error).__name__
                break
            if body.get("ok"):
                return body
            cause = str(body.get("error") or body.get("description") or f"status {status}")
            if status != 429 and status < 500 and "ok" in body:
                raise Rejected(f"{self._platform} refused {method} ({cause})")
            pause = float(body.get("parameters", {}).get("retry_after") or asked_pause)
            if status != 429 or pause > _LONGEST_WAIT_SECONDS:
                break
        raise Unreachable(f"{self._platform} did not take {method} ({cause})")

    async def _post(self, method: str, fields: dict[str, Any]) -> tuple[int, int, dict[str, Any]]:
        # Made on first use, so that it belongs to the loop that serves.
        self._session = self._session or aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(total=_TIMEOUT_SECONDS), trust_env=True
        )
        async with self._session.post(
            f"{self._base}/{method}", json=fields, headers=self._headers, proxy=self._proxy
        ) as reply:
            pause = reply.headers.get("Retry-After", "")
            try:
                body = await reply.json(content_type=None)
            except ValueError:  # a gateway's error page
                body = None
        return reply.status, int(pause) if pause.isdecimal() else 1, body or {}

    async def close(self) -> None:
        if self._session:
            await self._session.close()
