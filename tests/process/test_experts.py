"""Stopping while the expert's worker has work."""

import os
import signal
from random import Random

import pytest

from bot.computer.choice import Level
from bot.model.table.terms import Pace
from tests.loopback.host import children, until
from tests.loopback.seeding import seeding


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=lambda how: how.name)
async def test_a_signal_to_every_process_with_experts_queued_ends_them_in_silence(host, how):
    async with seeding(host, Random(8)) as seeder:
        for _ in range(20):
            await seeder.table(host.discord.new_channel(), Pace.DAILY, computer=Level.EXPERT)
    host.rows("UPDATE seats SET level = 'expert' WHERE seat = 0")
    host.rows("UPDATE tables SET thinking = 1")
    bot = await host.start()
    await until(lambda: children(bot.pid))

    for child in children(bot.pid):
        os.kill(child, how)

    assert await bot.stop(how) == 0
    assert bot.log.endswith("Stopped\n")
    assert "Traceback" not in bot.log
    assert "ERROR" not in bot.log
