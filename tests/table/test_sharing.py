"""One user's many computers keep nobody else waiting."""

import asyncio
from random import Random

import pytest

from bot.computer.choice import Level
from bot.computer.worker import Thinker
from bot.tables import lobby, opening
from bot.tables.computers import Computers
from tests.club import GUILD, club, member, visit


async def waiting_for_a_computer(backend, actor, level):
    view, _ = await opening.open_table(backend, actor, opening.Request("en", computer=level))
    await lobby.start(backend, actor, view.table.id)
    await visit(backend, actor, view.table.id)
    return view.table.id, actor.guild_id


@pytest.mark.parametrize(("guild_id", "level"), [(GUILD + 1, Level.EASY), (GUILD, Level.EXPERT)])
async def test_anothers_computer_does_not_wait_behind_a_crowd_of_experts(tmp_path, guild_id, level):
    async with club(tmp_path / "eights.db", Random(8)) as backend:
        crowd = [await waiting_for_a_computer(backend, member(1), Level.EXPERT) for _ in range(30)]
        other = await waiting_for_a_computer(backend, member(2, guild_id), level)
        thinker, moves = Thinker(), asyncio.Queue()
        computers = Computers(backend, thinker)
        backend.watchers.append(moves.put_nowait)
        for table in crowd:
            computers.start(*table)
        # By the time that these are made, every table of the crowd has been read and is waiting.
        for _ in range(5):
            await moves.get()

        computers.start(*other)
        ahead = 0
        while (update := await moves.get()).id != other[0] or update.thinking:
            ahead += update.id != other[0]
        await backend.tasks.close()
        thinker.close()

    assert ahead < 10
