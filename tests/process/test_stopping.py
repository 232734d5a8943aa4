"""A stop that comes at the very moment when a wait ends."""

import asyncio
import subprocess
import sys

import discord

from bot.app import DiscordClock
from tests.loopback.host import PATIENCE, ROOT

DEAF_AT_FIRST = """
import asyncio, contextlib, signal
from bot.cli.console import until_stopped

async def work():
    signal.raise_signal(signal.SIGTERM)
    with contextlib.suppress(asyncio.CancelledError):
        await asyncio.Event().wait()
    await asyncio.Event().wait()

asyncio.run(until_stopped(work()))
print("stopped")
"""


def test_a_signal_ends_work_that_misses_its_first_cancellation():
    command = [sys.executable, "-c", DEAF_AT_FIRST]

    assert subprocess.check_output(command, cwd=ROOT, timeout=PATIENCE, text=True) == "stopped\n"


async def test_a_wait_that_is_cancelled_as_its_alarm_rings_ends_cancelled():
    async with discord.Client(intents=discord.Intents.none()) as client:
        clock = DiscordClock(client)
        waiting = asyncio.create_task(clock.wait(clock.now() + 60, "work"))
        await asyncio.sleep(0)
        clock.ring("work")
        waiting.cancel()
        await asyncio.wait([waiting])

    assert waiting.cancelled()
