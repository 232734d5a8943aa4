"""A table that a later migration adds is held to what the privacy page promises."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.accounts import privacy
from bot.store.accounts import erasure
from bot.store.database.schema import migrate
from bot.store.standings.counts import DERIVED

A_PERSON = re.compile(
    r"(?!newest_)(\w+_)?(user|player|member|host|owner|organiser|winner|payer|payee|actor|about|other|by)(_id)?"
)
"""The names that a column has if it holds a user's or a player's id."""


@pytest.fixture
def schema(tmp_path):
    migrate(tmp_path / "empty.db")
    with closing(sqlite3.connect(tmp_path / "empty.db")) as connection:
        yield connection


def columns(schema):
    return schema.execute(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    ).fetchall()


async def test_the_download_reads_every_column_that_names_a_person(room, schema):
    """If this fails, add the table to bot/store/accounts/personal.py and to docs/privacy.md."""
    await room.quick_match(room.ann, room.bo)
    read = set()

    def note(action, table, column, *_):
        if action == sqlite3.SQLITE_READ:
            read.add((table, column))
        return sqlite3.SQLITE_OK

    async with room.bot.database.reading() as sql:
        sql._connection.set_authorizer(note)
    await privacy.my_data(room.bot.backend, room.ann.id)

    personal = {each for each in columns(schema) if A_PERSON.fullmatch(each[1]) and each[0] not in DERIVED}
    assert {("seats", "player_id"), ("preferences", "user_id")} <= personal
    assert personal - read == {("erased", "player_id")}  # Its rows are of nobody who could ask.


async def test_every_table_with_a_users_id_is_erased_and_can_be_scrubbed(room, schema):
    """If this fails, store a player's id instead: it means nothing once the player's row is gone."""
    async with room.bot.database.reading() as sql:
        erased = await erasure.user_tables(sql)

    assert {each for each in columns(schema) if "user" in each[1]} == {(name, "user_id") for name in erased}
    for name in erased:
        keys = schema.execute("SELECT type FROM pragma_table_info(?) WHERE pk", [name]).fetchall()
        tied = schema.execute(
            "SELECT name FROM sqlite_master WHERE tbl_name = ?1 AND type != 'table' AND sql NOT NULL"
            " UNION ALL"
            " SELECT t.name FROM sqlite_master t, pragma_foreign_key_list(t.name) k WHERE k.[table] = ?1",
            [name],
        ).fetchall()
        assert (name, keys, tied) == (name, [("INTEGER",)], [])
