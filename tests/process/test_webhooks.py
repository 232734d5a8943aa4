"""Our own form is read by a real parser just as discord.py's is."""

import asyncio
from io import BytesIO

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.delivery.webhooks import use_lean_requests

FILES = {"hand.png": bytes(range(256)) + b"\r\n--\r\n", "top.png": b""}
TEXT = 'Аня "8♠"\r\n--'


@pytest.fixture
async def upload(monkeypatch):
    """Gives the parts of each try. Discord asks for the first to be made again."""

    async def upload():
        tries = []

        async def receive(request):
            parts = await request.multipart()
            tries.append([(part.name, part.filename, await part.read()) async for part in parts])
            if len(tries) > 1:
                return web.Response(status=204)
            headers = {"Via": "1.1 google", "Content-Type": "application/json"}
            return web.Response(status=429, body=b'{"retry_after": 0}', headers=headers)

        app = web.Application()
        app.router.add_post("/webhooks/1/token", receive)
        async with TestServer(app) as server, aiohttp.ClientSession() as session:
            monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}")
            files = [discord.File(BytesIO(data), name) for name, data in FILES.items()]
            await discord.Webhook.partial(1, "token", session=session).send(TEXT, files=files)
        return tries

    return upload


async def test_an_upload_and_its_retry_hold_what_the_library_would_send(upload):
    async def ours():
        use_lean_requests()
        return await upload()

    first, second = await asyncio.create_task(ours())

    assert [first, second] == await upload()
    assert {name: data for _, name, data in second if name} == FILES
