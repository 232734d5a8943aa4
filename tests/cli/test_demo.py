"""`eights demo` as a real process, with its page on loopback."""

import asyncio
import signal
import sys
from asyncio.subprocess import PIPE
from pathlib import Path

import aiohttp
import pytest


@pytest.fixture
async def demo(eights):
    command = [sys.executable, "-c", "from bot.cli import app; app()", "demo", "--no-browser"]
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=PIPE)
    yield process
    if process.returncode is None:
        process.kill()
        await process.wait()


async def test_the_demo_shows_the_welcome_to_twelve_people_and_stops_cleanly(demo):
    url = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode().split()[-1]
    address, capability = url.split("/#")
    assert address.startswith("http://127.0.0.1:")

    headers = {"X-Simcord-Capability": capability, "Origin": address}
    async with aiohttp.request("POST", f"{address}/api/pages", headers=headers, json={}) as response:
        page = str(await response.json())
    assert [text for text in ("Ann", "Chloé", "Lena", "Learn in one hand") if text not in page] == []

    demo.send_signal(signal.SIGTERM)
    _, errors = await asyncio.wait_for(demo.communicate(), 60)
    assert (demo.returncode, errors) == (0, b"")
    assert {file.name for file in Path().glob("*.db*")} <= {
        f"eights-demo.db{suffix}" for suffix in ("", ".demo", ".lock")
    }
