import logging

import pytest
import simcord

from tests.room import Room


@pytest.fixture
async def room(tmp_path):
    room = Room(tmp_path / "eights.db")
    handler = logging.Handler(logging.ERROR)
    handler.emit = room.errors.append
    logging.getLogger().addHandler(handler)
    env = simcord.Env(room.new_bot(), shard_count=1, settle_timeout=60)
    try:
        await env.start()
        room.furnish(env)
        yield room
    finally:
        logging.getLogger().removeHandler(handler)
        await env.shutdown()
        for bot in room.bots:
            await bot.close()
    env.raise_errors()
    assert room.errors_expected or not [record.getMessage() for record in room.errors]
