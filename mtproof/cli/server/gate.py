"""What a request must pass before its body is parsed."""

import asyncio
import hmac
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi import Response
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mtproof.cli.limits import Limits
from mtproof.cli.server.problems import problem

_LINGER_SECONDS = 5


@lru_cache(maxsize=8)
def is_loopback(host: str) -> bool:
    """Without asking DNS, whose answer another party may choose."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Gate:
    """Only POST takes or gives a user's text, so /health and the OpenAPI page need no token."""

    def __init__(self, app: ASGIApp, token: bytes | None, limits: Limits) -> None:
        self._app, self._token, self._limits = app, token, limits
        self._in_hand = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, is_post = Headers(scope=scope), scope["method"] == "POST"
        if refusal := self._foreign_host(headers) or (is_post and self._refusal(headers)):
            await _refuse(refusal, Request(scope, receive).stream(), send)
        elif not is_post:
            await self._app(scope, receive, send)
        else:
            self._in_hand += 1
            try:
                with suppress(ClientDisconnect):
                    await self._admit(scope, receive, send)
            finally:
                self._in_hand -= 1

    def _foreign_host(self, headers: Headers) -> Response | None:
        """A web page can point its own name at 127.0.0.1, but the browser still sends that name."""
        with suppress(ValueError):
            if self._token or is_loopback(urlsplit(f"//{headers.get('host')}").hostname or ""):
                return None
        cause = (
            "without a token, it must be localhost or 127.0.0.1. Set MTPROOF_TOKEN on the server."
        )
        return problem(403, cause, "Host")

    def _refusal(self, headers: Headers) -> Response | None:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        if self._token and not (
            scheme.lower() == "bearer"
            and hmac.compare_digest(given.strip(" ").encode("latin-1"), self._token)
        ):
            return problem(401, "it must be `Bearer`, then the server's token.", "Authorization")
        # Any web page may post a form or plain text. For JSON, the browser needs our consent.
        if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            return problem(415, "it must be application/json.", "Content-Type")
        if headers.get("content-encoding", "identity").lower() != "identity":
            return problem(415, "send the body without compressing it.", "Content-Encoding")
        if int(headers.get("content-length", 0)) > self._limits.bytes:
            return self._too_large()
        if self._in_hand >= self._limits.requests:
            return problem(429, f"The server has {self._in_hand} requests in hand. Try again.")
        return None

    def _too_large(self) -> Response:
        cause = f"it is over {self._limits.bytes} bytes. Send the segments in several requests."
        return problem(413, cause, "body")

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        body, parts = bytearray(), Request(scope, receive).stream()
        try:
            # A stalled upload would keep its place, and hold up a shutdown.
            async with asyncio.timeout(seconds := self._limits.upload_seconds):
                async for part in parts:
                    body += part
                    if len(body) > self._limits.bytes:  # A chunked body states no length.
                        break
        except TimeoutError:
            late = problem(408, f"it did not arrive within {seconds:g} seconds.", "body")
            late.headers["Connection"] = "close"
            return await late(scope, receive, send)
        if len(body) > self._limits.bytes:
            return await _refuse(self._too_large(), parts, send)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, replay, send)


async def _refuse(refusal: Response, rest: AsyncIterator[bytes], send: Send) -> None:
    """At once, but the rest of the body is read: a client that is cut off never sees the reason."""
    head = {"status": refusal.status_code, "headers": refusal.raw_headers}
    await send({"type": "http.response.start", **head})
    await send({"type": "http.response.body", "body": refusal.body, "more_body": True})
    with suppress(TimeoutError, ClientDisconnect):
        async with asyncio.timeout(_LINGER_SECONDS):
            async for _ in rest:
                pass
    await send({"type": "http.response.body"})
