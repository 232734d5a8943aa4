"""**Learn in one hand**."""

from random import Random

import pytest

from tests.audits import book_faults, table_faults
from tests.room import DAY


async def learn(person):
    return await person.tap(await person.slash("help"), "Learn in one hand")


async def test_the_coaching_goes_through_each_rule_to_the_charge_and_a_real_table(room):
    hand, ann = await learn(room.ann), room.ann
    for said, move in [
        ("Follow the top card's suit: tap `K♥`", "KH"),
        ("same rank fits too, and changes the suit: tap `9♣`", "9C"),
        ("Nothing goes on `Q♣`", "draw-until"),
        ("An eight is wild", "8S"),
        ("name the suit", "8S:D"),
        ("Follow suit with `7♦`", "7D"),
        ("Follow suit with `4♦`", "4D"),
        ("to go out", "2D"),
    ]:
        assert said in hand.text and hand.text.count("💡") == 1
        await ann.play(move)

    assert "You went out first" in hand.text and "= **26**" in hand.text
    assert not (await ann.tap(hand, "Play with friends")).private


@pytest.mark.parametrize("seed", range(4))
async def test_no_legal_move_gets_it_stuck_and_it_leaves_no_record(room, seed):
    hand, rng = await learn(room.ann), Random(seed)
    while hand.moves:
        assert "💡" in hand.text
        await room.ann.play("draw" if seed == 0 and "draw" in hand.moves else rng.choice(sorted(hand.moves)))

    assert "Play with friends" in hand.labels
    assert room.rows("SELECT * FROM results") == room.public() == []
    assert await table_faults(room, [1]) + await book_faults(room) == []
    assert "No finished matches" in (await room.ann.in_dm().slash("history")).text
    await room.wait(DAY + 1)
    assert room.rows("SELECT * FROM tables") == room.rows("SELECT * FROM hands") == []


async def test_it_outlasts_a_restart_and_a_second_takes_its_place(room):
    first = await learn(room.ann)
    await room.restart()
    await room.ann.play("KH")
    assert "9C" in first.moves

    second = await learn(room.ann)

    assert first.text == "You have begun the lesson again."
    assert "KH" in second.moves and len(room.rows("SELECT * FROM tables")) == 1
    (refused,) = await room.bo.press(await room.bo.slash("help"), second.moves["KH"])
    assert refused.text == "There is no such table here."
