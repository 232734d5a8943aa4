"""A vote that is complete is applied, however it came to be."""

import pytest

from tests.steps import erase, leave_match, vote_off


@pytest.mark.parametrize("how", ["leaves", "is erased"])
async def test_a_match_is_called_off_when_the_only_one_against_is_gone(room, how):
    table = await room.start(room.ann, room.bo, room.cy)
    await vote_off(room.ann, table)
    await vote_off(room.bo, table)
    assert "Votes to call the match off: 2 of 3" in table.text

    await (leave_match(room.cy, table) if how == "leaves" else erase(room.cy))

    assert room.status == "called-off"
    assert "called off" in room.table.text
    assert room.rows("SELECT * FROM results") == []


async def test_a_vote_leaves_with_its_voter_and_an_empty_table_has_not_voted(room):
    table = await room.start(room.ann, room.bo)
    await vote_off(room.ann, table)

    await leave_match(room.ann, table)
    assert (room.status, "Votes" in table.text) == ("playing", False)
    await leave_match(room.bo, table)
    assert room.status == "paused"
