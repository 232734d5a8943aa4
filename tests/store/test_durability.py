"""What keeps a commit, in ways that no kill can show: the sync, and the lock on its log."""

import asyncio
import subprocess
import sys
from contextlib import aclosing
from pathlib import Path

from bot.store.database.connection import Database
from bot.store.database.schema import migrate, snapshot
from tests.loopback.host import ROOT

FULL = 2
ASK = """
import asyncio, contextlib, pathlib, sys
from bot.store.database.connection import Database

async def ask():
    async with contextlib.aclosing(Database(pathlib.Path(sys.argv[1]))) as database:
        await database.open()
        async with database.writing() as sql:
            print(await sql.value("PRAGMA synchronous"))

asyncio.run(ask())
"""


def test_a_write_is_synced_before_its_commit_returns(tmp_path):
    """In a process of its own, since `tests/speed.py` turns the syncs off in this one."""
    answer = subprocess.check_output([sys.executable, "-c", ASK, tmp_path / "eights.db"], cwd=ROOT)

    assert int(answer) == FULL


async def test_a_start_beside_a_backup_keeps_the_lock_that_guards_the_log(tmp_path):
    """Without it another program takes itself for the last one, and deletes the log as it leaves."""
    path = tmp_path / "eights.db"
    migrate(path)
    visit = (
        "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute('PRAGMA user_version'); c.close()"
    )
    async with aclosing(Database(path)) as database:
        with snapshot(path):
            await database.open()
            async with database.writing() as sql:
                await sql.run("INSERT INTO servers (guild_id) VALUES (1)")

        await asyncio.to_thread(subprocess.run, [sys.executable, "-c", visit, path], check=True)

        assert Path(f"{path}-wal").exists()
