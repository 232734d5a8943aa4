"""Sending a screen with its pictures through a token, in one piece.

discord.py has aiohttp build and write such a form part by part, which costs as much CPU as the rest of the
request. Its retries and rate limits stay as they are.
"""

from secrets import token_hex
from typing import Any, NamedTuple

import aiohttp
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context


class _Sending(NamedTuple):
    """Stands for the session, and gives each try at a request the same body."""

    session: aiohttp.ClientSession
    body: aiohttp.BytesPayload

    def request(self, method: str, url: str, *, data: None, **rest: Any) -> Any:
        return self.session.request(method, url, data=self.body, **rest)


def _form(parts: list[dict[str, Any]]) -> aiohttp.BytesPayload:
    """Files are named by our own code, so no name needs quoting."""
    boundary, pieces = token_hex(16), []
    for part in parts:
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="{part["name"]}"'
        if "filename" in part:
            head += f'; filename="{part["filename"]}"\r\nContent-Type: {part["content_type"]}'
        value = part["value"].read() if "filename" in part else part["value"].encode()
        pieces += [f"{head}\r\n\r\n".encode(), value, b"\r\n"]
    body = b"".join([*pieces, f"--{boundary}--\r\n".encode()])
    return aiohttp.BytesPayload(body, content_type=f"multipart/form-data; boundary={boundary}")


class _Adapter(AsyncWebhookAdapter):
    async def request(self, route: Route, session: Any, **given: Any) -> Any:
        if parts := given.pop("multipart", None):
            session = _Sending(session, _form(parts))
        return await super().request(route, session, **given)


def upload_in_one_piece() -> None:
    """For this task, and those that it starts."""
    async_context.set(_Adapter())  # type: ignore[no-untyped-call]
