"""Cheaper requests through a token. discord.py's retries and rate limits stay as they are.

It would have aiohttp build and write a form part by part, and would rebuild each screen that Discord echoes.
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


def _without_echo(answer: Any) -> Any:
    """Of a message that it has sent, the bot needs only the id."""
    if isinstance(answer, dict):
        answer.pop("resource", None)
        answer.update(components=[], attachments=[])
    return answer


class _Adapter(AsyncWebhookAdapter):
    async def request(self, route: Route, session: Any, **given: Any) -> Any:
        if parts := given.pop("multipart", None):
            session = _Sending(session, _form(parts))
        return _without_echo(await super().request(route, session, **given))


def use_lean_requests() -> None:
    """For this task, and those that it starts."""
    async_context.set(_Adapter())  # type: ignore[no-untyped-call]
