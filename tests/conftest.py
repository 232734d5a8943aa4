import gc
import logging
import shutil

import pytest
import simcord

from bot.store.schema import migrate
from tests.room import Room
from tests.speed import quick_simcord, quick_sqlite


def pytest_collection_finish():
    gc.collect()
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """A test's garbage is cheapest to collect at once, before it is taken for something that lasts."""
    try:
        return (yield)
    finally:
        gc.collect(1)


@pytest.fixture(scope="session", autouse=True)
def quick_libraries():
    with quick_simcord(), quick_sqlite():
        yield


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "eights.db"
    migrate(path)
    return path


@pytest.fixture
async def room(tmp_path, empty_database):
    room = Room(shutil.copy(empty_database, tmp_path / "eights.db"))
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
