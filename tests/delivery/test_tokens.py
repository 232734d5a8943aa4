"""A table is edited through the token of a tap on it, outside the global limit, for as long as that works."""

import pytest

from tests.evening.evening import Evening
from tests.room import MINUTE, QUICK
from tests.table.test_days import start


def through_the_channel(room, table):
    path = f"/channels/{room.channel.id}/messages/{table.id}"
    return sum((each.method, each.path) == ("PATCH", path) for each in room.env.http_requests)


async def test_a_lobby_and_its_match_cost_no_edit_through_the_channel(room):
    table = await room.start(room.ann, room.bo, pace="live", decks=[QUICK])
    await room.ann.play("2H")
    await room.bo.play("AH")
    await room.wait(10)

    assert "Top card ace of hearts" in table.alts
    assert through_the_channel(room, table) == 0


async def test_once_a_token_is_too_old_the_channel_serves_until_anyone_taps_the_table(room):
    table = await start(room, room.ann, room.bo, decks=[QUICK])
    await room.wait(15 * MINUTE)
    await room.ann.play("2H")
    assert through_the_channel(room, table) == 1

    assert (await room.cy.tap(table, "Options")).private
    await room.bo.slash("hand")
    await room.bo.play("AH")
    await room.wait(10)

    assert "Top card ace of hearts" in table.alts
    assert through_the_channel(room, table) == 1


async def test_a_hand_that_lent_its_token_stays_private_and_current(room):
    table = await start(room, room.ann, room.bo, decks=[QUICK])
    await room.wait(15 * MINUTE)

    hand = await room.bo.look(table)
    await room.ann.play("2H")

    assert hand.private and "AH" in hand.moves
    assert not table.private and not table.moves
    assert [each.filename for each in table.handle.attachments] == ["table.png"]
    assert "Top card 2 of hearts" in table.alts
    assert through_the_channel(room, table) == 0


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (400, 50035)])
async def test_a_token_that_is_refused_is_not_used_again(room, status, code):
    table = await room.start(room.ann, room.bo, pace="live", decks=[QUICK])
    room.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=None)
    await room.ann.play("2H")
    room.env.backend.faults.clear()
    await room.bo.slash("hand")
    await room.bo.play("AH")
    await room.wait(10)

    assert "Top card ace of hearts" in table.alts
    assert through_the_channel(room, table) == 2


async def test_an_evenings_table_borrows_no_token_since_its_many_hands_would_share_it(room):
    evening = await Evening.started(room, room.ann, room.bo)
    table = next(shown for shown in room.public() if "hand:1" in shown.ids)
    before = len(room.env.http_requests)
    evening.screens[room.bo] = await room.bo.look(table)

    await evening.play()

    assert not room.bo.last.followups and through_the_channel(room, table) > 1
    assert not any(
        each.method == "POST" and "/webhooks/" in each.path for each in room.env.http_requests[before:]
    )
