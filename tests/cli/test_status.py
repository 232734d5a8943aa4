"""`eights status` with no bot running, and `--version`."""

import json
import re
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

from bot.store.database.schema import APPLICATION_ID, MIGRATIONS, migrate
from tests.cli.conftest import apart
from tests.loopback.host import ROOT


def test_the_version_is_the_projects(eights):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]

    assert eights("--version").stdout == f"eights {version}\n"


def test_with_no_database_the_bot_is_stopped_and_nothing_is_made(eights):
    result = eights("status")

    assert (result.exit_code, result.stdout.splitlines()[0]) == (1, "Bot             stopped")
    assert "There is no database at eights.db" in result.stdout
    assert not list(Path().iterdir())


def test_a_damaged_database_is_reported_in_the_json(eights):
    Path("eights.db").write_text("text " * 99)

    report = json.loads(eights("status", "--json").stdout)

    assert (report["state"], report["open_tables"]) == ("stopped", None)
    assert "not a database" in report["problem"]


def test_the_last_backup_is_named(eights):
    migrate(Path("eights.db"))
    assert "Last backup     never" in eights("status").stdout

    eights("backup", "copy.bak")

    assert re.search(r"Last backup     20\d\d-\d\d-\d\d \d\d:\d\d UTC, .*copy.bak\n", eights("status").stdout)


def test_the_doctor_says_that_the_bot_is_stopped(eights):
    migrate(Path("eights.db"))

    result = eights("doctor")

    assert (result.exit_code, result.stdout.splitlines()[-1]) == (
        0,
        "note  bot: stopped; see `eights status`",
    )


def test_the_containers_health_check_is_the_status_and_loads_no_discord(eights):
    (command,) = re.findall(r"^HEALTHCHECK .* CMD (.*)$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    program, *arguments = json.loads(command)

    done = apart(*arguments, first="import sys; sys.modules['discord'] = None")

    assert (program, done.returncode, done.stderr) == ("eights", 1, b"")
    assert b"stopped" in done.stdout


async def test_a_league_that_is_overdue_and_behind_is_counted(room, eights):
    await room.mod.slash("league")
    room.rows("UPDATE competitions SET due_at = 1, version = version + 1")

    report = json.loads(eights("status", "--json").stdout)

    assert (report["open_tables"], report["overdue_clocks"], report["unsent_updates"]) == (0, 1, 1)


def test_a_database_that_has_yet_to_be_upgraded_is_counted(eights):
    with closing(sqlite3.connect("eights.db")) as connection:
        connection.executescript(
            f"{MIGRATIONS[0]} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1"
        )

    report = json.loads(eights("status", "--json").stdout)

    assert (report["problem"], report["overdue_clocks"]) == (None, 0)
