"""A database that is deleted or emptied, its backups, and erasures that outlive a restore."""

import asyncio
import json
import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from bot.cli import daily_backups
from bot.cli.backups import backup_fault, note_fault
from bot.store.database.connection import Database
from bot.store.database.schema import UnusableDatabase, copy, migrate
from tests.cli.conftest import only_line
from tests.room import DAY, QUICK
from tests.steps import erase, leave_match
from tests.store.test_released import RELEASED, unpack, upgrade

DATABASE = Path("eights.db")


def lose(how):
    if how == "deleted":
        DATABASE.unlink()
    else:
        os.truncate(DATABASE, 0)


def daily_backup(day, of=DATABASE, folder=Path()):
    copy(of, target := folder / f"eights.db.2020-01-{day:02}-000000.daily.bak")
    os.utime(target, (day * DAY, day * DAY))
    return target


async def stop(room):
    with room.env.time_context():
        await room.bot.close()


async def restore(room, eights, backup):
    await stop(room)
    assert (await asyncio.to_thread(eights, "restore", backup)).exit_code == 0


def holds(person):
    return person.name.encode() in DATABASE.read_bytes() or person.id.to_bytes(8) in DATABASE.read_bytes()


@pytest.mark.parametrize("how", ["deleted", "emptied"])
async def test_a_bot_whose_file_has_gone_takes_no_move_and_does_not_start_again(room, eights, how):
    await room.start(room.ann, room.bo, decks=[QUICK])
    daily_backup(1), daily_backup(2)
    lose(how)

    answer = await room.ann.tap(room.ann.hand, room.ann.hand.moves["2H"])

    assert "cannot save" in answer.text and "2H" in room.ann.hand.moves
    await stop(room)
    with pytest.raises(
        UnusableDatabase, match=r"`eights restore \S+2020-01-02-000000.daily.bak`.*`eights new`"
    ):
        await Database(DATABASE.resolve()).open()


@pytest.mark.parametrize("how", ["deleted", "emptied"])
def test_run_and_doctor_name_the_way_back_and_new_begins_afresh(eights, monkeypatch, how):
    Path("copies").mkdir()
    Path(".env").write_text("EIGHTS_BACKUP_FOLDER=copies\n")
    migrate(DATABASE)
    newest = daily_backup(1, folder=Path("copies"))
    assert "already" in only_line(eights("new"))
    lose(how)

    assert "FAIL  database" in eights("doctor").stdout
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    assert f"`eights restore {newest.resolve()}`" in only_line(eights("run"))
    monkeypatch.delenv("DISCORD_TOKEN")

    assert eights("new").exit_code == eights("doctor").exit_code == 0


@pytest.mark.parametrize("kept", [0, 2])
def test_only_the_databases_own_backups_are_ever_deleted(eights, kept):
    migrate(DATABASE)
    theirs = [daily_backup(day) for day in (1, 2, 3)]
    lose("deleted")
    eights("new")
    mine = [daily_backup(day) for day in (4, 5, 6)]

    if kept:
        daily_backups._back_up_if_due(DATABASE, Path(), kept, Event())
    daily_backups.delete_old_copies(DATABASE, Path(), kept)

    assert [file.exists() for file in (*theirs, *mine)] == [True, True, True, False, False, bool(kept)]


def test_two_bots_that_share_a_folder_each_get_their_backup(eights):
    for name in ("one", "two"):
        Path(name).mkdir()
        migrate(name / DATABASE)

    for name in ("one", "two"):
        daily_backups._back_up_if_due(name / DATABASE, Path("copies"), 1, Event())

    assert len(list(Path("copies").iterdir())) == 2


async def test_backups_from_before_the_upgrade_are_known_as_its_own_and_hold_nobody_erased(room, eights):
    old = unpack(room, RELEASED / "schema-24.sql", Path("old.db"))
    first, second = daily_backup(1, old), daily_backup(2, old)
    await upgrade(room, old)
    await erase(room.ann)

    daily_backups._back_up_if_due(DATABASE, Path(), 2, Event())
    assert (first.exists(), second.exists()) == (False, True)
    await restore(room, eights, "eights.db.schema-24.bak")

    assert room.rows("SELECT name FROM players ORDER BY 1") == [("Bo",), ("Cy",), ("Mod",)]


def test_a_failure_of_backups_is_dated_from_the_first_in_a_row(eights):
    note_fault(DATABASE, "no room")
    os.utime("eights.db.backup-fault", (1000, 1000))

    note_fault(DATABASE, "still no room")
    assert backup_fault(DATABASE) == ("still no room", 1000)
    note_fault(DATABASE, None)
    note_fault(DATABASE, "no room again")
    assert backup_fault(DATABASE).since > time.time() - 60


