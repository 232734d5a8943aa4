"""Damaged backups and databases, full disks, and a restore that is cut short."""

import os
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.database.schema import migrate
from tests.cli.conftest import apart, only_line

DATABASE, BACKUP = Path("eights.db"), Path("copy.bak")


def server_ids(path=DATABASE):
    with closing(sqlite3.connect(f"file:{path}?mode=rw", uri=True)) as connection:
        return [row[0] for row in connection.execute("SELECT guild_id FROM servers")]


def add_server(connection, guild_id):
    # Its last page is nothing but this text, where SQLite cannot tell that some is missing.
    connection.execute("INSERT INTO servers (guild_id, channels) VALUES (?, ?)", (guild_id, " " * 50_000))
    connection.commit()


@pytest.fixture(autouse=True)
def backed_up(eights):
    """The backup has server 1, and the database has since gained server 2."""
    migrate(DATABASE)
    with closing(sqlite3.connect(DATABASE)) as connection:
        add_server(connection, 1)
        assert eights("backup", BACKUP).exit_code == 0
        add_server(connection, 2)


def half_zeroed(data):
    return data[: len(data) // 2].ljust(len(data), b"\0")


def empty_database(_):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("VACUUM")
        return connection.serialize()


DAMAGE = {
    "one byte": (lambda data: data[:1], "holds none of the bot's data"),
    "an empty database": (empty_database, "holds none of the bot's data"),
    "100 bytes short": (lambda data: data[:-100], "is damaged"),
    "a page short": (lambda data: data[:-4096], "is damaged"),
    "half zeroed": (half_zeroed, "is damaged"),
    "text": (lambda _: b"text " * 99, "not a database"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_backup_is_refused_by_name_and_changes_nothing(eights, damage):
    spoil, cause = DAMAGE[damage]
    BACKUP.write_bytes(spoil(BACKUP.read_bytes()))
    before = DATABASE.read_bytes()

    line = only_line(eights("restore", BACKUP))

    assert "copy.bak" in line
    assert cause in line
    assert DATABASE.read_bytes() == before
    assert not [*Path().glob("*.replaced*"), *Path().glob("*.restoring")]


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("command", [("backup", "new.bak"), ("export",), ("rebuild",)], ids=lambda c: c[0])
def test_a_damaged_database_is_named_and_nothing_is_made_from_it(eights, command, damage):
    spoil, cause = DAMAGE[damage]
    DATABASE.write_bytes(spoiled := spoil(DATABASE.read_bytes()))

    line = only_line(eights(*command))

    assert "eights.db" in line
    assert cause in line
    assert DATABASE.read_bytes() == spoiled
    assert not [*Path().glob("new.bak*"), *Path().glob("*.csv")]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_replaced_and_kept_as_it_was(eights, damage):
    DATABASE.write_bytes(spoiled := DAMAGE[damage][0](DATABASE.read_bytes()))

    assert eights("restore", BACKUP).exit_code == 0

    assert server_ids() == [1]
    assert [kept.read_bytes() for kept in Path().glob("*.replaced")] == [spoiled]


def test_restores_in_quick_succession_each_keep_what_they_replace(eights):
    assert [eights("restore", BACKUP).exit_code for _ in range(3)] == [0, 0, 0]

    assert sorted(map(server_ids, Path().glob("*.replaced"))) == [[1], [1], [1, 2]]


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
@pytest.mark.parametrize(
    ("command", "blamed"),
    [(("backup", "new.bak"), "Cannot write new.bak: "), (("restore", BACKUP), "Cannot write ")],
)
def test_a_destination_with_no_room_is_blamed_and_left_clean(command, blamed):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (70_000, 70_000))"

    done = apart(*command, first=limit)

    assert (done.returncode, done.stdout) == (1, b"")
    assert done.stderr.decode().startswith(blamed)
    assert server_ids() == [1, 2]
    assert not [*Path().glob("new.bak*"), *Path().glob("*.restoring")]


KILLED_AT_EACH_STEP = """
import os, shutil, signal, sqlite3, sys
from itertools import count
from pathlib import Path
from bot.cli import backups

def kill_at(step):
    steps = count()
    def hook(event, arguments):
        if event in ("os.rename", "os.remove", "shutil.copyfile") and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)
    sys.addaudithook(hook)

# As a killed bot leaves it: server 3 is only in the log.
writer = sqlite3.connect("eights.db", isolation_level=None)
writer.execute("INSERT INTO servers (guild_id) VALUES (3)")
for step in count():
    os.mkdir(str(step))
    for name in ("eights.db", "eights.db-wal"):
        shutil.copy(name, str(step))
    if not os.fork():
        kill_at(step)
        backups.restore(backups.Settings(eights_database=Path(str(step), "eights.db")), Path("copy.bak"))
        os._exit(0)
    if os.waitstatus_to_exitcode(os.wait()[1]) != -signal.SIGKILL:
        sys.exit()
"""


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs signals")
def test_a_restore_killed_at_any_step_leaves_one_database_or_the_other_whole(eights, monkeypatch):
    assert apart(first=KILLED_AT_EACH_STEP).stderr == b""

    folders = sorted(Path().glob("[0-9]*"), key=lambda folder: int(folder.name))
    found = [server_ids(folder / DATABASE) for folder in folders]
    assert found[0] == [1, 2, 3]
    assert found[-1] == [1]
    assert all(each in ([1, 2, 3], [1]) for each in found)

    monkeypatch.setenv("EIGHTS_DATABASE", "1/eights.db")
    assert eights("restore", BACKUP).exit_code == 0
    assert not list(Path("1").glob("*.restoring"))


def test_a_folder_that_is_missing_or_is_a_file_is_named_as_the_cause(eights, tmp_path, monkeypatch):
    migrate(tmp_path / "eights.db")
    assert only_line(eights("backup", "copies/")) == "There is no folder copies."

    (tmp_path / "copies").touch()
    monkeypatch.setenv("EIGHTS_BACKUP_FOLDER", "copies")
    assert "FAIL  settings: copies is a file, not a folder" in eights("doctor").output


STOPPED_WHILE_COPYING = """
import os, signal, sys
sys.addaudithook(lambda event, given: event == "os.rename" and ".partial" in str(given[0])
    and os.kill(os.getpid(), signal.SIGTERM))
"""


def test_an_export_that_is_stopped_leaves_no_copy_behind(eights, tmp_path):
    migrate(tmp_path / "eights.db")
    (scratch := tmp_path / "scratch").mkdir()

    stopped = apart("export", first=STOPPED_WHILE_COPYING, TMPDIR=str(scratch))

    assert stopped.returncode and b"Traceback" not in stopped.stderr
    assert list(scratch.iterdir()) == []
