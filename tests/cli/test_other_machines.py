"""Old libraries, stray files, and terminals that take little."""

import json
import os
import shutil
import sqlite3
import sys
from pathlib import Path

import pytest

from bot.cli.serve import token_of
from bot.settings import Settings
from bot.store.database.schema import MIGRATIONS, migrate
from tests.cli.conftest import apart, only_line
from tests.cli.test_replay import RECORD, saved
from tests.loopback.host import ROOT


def test_an_old_sqlite_is_refused_at_the_start_and_by_the_doctor(eights, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    cause = "This Python has SQLite 3.34.1, and the bot needs 3.35 or later."

    doctor = eights("doctor")
    assert (doctor.exit_code, f"FAIL  SQLite: {cause}" in doctor.stdout) == (1, True)

    monkeypatch.setenv("DISCORD_TOKEN", "\x7f")
    assert only_line(eights("run")).startswith(cause)
    assert not Path("eights.db").exists()


def test_stray_files_among_the_migrations_are_passed_over(eights):
    shutil.copytree(ROOT / "bot", "bot", ignore=shutil.ignore_patterns("__pycache__"))
    for name in (".DS_Store", "._001_tables.sql", "001_tables.sql~", "002_standings.sql.orig"):
        Path("bot/store/migrations", name).write_bytes(b"\0\0\0\1Bud1\xff")

    done = apart(
        first="from bot.store.database import schema; print(schema.__file__, len(schema.MIGRATIONS)); exit()"
    )

    assert done.stdout.decode().split() == [
        str(Path("bot/store/database/schema.py").resolve()),
        str(len(MIGRATIONS)),
    ]


@pytest.mark.parametrize(
    ("encoding", "payment"),
    [
        ("ascii", r"\u0411\u043e pays Zo\xe9 25 units."),
        ("cp1252", r"\u0411\u043e pays Zoé 25 units."),
        ("utf-8", "Бо pays Zoé 25 units."),
    ],
)
def test_names_that_the_terminal_lacks_are_escaped_and_keep_their_columns(eights, encoding, payment):
    done = apart("replay", saved(RECORD | {"players": ["Zoé", "Бо"]}, "матч.json"), PYTHONIOENCODING=encoding)

    _, *sheet, _, last = done.stdout.decode(encoding).splitlines()
    assert (done.returncode, done.stderr, last) == (0, b"", payment)
    assert len(set(map(len, sheet))) == 1


def test_a_narrow_terminal_cuts_no_name_or_number_from_the_sheet(eights, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    names = ["Alexandra the First", "Alexandra the Second"]

    lines = eights("replay", saved(RECORD | {"players": names})).stdout.splitlines()

    assert any(all(name in line for name in names) for line in lines)
    assert any("Total" in line and "150" in line for line in lines)
    assert lines[-1] == "Alexandra the Second pays Alexandra the First 25 units."


@pytest.mark.skipif(os.name != "posix", reason="needs a file name that is no text")
def test_a_file_name_that_the_terminal_cannot_show_fails_no_backup(eights):
    migrate(Path("eights.db"))
    name = os.fsdecode("копия".encode() + b"\xff")

    done = apart("backup", name, PYTHONIOENCODING="cp1252")

    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads(eights("status", "--json").stdout)["last_backup"]["file"].endswith(name)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
def test_output_that_cannot_be_written_is_told_in_one_line(eights):
    with Path("/dev/full").open("w") as full:
        done = apart("replay", "--json", saved(RECORD), stdout=full)

    assert (done.returncode, done.stderr) == (1, b"[Errno 28] No space left on device\n")


def test_output_that_nobody_reads_ends_in_silence(eights):
    reader, writer = os.pipe()
    os.close(reader)

    done = apart("status", stdout=writer)

    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("EIGHTS_DATABASE=~eights.db", "EIGHTS_DATABASE: ~eights.db is nobody's home folder"),
        ("EIGHTS_BACKUP_FOLDER=~copies/daily", "EIGHTS_BACKUP_FOLDER: ~copies is nobody's home folder"),
        (r'EIGHTS_DATABASE="C:\bots\new.db"', "EIGHTS_DATABASE: it holds a control character"),
        ("EIGHTS_DAILY_BACKUPS=yes", "EIGHTS_DAILY_BACKUPS: Input should be a valid integer"),
        ("EIGHTS_DAILY_BACKUPS=-1", "EIGHTS_DAILY_BACKUPS: Input should be greater than or equal to 0"),
    ],
)
def test_a_setting_that_cannot_be_used_is_named_with_the_cause(eights, line, cause):
    Path(".env").write_text(line)

    assert only_line(eights("doctor")).startswith(cause)


@pytest.mark.skipif(sys.platform != "linux", reason="needs file names in the locale's encoding")
def test_a_path_that_the_locale_cannot_spell_is_refused(eights):
    Path(".env").write_text("EIGHTS_DATABASE=données.db", "utf-8")

    done = apart("status", LC_ALL="C", PYTHONUTF8="0")

    assert done.returncode == 1
    assert done.stderr.startswith(b"EIGHTS_DATABASE: file names are in ascii here")


def test_a_token_keeps_no_quotes_that_docker_left_on_it(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"abc"\r')

    assert token_of(Settings(_env_file=None)) == "abc"


def test_a_tilde_is_the_home_folder_or_after_a_dot_part_of_a_name(eights, monkeypatch):
    for written, meant in (("~/none.db", Path.home() / "none.db"), ("./~none.db", "~none.db")):
        monkeypatch.setenv("EIGHTS_DATABASE", written)
        assert f"There is no database at {meant}." in eights("backup").stderr
