"""A disk that takes no writes."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest


@contextmanager
def full(host):
    """The system refuses every write to a file by the bot's process."""
    allowed = resource.prlimit(host.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(host.bot.pid, resource.RLIMIT_FSIZE, (0, allowed[1]))
    yield
    resource.prlimit(host.bot.pid, resource.RLIMIT_FSIZE, allowed)


@contextmanager
def locked(host):
    with closing(sqlite3.connect(host.database, timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("trouble", [full, locked])
async def test_the_move_is_refused_in_words_and_play_goes_on_afterwards(host, seated, trouble):
    (party,) = await seated()
    await party.take_turn()
    player = await party.next_player()
    before = host.value("SELECT moves FROM hands")

    with trouble(host):
        answer = await party.play(player, "draw")
    assert "cannot save just now" in answer.text
    assert answer.private
    assert host.value("SELECT moves FROM hands") == before

    await party.play(player, "draw")
    await host.kill()
    assert host.value("SELECT moves FROM hands") == f"{before} draw"
    assert host.value("PRAGMA integrity_check") == "ok"
