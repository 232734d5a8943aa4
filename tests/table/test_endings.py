"""Matches that were called off, abandoned or voided: what is kept of them, and what is not."""

import json
import re

from tests.audits import book_faults
from tests.room import DAY
from tests.rules.positions import stacked
from tests.standings.boards import listed
from tests.steps import cancel

ONE_CARD = stacked(["2H", "KS"], "5H")
SHEET = "Hand 1: **Bo** +10\n-# Penalty points in all\n**Ann** 0 · **Bo** 10"


async def ten_points_in(room, friendly=False):
    """Ann has won the first hand."""
    table = await room.start(room.ann, room.bo, decks=[ONE_CARD], settings={"cards": "1"})
    room.rows("UPDATE tables SET friendly = ?", friendly)
    await room.ann.play("2H")
    return table


async def through_options(person, table, *names):
    shown = await person.tap(table, "Options")
    for name in names:
        shown = await person.tap(shown, name)
    return shown


async def call_off(table, *people):
    for person in people:
        await through_options(person, table, "off", "Call off")


async def void(room, result):
    await room.mod.tap(await room.mod.tap(await room.mod.tap(result, "Review"), "void"), "void-now")


def last_message(room):
    return [shown for shown in room.public() if "###" in shown.text][-1]


async def test_a_match_called_off_by_vote_is_kept_with_who_did_it_and_the_score(room):
    await call_off(await ten_points_in(room), room.bo, room.ann)
    await room.restart()

    history = await room.cy.slash("history")
    opened = await room.cy.choose(history, "match-menu", "1")

    assert re.search(r"Ann\*\* – \*\*Bo\*\* 0–10\n.*called off by \*\*Ann\*\* and \*\*Bo", history.text)
    for shown in (opened, last_message(room)):
        assert "called off by **Ann** and **Bo**. Nothing is settled." in shown.text
        assert SHEET in shown.text
    assert listed(await room.cy.slash("history", player=room.bo)) == [1]


async def test_whoever_left_is_not_said_to_have_called_it_off(room):
    table = await ten_points_in(room, friendly=True)
    await through_options(room.bo, table, "quit", "quit-now")
    await call_off(table, room.ann)

    assert "called off by **Ann**." in last_message(room).text


async def test_a_moderator_is_named_until_they_are_erased(room):
    await call_off(await ten_points_in(room), room.mod)

    assert "called off by **Mod**." in last_message(room).text
    assert "called off by **Mod**" in (await room.ann.slash("history")).text
    assert listed(await room.ann.slash("history", player=room.mod)) == []
    preferences = await room.mod.slash("preferences")
    (download,) = (await (await room.mod.tap(preferences, "Download my data")).files()).values()
    assert json.loads(download)["servers"][0]["called_off_or_voided"] == [
        {"table_id": 1, "status": "called-off"}
    ]
    await room.mod.tap(await room.mod.tap(preferences, "erase"), "erase-now")
    assert "called off by **Former player**" in (await room.ann.slash("history")).text


async def test_an_abandoned_match_is_kept_and_a_cancelled_lobby_is_not(room):
    table = await ten_points_in(room, friendly=True)
    for person in (room.ann, room.bo):
        await through_options(person, table, "quit", "quit-now")
    await room.wait(15 * DAY)

    assert "Nobody came back" in last_message(room).text
    assert SHEET in last_message(room).text
    await cancel(room.cy, await room.cy.slash("eights"))
    history = await room.cy.slash("history")
    assert listed(history) == [1]
    assert "abandoned by its players" in history.text


async def test_an_unfinished_match_counts_nowhere_and_gives_out_no_card(room):
    await call_off(await ten_points_in(room), room.mod)

    for name in ("results", "settlements", "matches", "tallies", "careers", "meetings", "ledger"):
        assert room.rows(f"SELECT * FROM {name}") == []
    assert await book_faults(room) == []
    files = await (await room.mod.tap(await room.mod.slash("setup"), "export")).files()
    assert [len(data.splitlines()) for data in files.values()] == [1, 1]
    history = await room.ann.slash("history")
    for answer in await room.ann.press(history, "record:1", "step:1:1:0:in"):
        assert "no such table" in answer.text and not await answer.files()
    (elsewhere,) = room.elsewhere(room.ann)
    assert listed(await elsewhere.slash("history")) == []


async def test_the_history_pages_through_both_kinds_in_the_order_that_they_ended(room):
    ann, bo = room.ann, room.bo
    first = await room.start(ann, bo)
    for number in range(2, 11):
        table = await room.start(ann, bo, decks=[ONE_CARD], settings={"length": "rounds-1", "cards": "1"})
        await (call_off(table, room.mod) if number % 2 else ann.play("2H"))
    await call_off(first, room.mod)

    for whose in ({}, {"player": bo}):
        page = await ann.slash("history", **whose)
        assert listed(page) == [1, 10, 9, 8, 7, 6]
        assert listed(await ann.tap(page, "Older")) == [5, 4, 3, 2]
        assert listed(await ann.tap(page, "Newer")) == [1, 10, 9, 8, 7, 6]
        assert "Newer" not in page.labels


async def test_a_voided_matchs_public_result_is_marked(room):
    result = await room.quick_match(room.ann, room.bo)

    await void(room, result)

    assert "~~🏆 **Ann** wins, 0 to 150~~" in result.text
    assert "no longer counts.**\n-# Voided by **Mod**" in result.text
    assert not re.search("pays|rating|leads", result.text + result.alts)
    assert "Voided by **Mod**" in (await room.cy.tap(result, "Review")).text


async def test_voiding_does_not_bring_back_a_result_that_was_deleted(room):
    result = await room.quick_match(room.ann, room.bo)
    review = await room.mod.tap(result, "Review")
    await room.mod.actor.delete(result.handle)

    await room.mod.tap(await room.mod.tap(review, "void"), "void-now")

    assert not any("###" in shown.text for shown in room.public())
