"""What stops a start before any connection is tried, and the settings."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.settings import Settings
from bot.store.database.schema import migrate
from tests.cli.conftest import only_line


def execute(statement):
    with closing(sqlite3.connect("eights.db")) as connection:
        connection.execute(statement)


@pytest.fixture
def token(eights):
    Path(".env").write_text("DISCORD_TOKEN=secret\n")


def test_a_missing_token_says_how_to_get_one(eights):
    assert "No DISCORD_TOKEN is set: create an application" in only_line(eights("run"))


@pytest.mark.parametrize("place", ["nowhere/eights.db", "."])
def test_a_database_that_cannot_be_written_is_named(eights, token, monkeypatch, place):
    monkeypatch.setenv("EIGHTS_DATABASE", place)

    assert only_line(eights("run")).startswith(f"Cannot use the database {place}: ")


def test_a_newer_database_is_refused_and_left_as_it_was(eights, token):
    migrate(Path("eights.db"))
    execute("PRAGMA user_version = 999")
    before = Path("eights.db").read_bytes()

    assert "from a newer version" in only_line(eights("run"))
    assert Path("eights.db").read_bytes() == before


def test_another_programs_file_is_refused(eights, token):
    execute("CREATE TABLE recipes (name)")
    assert "belongs to another program" in only_line(eights("run"))

    Path("eights.db").write_text("a shopping list" * 100)
    assert "not a database" in only_line(eights("run"))


def test_the_settings_read_as_notepad_saves_them(eights):
    Path(".env").write_bytes(
        '\ufeffdiscord_token = "abc"\r\nEights_Database=Mes jeux/é.db \r\nOTHER=1\r\n'.encode()
    )

    settings = Settings()

    assert settings.discord_token.get_secret_value() == "abc"
    assert settings.eights_database == Path("Mes jeux/é.db")
    assert "abc" not in repr(settings)


def test_settings_that_are_not_utf8_say_so(eights):
    Path(".env").write_text("DISCORD_TOKEN=secret", "utf-16")

    assert "not UTF-8" in only_line(eights("run"))


def test_the_demo_never_erases_a_database_that_is_not_its_own(eights):
    Path("mine.db").write_text("precious")

    for name in ("mine.db", "eights.db"):
        assert "not one of its own" in only_line(eights("demo", "--database", name))
    assert Path("mine.db").read_text() == "precious"
