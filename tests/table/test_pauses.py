"""A table that everyone has drifted away from can still be read, and taken up again."""

from tests.room import DAY
from tests.rules.positions import stacked
from tests.steps import leave_match, prefer

OUT_IN_THREE = stacked(["2H 3H 4H", "AH TH JH"], "5H")


async def test_the_next_hand_is_dealt_when_the_last_persons_third_time_out_ends_one(room):
    ann = room.ann
    await prefer(ann, obvious=True)
    table = await room.start(ann, room.bo, decks=[OUT_IN_THREE], settings={"at_once": "1", "cards": "3"})
    await leave_match(room.bo, table)

    await room.wait(3 * DAY)

    assert room.status == "paused"
    assert [len(moves.split()) for moves in room.moves] == [5, 0]
    assert "**Ann** won a hand." in table.text
    assert "\nAnn · 3 cards · 0 penalty points\nBo · 3 cards · 1 penalty point\n" in table.alts
    assert "Paused" in table.text
    assert "Paused" in (await ann.tap(table, "My hand")).text
    await ann.tap(await ann.slash("hand"), "I'm back")
    assert room.status == "playing"
    assert ann.hand.moves
