import gc
import shutil

import pytest

from bot.store.database.schema import migrate
from tests.room import opened, seeded_secrets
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


@pytest.fixture(autouse=True)
def same_chance_every_run():
    with seeded_secrets(8):
        yield


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "eights.db"
    migrate(path)
    return path


@pytest.fixture
async def room(tmp_path, empty_database):
    async with opened(shutil.copy(empty_database, tmp_path / "eights.db")) as room:
        yield room
