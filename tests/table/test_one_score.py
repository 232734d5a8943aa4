"""Hands at once: each counts as it ends, and the bot chooses their order."""

import json

import pytest

from bot.rules import Unreadable, read_record, write_record
from bot.rules.report import report
from tests.audits import table_faults
from tests.room import HOUR, MINUTE
from tests.rules.positions import stacked
from tests.steps import leave_match

CHOICES = stacked(["2H 3H 4H", "9H TH JH"], "5H")


def quick(left):
    return stacked(["2H", left], "5H")


async def send(person, table_id, hand, moves, move):
    """A move that no screen offers."""
    return (await person.press(person.hand, f"move:{table_id}:{hand}:{moves}:{move}"))[0]


async def test_a_later_hand_counts_as_it_ends_and_the_one_that_decides_drops_the_rest(room):
    ann, bo = room.ann, room.bo
    decks = [quick("4C"), quick("KC"), quick("3C"), quick("8C"), quick("6C")]
    table = await room.start(ann, bo, at_once=3, decks=decks, settings={"cards": "1", "length": "target-50"})

    await bo.play("2H")
    assert "**Ann** 10 · **Bo** 0 · 50 loses\n**Bo** won a hand.\n" in table.text
    assert "**Bo** went out with `2♥`\nYou get **10** penalty points" in ann.hand.text
    await ann.play("2H")
    await bo.play("2H")

    assert "**Bo** wins, 4 to 60" in room.table.text
    assert "3 hands played, 2 dropped." in room.table.text
    review = await ann.tap(room.table, "Review")
    assert "Hand 2: **Ann** +10\nHand 1: **Bo** +4\nHand 4: **Ann** +50\n" in review.text
    (data,) = (await (await ann.tap(review, "Record")).files()).values()
    record = json.loads(data)
    assert "at_once" not in record["options"]
    assert [hand.dealer for hand in read_record(data).hands] == [0, 1, 0]
    assert report(read_record(data))["payments"] == [{"from": 0, "to": 1, "units": 16}]
    assert await table_faults(room, [1]) == []


async def test_a_change_of_lead_and_a_caught_eight_are_told(room):
    decks = [quick("4C"), quick("8C"), quick("3C")]
    await room.start(room.ann, room.bo, decks=decks, settings={"cards": "1"})
    await room.ann.play("2H")
    await room.wait(5)
    await room.bo.play("2H")

    assert "💥 **Ann** caught with an eight! **+50**\n## `8♣`\n📈 You take the lead!" in room.bo.hand.text
    assert "🎉 You went out with `2♥`\n**Bo**\xa0+4 `4♣`\n**Bo** went out with `2♥`\n" in room.ann.hand.text


async def test_the_bot_leads_me_through_my_hands_and_takes_no_other_order(room):
    ann, bo = room.ann, room.bo
    await room.start(ann, bo, at_once=5, decks=[CHOICES] * 5, settings={"cards": "3"})
    assert ann.hand.moves and ann.hand.number == 1

    refused = await send(ann, 1, 3, 0, "2H")
    assert "⚠️ Another hand has waited longer" in refused.text
    assert room.moves == [""] * 5

    await ann.play("2H")
    assert ann.hand.moves and ann.hand.number == 3 and "You played `2♥`. Next hand:" in ann.hand.text
    await bo.play("2H", "2H", "9H")
    assert ann.hand.moves and ann.hand.number == 3
    assert "⚠️" in (await send(ann, 1, 2, 1, "9H")).text
    await send(ann, 1, 1, 2, "3H")
    assert room.moves == ["2H 9H 3H", "2H", "", "2H", ""]


async def test_nothing_can_be_planned_while_a_turn_waits(room):
    ann = room.ann
    await room.start(ann, room.bo, at_once=2, decks=[CHOICES] * 2, settings={"cards": "3"})

    (answer,) = await ann.press(ann.hand, "plan-rest:1:2:0")

    assert "Plan ahead" not in answer.labels
    assert room.rows("SELECT plans FROM seats") == [(None,), (None,)]


@pytest.mark.parametrize(("choice", "hands"), [("1", 1), ("auto", 5)])
@pytest.mark.parametrize("command", ["eights", "league"])
async def test_a_preset_is_obeyed(room, command, choice, hands):
    ann, bo, cy, _ = room.people
    await room.mod.choose(
        await room.mod.fill_in(await room.mod.slash("setup"), "New preset", "Slow"), "at_once", choice
    )
    await room.mod.choose(await room.mod.slash("setup"), "game", "preset-1")

    lobby = await ann.slash(command)
    assert ("One hand at a time" in lobby.text) == (hands == 1)
    for person in (ann, bo, cy):
        await person.tap(lobby, "Join")
    await ann.tap(lobby, "Start")
    await room.wait(HOUR + MINUTE)

    assert room.rows("SELECT count(*) FROM hands WHERE table_id = 1 AND ending IS NULL") == [(hands,)]


def test_a_record_keeps_the_dealers_of_hands_that_ended_out_of_turn():
    record = {"format": 1, "rules": "eights", "options": {"cards": 1}, "players": ["Ann", "Bo"], "dealer": 0}
    hand = {"deck": " ".join(quick("KC")), "moves": "2H"}

    match = read_record(json.dumps(record | {"hands": [hand, hand | {"dealer": 0}, hand]}))

    assert match.score.totals == (30, 0)
    assert [each["dealer"] for each in json.loads(write_record(match))["hands"]] == [0, 0, 0]


def test_a_hands_own_dealer_must_have_a_seat():
    record = {"format": 1, "rules": "eights", "players": ["Ann", "Bo"], "dealer": 0}

    with pytest.raises(Unreadable, match="hand 1: the dealer must be a seat from 0 to 1"):
        read_record(json.dumps(record | {"hands": [{"deck": " ".join(CHOICES), "dealer": 2}]}))


async def test_opening_my_hand_afresh_does_not_put_off_one_that_came_straight_back(room):
    ann = room.ann
    table = await room.start(ann, room.bo, at_once=3, decks=[CHOICES] * 3, settings={"cards": "3"})
    await leave_match(room.bo, table)

    await ann.play("2H")

    assert (await ann.slash("hand")).moves["3H"].startswith("move:1:1:")
