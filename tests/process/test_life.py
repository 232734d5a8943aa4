"""Starting, logging in and stopping."""

import asyncio
import json
import os
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from tests.locks import locked
from tests.loopback.host import until
from tests.loopback.payloads import APPLICATION
from tests.loopback.server import TOKEN

WRONG = "not-the-token"


async def test_a_second_process_is_refused_and_sigterm_ends_the_first_cleanly(host, seated):
    host.forkserver = None  # So that the command's own imports are tried too.
    (party,) = await seated()
    first = host.bot

    second = await host.launch("run")
    assert await second.ended() == 1
    assert second.log == f"Another process is already running on the database {host.database}.\n"
    assert len(host.discord.calls_to("log_in")) == 1

    await party.take_turn()
    assert await first.stop() == 0
    assert f"https://discord.com/oauth2/authorize?client_id={APPLICATION}&" in first.log
    assert first.log.endswith("Stopped\n")
    assert "Traceback" not in first.log
    assert not host.database.with_name("eights.db-wal").exists()
    assert not host.starts.exists()
    assert host.value("SELECT moves FROM hands")


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=lambda how: how.name)
async def test_being_told_again_to_stop_does_not_cut_the_shutdown_short(host, seated, how):
    await seated()
    await until(lambda: host.value("SELECT 1 FROM facts WHERE name = 'alive_at'"))

    # The lock holds the shutdown at its last heartbeat, for the later signals to find it there.
    with locked(host.database):
        for _ in range(3):
            os.kill(host.bot.pid, how)
            await asyncio.sleep(0.1)

    assert await host.bot.ended() == 0
    assert host.bot.log.endswith("Stopped\n")
    assert "Traceback" not in host.bot.log


async def test_a_backup_is_restored_over_a_killed_bot_but_never_a_running_one(host, seated):
    (party,) = await seated()
    bot, backup = host.bot, host.database.with_name("copy.bak")
    assert await (await host.launch("backup", str(backup))).ended() == 0
    await party.take_turn()
    moves = host.value("SELECT moves FROM hands")
    assert await (await host.launch("restore", str(backup))).ended() == 1

    await bot.stop(signal.SIGKILL)
    assert host.database.with_name("eights.db-wal").stat().st_size
    assert await (await host.launch("restore", str(backup))).ended() == 0

    assert host.value("SELECT moves FROM hands") == ""
    (replaced,) = host.database.parent.glob("*.replaced")
    with closing(sqlite3.connect(replaced)) as connection:
        assert connection.execute("SELECT moves FROM hands").fetchone() == (moves,) != ("",)


async def test_a_wrong_token_is_told_in_one_line_and_repeated_failures_back_off(host):
    failed = await host.launch("run", token=WRONG)
    assert await failed.ended() == 1
    (line,) = failed.log.splitlines()
    assert line.startswith("Discord refused DISCORD_TOKEN")
    assert WRONG not in line + host.starts.read_text()

    ((key, (starts, _)),) = json.loads(host.starts.read_text()).items()
    assert starts == 1
    host.starts.write_text(json.dumps({key: [9, time.time()]}))
    waiting = await host.launch("run", token=WRONG)
    await until(lambda: "The last 9 starts did not last; waiting" in waiting.log)
    assert await waiting.stop() == 0
    assert len(host.discord.calls) == 1


async def test_the_doctor_tries_the_login(host):
    right, wrong = [await host.launch("doctor", token=token) for token in (TOKEN, WRONG)]

    assert await right.ended() == 0
    assert "ok    login" in right.log
    assert await wrong.ended() == 1
    assert "FAIL  login: Discord refused DISCORD_TOKEN" in wrong.log
    assert TOKEN not in right.log
    assert WRONG not in wrong.log


async def test_commands_are_synced_only_when_they_have_changed(host):
    async def syncs_after_a_start():
        await host.start()
        await host.kill()
        return len(host.discord.calls_to("sync"))

    assert await syncs_after_a_start() == 1
    assert {"eights", "hand", "ledger"} <= {command["name"] for command in host.discord.commands}
    assert await syncs_after_a_start() == 1
    host.rows("UPDATE facts SET value = 'of an older version' WHERE name = 'commands'")
    assert await syncs_after_a_start() == 2
