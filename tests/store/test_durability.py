"""A commit waits for the disk. No kill can show that, since only a power cut loses what was not synced."""

import subprocess
import sys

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
