"""Erasure among enough players that SQLite leaves copies of their rows."""

import sqlite3
from contextlib import closing
from itertools import islice
from random import Random

import pytest

from bot.accounts import preferences
from bot.accounts.erasing import Erasures
from bot.model.people import Preferences
from bot.store.accounts import erasure, people
from bot.store.database import meta
from tests.club import GUILD, club, member

CROWD = 3000


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


def schema(path):
    """SQLite quotes the name of a table that it has renamed."""
    return {
        (kind, name, (sql or "").replace('"', ""))
        for kind, name, _, _, sql in rows(path, "SELECT * FROM sqlite_master")
    }


def on_disk(path):
    return b"".join(file.read_bytes() for file in path.parent.iterdir())


def forms(user_id):
    return user_id.to_bytes(8, "big"), f"Name{user_id}".encode()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "eights.db"


@pytest.fixture
async def users(path):
    """They have changed their names' lengths, which makes SQLite move rows and leave copies behind."""
    rng = Random(8)
    users = [rng.randrange(2**57, 2**60) for _ in range(CROWD)]
    async with club(path, rng) as backend, backend.database.writing() as sql:
        for _ in range(2):
            await sql.many(
                "INSERT INTO players (user_id, guild_id, name) VALUES (?, ?, ?)"
                " ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name",
                [(user, GUILD, f"Name{user}" + "x" * rng.randrange(30)) for user in users],
            )
    return users


def copied(path, users):
    """Users who are in the file more often than their row and its index account for."""
    data = on_disk(path)
    return (user for user in users if data.count(forms(user)[0]) > 2)


async def test_no_copy_is_left_and_a_second_scrub_rests_so_that_moves_go_on(path, users):
    first, second = islice(copied(path, users), 2)
    before, names = schema(path), dict(rows(path, "SELECT user_id, name FROM players"))
    async with club(path, Random(1)) as backend:
        erasures, now = Erasures(backend), backend.clock.now()
        await preferences.prefer(backend, member(0)._replace(user_id=first), away=True)

        await erasures.erase(first)
        assert [form for form in forms(first) if form in on_disk(path)] == []
        assert await preferences.preferences(backend, first) == Preferences()

        await erasures.erase(second)
        assert await erasures.tidy(backend.database, now) == now + 5
        assert await erasures.tidy(backend.database, now + 5) is None
        assert [form for form in forms(second) if form in on_disk(path)] == []
    del names[first], names[second]
    assert dict(rows(path, "SELECT user_id, name FROM players")) == names
    assert schema(path) == before
    assert rows(path, "PRAGMA integrity_check") == [("ok",)]


async def test_a_scrub_that_a_restart_came_before_is_made_after_it(path, users):
    erased = next(copied(path, users))
    async with club(path, Random(1)) as backend, backend.database.writing() as sql:
        await erasure.erase_user(sql, erased, 1)
    assert forms(erased)[0] in on_disk(path)

    async with club(path, Random(1)) as backend:
        await Erasures(backend).tidy(backend.database, 0)
        assert [form for form in forms(erased) if form in on_disk(path)] == []
    assert rows(path, "SELECT count(*) FROM players") == [(CROWD - 1,)]


async def test_the_newest_players_id_is_not_given_to_another(path):
    async with club(path, Random(1)) as backend:
        ids = []
        for user in (2**57, 2**58):
            async with backend.database.writing() as sql:
                ids.append((await people.register(sql, user, GUILD, "Ann")).id)
            await Erasures(backend).erase(user)

    assert ids == [1, 2]


async def test_a_user_with_no_data_leaves_one_mark_and_starts_no_scrub(path, users):
    async with club(path, Random(1)) as backend, backend.database.writing() as sql:
        for at in range(3):
            await erasure.erase_user(sql, 5, at)

        assert await sql.value("SELECT count(*) FROM marks") == 1
        assert not await meta.get(sql, "traces")
