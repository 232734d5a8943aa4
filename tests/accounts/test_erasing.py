"""Erasure among more players than one step can scrub."""

import sqlite3
from contextlib import closing
from itertools import islice
from random import Random

import pytest

from bot.accounts import preferences, privacy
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


async def begin_erasing(backend, user_id, steps=0):
    async with backend.database.writing() as sql:
        await erasure.erase_user(sql, user_id, 1)
    for _ in range(steps):
        await privacy.tidy(backend.database, 0)


async def tidy_up(backend):
    while await privacy.tidy(backend.database, 0) is not None:
        pass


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


async def test_no_copy_is_left_and_changes_made_between_the_steps_are_kept(path, users):
    first, second = islice(copied(path, users), 2)
    before, rng = schema(path), Random(1)
    names = dict(rows(path, "SELECT user_id, name FROM players"))
    async with club(path, rng) as backend:
        await preferences.prefer(backend, member(0)._replace(user_id=first), away=True)
        await begin_erasing(backend, first)
        steps = 0
        while await privacy.tidy(backend.database, 0) is not None:
            steps += 1
            async with backend.database.writing() as sql:
                for user in (rng.choice(users), 2**56 + steps):
                    if user not in (first, second):
                        names[user] = (await people.register(sql, user, GUILD, f"Step {steps}")).name
            if steps == 13:
                await begin_erasing(backend, second)

        assert steps > 13
        assert [form for user in (first, second) for form in forms(user) if form in on_disk(path)] == []
        assert await preferences.preferences(backend, first) == Preferences()
    del names[first], names[second]
    assert dict(rows(path, "SELECT user_id, name FROM players")) == names
    assert schema(path) == before
    assert rows(path, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("steps", [0, 5, 40])
async def test_a_scrub_cut_short_by_a_restart_is_finished_and_loses_nothing(path, users, steps):
    erased, other = next(copied(path, users)), users[1]
    async with club(path, Random(1)) as backend:
        await begin_erasing(backend, erased, steps)

    async with club(path, Random(1)) as backend:
        async with backend.database.writing() as sql:
            await people.register(sql, other, GUILD, "Renamed")
        await tidy_up(backend)
        assert [form for form in forms(erased) if form in on_disk(path)] == []

    assert rows(path, f"SELECT name FROM players WHERE user_id = {other}") == [("Renamed",)]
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
    async with club(path, Random(1)) as backend:
        for _ in range(3):
            await Erasures(backend).erase(5)

        async with backend.database.autocommit() as sql:
            assert await sql.value("SELECT count(*) FROM marks") == 1
            assert not await meta.get(sql, "log_holds_erased")
