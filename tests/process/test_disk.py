"""A disk that takes no writes."""

import pytest

from tests.locks import locked


@pytest.mark.parametrize(
    "trouble", [lambda host: host.bot.disk_full(), lambda host: locked(host.database)], ids=["full", "locked"]
)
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
