"""A transaction is saved whole or not at all, and leaves its connection fit for the next."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store.database.connection import Database, StoreUnavailable

ADD = "INSERT INTO numbers VALUES (?, ?)"


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "eights.db")
    await database.open()
    async with database.writing() as sql:
        await sql.run(
            "CREATE TABLE numbers (n PRIMARY KEY, m REFERENCES numbers DEFERRABLE INITIALLY DEFERRED)"
        )
    yield database
    await database.aclose()


async def add(database, *rows):
    async with database.writing() as sql:
        await sql.many(ADD, rows)


async def saved(database):
    async with database.reading() as sql:
        return [n for (n,) in await sql.run("SELECT n FROM numbers ORDER BY n")]


@pytest.mark.parametrize("last", [(1, None), (2, 99)], ids=["at a statement", "at the commit"])
async def test_one_that_fails_saves_nothing(database, last):
    with pytest.raises(sqlite3.IntegrityError):
        await add(database, (1, None), last)

    await add(database, (3, None))
    assert await saved(database) == [3]


@pytest.mark.parametrize("cancels", [1, 2])
async def test_one_that_is_cancelled_halfway_saves_nothing(database, cancels):
    halfway = asyncio.Event()

    async def write():
        async with database.writing() as sql:
            await sql.run(ADD, 1, None)
            halfway.set()
            await asyncio.Event().wait()

    task = asyncio.create_task(write())
    await halfway.wait()
    for _ in range(cancels):
        task.cancel()
        await asyncio.sleep(0)

    await add(database, (3, None))
    assert await saved(database) == [3]


async def test_one_that_is_cancelled_as_it_begins_is_not_left_open(database):
    task = asyncio.create_task(add(database, (1, None)))
    await asyncio.sleep(0)
    task.cancel()

    await add(database, (3, None))
    assert await saved(database) == [3]


async def test_a_locked_database_is_unavailable_until_it_is_let_go(database):
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreUnavailable):
            await add(database, (1, None))

    await add(database, (3, None))
    assert await saved(database) == [3]
