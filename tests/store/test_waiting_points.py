"""Upgrading from schema 18, where a hand's points waited for those of every hand dealt before it.

`released/waiting/schema-18.sql` has these tables, each with its pings standing:

1. Ann and Bo. Hand 1 is in play; hand 3 ended, Bo +3, and then hand 2, Ann +10.
2. Ann and Cy, to 50 at 2 chips. Hand 1 is in play; hand 3 ended, Cy +3, and then hand 2, Ann +50.
3. Finished: Cy +50 in hand 1, after a hand 2 that never counted.
4. Di against the computer, on a clock.
5. Cy and Di on the first release's terms. Di has voted for five hands, and has obvious moves "always".

Its presets are One, of one hand at a time, and Four, of four at once.
"""

import pytest

from tests.audits import book_faults, table_faults
from tests.room import DAY, HOUR
from tests.store.test_released import RELEASED, unpack, upgrade


@pytest.fixture(autouse=True)
async def upgraded(room, tmp_path):
    await room.wait(HOUR)
    await upgrade(room, unpack(room, RELEASED / "waiting" / "schema-18.sql", tmp_path / "old.db"))
    await room.wait(60)


def message_of(room, table_id):
    (shown,) = [
        each for each in room.public() if {f"options:{table_id}", f"rematch:{table_id}"} & {*each.ids}
    ]
    return shown


async def test_hands_that_had_ended_count_in_the_order_dealt(room):
    assert "**Ann** 10 · **Bo** 3 · 100 loses" in message_of(room, 1).text
    sheet = await room.ann.tap(await room.ann.tap(message_of(room, 1), "Options"), "Scores")
    assert "Hand 2: **Ann** +10\nHand 3: **Bo** +3" in sheet.text

    for person in (room.ann, room.bo):
        await person.look(message_of(room, 1))
    await room.play_out(room.ann, room.bo)

    assert room.rows("SELECT status FROM tables WHERE id = 1") == [("finished",)]
    assert await table_faults(room, range(1, 6)) + await book_faults(room) == []


async def test_a_match_that_they_decide_is_settled_once_and_its_players_are_told(room):
    assert "**Cy** wins, 0 to 50" in message_of(room, 2).text
    assert {room.ann.id, room.cy.id} <= set(room.pinged())
    await room.restart()

    assert room.rows("SELECT * FROM settlements WHERE match_id = 2") == [(2, room.ann.id, room.cy.id, 15)]
    assert "You owe **Cy** 30 chips" in (await room.ann.slash("ledger")).text


async def test_a_finished_match_keeps_its_result(room):
    review = await room.bo.choose(await room.bo.slash("history"), "match-menu", "3")

    assert "**Bo** wins, 0 to 50" in review.text and "Hand 2" not in review.text


async def test_the_older_terms_end(room):
    assert room.rows("SELECT name, grows, json_extract(rules, '$.at_once') FROM presets") == [
        ("One", 0, 1),
        ("Four", 1, 1),
    ]
    assert room.rows("SELECT obvious FROM preferences WHERE user_id = ?", room.di.id) == [(2,)]
    await room.wait(HOUR)
    assert room.rows("SELECT count(*) FROM hands WHERE table_id = 5 AND ending IS NULL") == [(5,)]

    await room.wait(2 * DAY)
    assert room.rows("SELECT moves FROM hands WHERE table_id = 4") == [("2H JH",)]
