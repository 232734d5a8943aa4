"""Someone alone with computers keeps nobody waiting."""

import pytest

from tests.room import DAY, HOUR, QUICK


@pytest.mark.parametrize("pace", ["live", "daily"])
async def test_there_is_no_clock_and_the_match_waits_a_month_with_a_warning(room, pace):
    ann = room.ann
    table = await room.start(ann, computer="easy", pace=pace, decks=[QUICK])
    assert "<t:" not in table.text + ann.hand.text

    await room.wait(29 * DAY - HOUR)
    assert (room.status, room.moves, room.pinged()) == ("playing", [""], [ann.id])
    assert "**Your turn**" in (await ann.slash("games")).text
    await room.wait(2 * HOUR)
    assert "will close soon" in room.pings()[0].text
    await room.wait(DAY)

    assert (room.status, room.moves) == ("abandoned", [""])


async def test_a_move_starts_the_month_afresh_and_an_outage_is_given_back(room):
    await room.start(room.ann, computer="easy", decks=[QUICK])
    await room.wait(20 * DAY)
    await room.ann.look()
    await room.ann.play("2H")
    await room.wait(20 * DAY)
    await room.restart(down=15 * DAY)
    await room.wait(9 * DAY)

    assert room.status == "playing"


async def test_its_lobby_says_so_and_that_a_friend_would_bring_the_clock(room):
    lobby = await room.ann.slash("eights", computer="easy")
    assert "No clock; with friends, 24 hours a turn" in lobby.text

    await room.bo.tap(lobby, "Join")
    assert "No clock" not in lobby.text


async def test_a_look_after_the_warning_keeps_it_for_another_month(room):
    await room.start(room.ann, computer="easy", decks=[QUICK])
    await room.wait(29 * DAY + HOUR)
    await room.ann.slash("hand")
    await room.wait(28 * DAY)

    assert room.status == "playing"
