from random import Random

import pytest

from bot.model.table.terms import Pace
from tests.loopback.forkserver import open_forkserver
from tests.loopback.host import PATIENCE, ROOT, hosting
from tests.loopback.seeding import seeding


@pytest.fixture(scope="session")
def forkserver():
    with open_forkserver(ROOT) as forkserver:
        yield forkserver


@pytest.fixture
async def host(tmp_path, forkserver):
    """Its Discord waits for answers as long as the tests do, so a busy machine fails nothing."""
    async with hosting(tmp_path) as host:
        host.forkserver = forkserver
        host.discord.time_to_answer = PATIENCE
        host.discord.channel_limit.most = host.discord.token_limit.most = 1000
        host.discord.follow_up_limit.most = 1000
        yield host


@pytest.fixture
def seated(host):
    """Starts the bot on matches of two, and gives the people at each with their hands open."""

    async def seated(tables=1, pace=Pace.DAILY, thread=False, by_command=False):
        async with seeding(host, Random(8)) as seeder:
            parties = [
                await seeder.table(host.discord.new_channel(thread=thread), pace) for _ in range(tables)
            ]
        await host.start()
        for party in parties:
            await (party.look_by_command if by_command else party.look)(*party.users)
        return parties

    return seated