def test_the_doctor_names_a_misspelt_key_and_an_unreadable_line_but_no_value(eights, monkeypatch):
    lines = [
        "# Ours",
        "EIGHTS_DATABSE=secret",
        "",
        "EIGHTS_DAILY_BACKUPS 3",
        "secret",
        "TZ=UTC",
        "eights_database=a",
    ]
    Path(".env").write_text("\ufeff" + "\r\n".join(lines), newline="")
    monkeypatch.setenv("EIGHTS_COLOUR", "secret")

    result = eights("doctor")

    faults = [line for line in result.stdout.splitlines() if line.startswith("FAIL")]
    assert (result.exit_code, len(faults), "secret" in result.output) == (1, 4, False)
    for named in (
        "line 4 of",
        "line 5 of",
        "EIGHTS_COLOUR",
        "EIGHTS_DATABSE is not a setting, and has no effect. Is it EIGHTS_DATABASE?",
    ):
        assert named in result.stdout


@pytest.mark.parametrize("lost", [False, True])
async def test_an_erasure_outlives_a_restore(room, eights, lost):
    zoe = room.person("Zoé-Unique")
    await room.quick_match(zoe, room.bo)
    await room.start(zoe, room.ann)
    backup = daily_backup(1)
    await erase(zoe)
    await stop(room)
    if lost:
        lose("deleted")

    for _ in range(2):
        await restore(room, eights, backup)
        assert not holds(zoe) and holds(room.bo)

    await room.env.restart_bot(room.new_bot())
    assert "Zoé" not in (await room.bo.slash("leaderboard")).said
    assert "**Former player** · left; stand-in playing" in room.table.text
    assert (await asyncio.to_thread(eights, "doctor")).exit_code == 0
    (marks,) = Path().glob("*.erased")
    assert str(zoe.id) not in marks.read_text()


async def test_an_erasure_outlives_a_backup_that_is_moved_into_place_by_hand(room, eights):
    await room.quick_match(room.ann, room.bo)
    backup = daily_backup(1)
    await erase(room.ann)

    await upgrade(room, backup)

    assert room.rows("SELECT name FROM players") == [("Bo",)]


async def test_someone_who_came_back_is_not_erased_again(room, eights):
    await room.quick_match(room.ann, room.bo)
    await erase(room.ann)
    await room.quick_match(room.ann, room.bo)
    await room.restart()

    await restore(room, eights, daily_backup(1))

    assert room.rows("SELECT name FROM players ORDER BY 1") == [("Ann",), ("Bo",)]


async def test_the_backup_folder_alone_is_enough_to_keep_an_erasure(room, eights, tmp_path, monkeypatch):
    (folder := tmp_path / "copies").mkdir()
    room.bot.database.copies = room.bot.database.copies._replace(folder=folder)
    await room.quick_match(room.ann, room.bo)
    backup = daily_backup(1, folder=folder)
    await erase(room.ann)
    (tmp_path / "new-disk").mkdir()
    monkeypatch.chdir("new-disk")

    await restore(room, eights, backup)

    with closing(sqlite3.connect(DATABASE)) as restored:
        assert restored.execute("SELECT name FROM players").fetchall() == [("Bo",)]


async def test_a_mark_goes_after_30_days_unless_a_copy_from_before_it_is_still_kept(room, eights):
    await room.quick_match(room.ann, room.bo)
    backup = daily_backup(1)
    await erase(room.ann)
    (marks,) = Path().glob("*.erased")
    (mark,) = json.loads(marks.read_text())

    await room.wait(31 * DAY)
    assert [file for file in Path().iterdir() if mark.encode() in file.read_bytes()] == [marks]
    shutil.move(backup, "the-hosts-own.bak")
    await room.wait(DAY)

    assert not marks.exists()


def test_the_backup_that_is_named_is_the_databases_own_last_wherever_it_is(eights):
    migrate(DATABASE), migrate(Path("other.db"))
    eights("backup", "safe.bak")
    os.utime(daily_backup(1, Path("other.db")), (time.time() + 60,) * 2)
    lose("emptied")

    assert f"`eights restore {Path('safe.bak').resolve()}`" in eights("doctor").stdout


async def test_a_vacuum_is_not_taken_for_a_loss(room, eights):
    await room.wait(1)
    room.rows("CREATE TABLE ballast AS SELECT zeroblob(1000000)")
    room.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    await room.start(room.ann, room.bo, decks=[QUICK])
    for statement in ("DROP TABLE ballast", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
        room.rows(statement)

    await room.ann.play("2H")
    assert room.moves == ["2H"]


async def test_erasing_again_charges_no_match_the_time_since_the_backup(room, eights):
    table = await room.start(room.ann, room.bo)
    for person in (room.ann, room.bo):
        await leave_match(person, table)
    await room.bo.tap(table, "I'm back")
    backup = daily_backup(1)
    await erase(room.bo)

    await restore(room, eights, backup)  # At the system's time, which is long after the room's.

    assert room.status == "paused"
