"""`eights status` and the daily backup, beside the real process."""

import asyncio
import json
import os
import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.model.durations import DAY
from tests.cli.conftest import eights as eights
from tests.locks import locked
from tests.loopback.host import PATIENCE, until


@pytest.fixture
def status(eights):
    async def status(once=None):
        """The report, when the bot is in that state. Only a running bot's comes with exit status 0."""
        async with asyncio.timeout(PATIENCE):
            while True:
                result = eights("status", "--json")
                report = json.loads(result.stdout)
                assert (result.exit_code == 0) == (report["state"] == "running")
                if once in (None, report["state"]):
                    return report
                await asyncio.sleep(0.05)

    return status


def backdate(host, field):
    """While the process is frozen: as if that had been ten minutes earlier."""
    file = Path(f"{host.database}.pulse")
    pulse = json.loads(file.read_text())
    file.write_text(json.dumps(pulse | {field: pulse[field] - 600}))


async def test_status_follows_the_bot_through_a_lost_link_a_lock_and_a_kill(host, seated, status, eights):
    party, _ = await seated(tables=2)
    gateway = host.discord.gateway
    report = await status(once="running")
    assert (report["running"], report["connected"], report["problem"]) == (True, True, None)
    assert (report["servers"], report["open_tables"], report["overdue_clocks"]) == (1, 2, 0)
    assert "note  bot: running" in (await asyncio.to_thread(eights, "doctor")).stdout
    await party.take_turn()

    gateway.accepting.clear()
    gateway.drop()
    report = await status(once="disconnected")
    assert (report["running"], report["connected"]) == (True, False)

    with locked(host.database):
        gateway.accepting.set()
        assert "database is locked" in (await status(once="stuck"))["problem"]
    gateway.drop()
    await status(once="running")

    await host.kill()
    report = await status()
    assert (report["state"], report["running"], report["connected"]) == ("stopped", False, False)
    assert report["open_tables"] == 2


async def test_a_frozen_bot_is_stuck_and_so_is_one_that_leaves_clocks_overdue(host, seated, status):
    await seated()
    await status(once="running")
    await until(lambda: host.value("SELECT 1 FROM facts WHERE name = 'alive_at'"))
    host.rows("UPDATE tables SET due_at = ?, version = version + 1", int(time.time()) - 600)
    os.kill(host.bot.pid, signal.SIGSTOP)

    just_connected = await status()
    backdate(host, "connected_at")
    long_connected = await status()
    backdate(host, "at")
    silent = await status()

    assert [just_connected[key] for key in ("state", "overdue_clocks", "unsent_updates")] == ["running", 1, 1]
    assert (long_connected["state"], "overdue" in long_connected["problem"]) == ("stuck", True)
    assert (silent["state"], "no sign of life" in silent["problem"]) == ("stuck", True)


async def test_a_bot_that_has_yet_to_connect_is_starting(host, status):
    host.discord.gateway.accepting.clear()
    await host.launch("run")
    await until(lambda: host.discord.gateway.knocking)

    assert (await status())["state"] == "starting"
    assert await host.bot.stop() == 0
    assert (await status())["state"] == "stopped"


async def test_a_daily_backup_is_made_once_a_day_and_only_its_own_old_ones_go(host, seated, status):
    folder = Path("copies")
    folder.mkdir()
    old = [f"eights.db.2020-01-0{day}-000000.daily.bak" for day in (1, 2, 3)]
    others = ["eights.db.2019-01-01-000000.bak", "other.db.2019-01-01-000000.daily.bak"]
    for name in (*old, *others, f"{old[0]}.partial"):
        (folder / name).touch()
    Path(".env").write_text("EIGHTS_DAILY_BACKUPS=2\nEIGHTS_BACKUP_FOLDER=copies\n")

    await seated()
    await until(lambda: "Backed up" in host.bot.log)

    made = Path((await status())["last_backup"]["file"])
    assert {file.name for file in folder.iterdir()} == {made.name, old[-1], *others}
    with closing(sqlite3.connect(made)) as backup:
        assert backup.execute("SELECT status FROM tables").fetchall() == [("playing",)]

    await host.bot.stop()
    await host.start()
    await status(once="running")
    assert await host.bot.stop() == 0
    assert {file.name for file in folder.iterdir()} == {made.name, old[-1], *others}


async def test_a_daily_backup_that_fails_is_reported_and_play_goes_on(host, seated, eights):
    Path("copies").touch()
    Path(".env").write_text("EIGHTS_DAILY_BACKUPS=2\nEIGHTS_BACKUP_FOLDER=copies\n")

    (party,) = await seated()
    await until(lambda: "The daily backup failed: Cannot write copies" in host.bot.log)
    await party.take_turn()

    assert host.value("SELECT moves FROM hands")
    assert "Traceback" not in host.bot.log
    status = eights("status")
    assert (status.exit_code, "FAILING: Cannot write copies" in status.stdout) == (0, True)
    os.utime(f"{host.database}.backup-fault", (time.time() - DAY - 1,) * 2)
    status = eights("status")
    assert (status.exit_code, "failed for more than a day" in status.stdout) == (1, True)
    assert "last try failed" in (await asyncio.to_thread(eights, "doctor")).stdout


async def test_with_no_setting_there_is_a_daily_backup_and_the_bots_other_copies_go_after_30_days(
    host, seated
):
    old = ["eights.db.schema-2.bak", "eights.db.schema-2.bak.partial", "eights.db.2020-01-01-000000.replaced"]
    stay = {"eights.db.schema-18.bak": 29, "eights.db.2020-01-01-000000.bak": 400}
    stay |= dict.fromkeys(["eights.db.schema-2.bak.keep", "eights.db.schema-2-keep.bak"], 400)
    stay["eights.db.2020.replaced"] = 400
    for name, days in (dict.fromkeys(old, 31) | stay).items():
        (file := host.database.with_name(name)).touch()
        os.utime(file, (time.time() - days * DAY,) * 2)

    await seated()
    await until(lambda: host.bot.log.count("Deleted the old copy") == len(old))

    assert all(host.database.with_name(name).exists() for name in stay)
    assert len(list(host.database.parent.glob("*.daily.bak"))) == 1
