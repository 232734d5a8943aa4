"""Wrong states that version 0.1.0 could store are mended when its database is opened.

`released/faults/schema-2.sql` was written by that version, through taps. Bo goes by Bobby in the server, and
became a second player by joining from a direct message, at the tables marked *.

1.  Ann beat Bo, for 50 chips.
2.* Ann beat Bo, for 75 chips, which she marked as settled.
3.* Bo beat Cy, for 25 chips.
4.* Ann beat Bo, for 100 chips.
5.* Cy and Bo are playing.
6.* A lobby that Di left, so that Bo is its host.
7.  Bo is playing the computer, in a direct message.
8.  Ann's third time-out ended a hand after Di had left, and the table paused with no hand dealt.
9.  Ann and Cy voted to call the match off, and then Di left.
"""

import pytest

from tests.audits import book_faults, table_faults
from tests.room import HOUR
from tests.store.test_released import RELEASED, unpack, upgrade


@pytest.fixture(autouse=True)
async def upgraded(room, tmp_path):
    await room.wait(HOUR)
    await upgrade(room, unpack(room, RELEASED / "faults" / "schema-2.sql", tmp_path / "old.db"))


def status_of(room, table_id):
    return room.rows("SELECT status FROM tables WHERE id = ?", table_id)[0][0]


def message_of(room, table_id):
    (shown,) = [shown for shown in room.public() if f"options:{table_id}" in shown.ids]
    return shown


async def test_a_table_paused_between_hands_is_dealt_and_goes_on(room):
    ann = room.ann
    assert room.rows("SELECT number FROM hands WHERE table_id = 8") == [(1,), (2,)]
    assert "Paused" in message_of(room, 8).text

    await ann.tap(await ann.look(message_of(room, 8)), "I'm back")
    await room.play_out(ann)

    assert status_of(room, 8) == "finished"
    assert await table_faults(room, [8]) == []


async def test_a_vote_lapses_and_calls_nothing_off(room):
    assert status_of(room, 9) == "playing"
    assert "Your vote has lapsed" in (await room.cy.press(await room.cy.slash("games"), "options:9"))[0].text


async def test_a_split_players_debts_and_standings_are_joined(room):
    ledger = (await room.bo.slash("ledger")).text
    assert "You owe **Ann** 150 chips" in ledger
    assert "**Cy** owes you 25 chips" in ledger
    assert list((await room.ann.slash("ledger")).options("account-menu").values()) == ["Bo"]
    account = await room.bo.slash("ledger")
    (with_ann,) = [value for value, name in account.options("account-menu").items() if name == "Ann"]
    assert "Marked as settled" in (await room.bo.choose(account, "account-menu", with_ann)).text

    board = (await room.ann.slash("leaderboard")).said
    assert (board.count(". Bo ·"), board.count("Bobby"), board.count("Bo (2)")) == (1, 0, 0)
    assert "1 win in 4 matches" in (await room.bo.slash("stats")).said
    assert len((await room.bo.slash("history", player=room.bo)).options("match-menu")) == 4
    assert await table_faults(room, range(1, 10)) + await book_faults(room) == []


async def test_a_split_players_open_tables_are_in_the_server_and_their_own_stay_direct(room):
    bo = room.bo
    games = await bo.slash("games")

    assert [number for number in range(1, 10) if f"Table {number}" in games.text] == [5, 6]
    assert "Table 7" in (await bo.in_dm().slash("games")).text
    assert "**Bo** (host)" in (await bo.tap(await bo.slash("games"), "Lobby")).text
    await bo.tap(games, "My hand")
    await room.cy.tap(await room.cy.slash("games"), "hand:5")
    assert "Played for you: `2♥`" in room.cy.hand.text
    for his, hers in zip(["AH", "TH", "JH", "QH", "KH"], ["3H", "4H", "5H", "6H", "7H"], strict=True):
        await bo.play(his)
        await room.cy.play(hers)
    await bo.play("draw", "draw", "8H", "8H:H")
    await room.cy.play("9H")
    assert "You and **Cy** are square" in (await bo.slash("ledger")).text
