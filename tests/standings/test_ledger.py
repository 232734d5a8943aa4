"""The ledger: debts, and closing them."""

import re

import pytest

from tests.room import DAY
from tests.standings.boards import account_of, assert_equal_to_a_rebuild
from tests.steps import erase


async def test_the_ledger_counts_units_times_each_tables_stake(room):
    await room.quick_match(room.ann, room.bo, stake=3)
    await room.quick_match(room.bo, room.ann, stake=1)
    await room.quick_match(room.ann, room.bo, stake=0)

    ledger = await room.ann.slash("ledger")
    assert "+50 chips\n**Bo** owes you 50 chips" in ledger.text
    account = await room.ann.choose(ledger, "account-menu", *ledger.options("account-menu"))

    assert re.findall(r"Table (\d) · \*\*(.+) chips", account.text) == [("2", "−25"), ("1", "+75")]
    assert "(75 chips)" in (await room.ann.choose(account, "match-menu", "1")).text
    assert "You owe **Ann** 50 chips" in (await room.bo.slash("ledger")).text


async def test_only_whoever_is_owed_settles_and_only_once(room):
    await room.quick_match(room.ann, room.bo)
    owed, owing = await account_of(room.ann), await account_of(room.bo)
    settle = owed.id_of("Mark as settled")
    assert "Mark as settled" not in owing.labels
    for answer in await room.bo.press(owing, settle, settle.replace("settle:2:", "settle:1:")):
        assert "nothing was marked" in answer.text

    await room.ann.press(owed, settle, settle)

    assert "You and **Bo** are square" in owed.text
    assert room.rows("SELECT kind, count(*), sum(chips) FROM ledger GROUP BY 1") == [
        ("match", 2, 0),
        ("settled", 2, 0),
    ]


async def test_a_debt_that_has_grown_is_not_settled_by_an_old_button(room):
    await room.quick_match(room.ann, room.bo)
    owed = await account_of(room.ann)
    await room.quick_match(room.ann, room.bo)

    assert "nothing was marked" in (await room.ann.tap(owed, "Mark as settled")).text
    assert "owes you 50 units" in (await room.ann.slash("ledger")).text


async def test_a_button_that_settled_one_debt_does_not_settle_the_next_of_that_size(room):
    await room.quick_match(room.ann, room.bo)
    owed = await account_of(room.ann)
    settle = owed.id_of("Mark as settled")
    await room.ann.press(owed, settle)
    assert "are square" in owed.text
    await room.quick_match(room.ann, room.bo)

    assert "nothing was marked" in (await room.ann.press(owed, settle))[0].text


async def test_whoever_marked_a_debt_can_undo_it_once_within_a_day(room):
    ann, bo = room.ann, room.bo
    await room.quick_match(ann, bo, stake=2)
    account = await ann.tap(await account_of(ann), "Mark as settled")
    undo = account.id_of("Undo")
    await room.quick_match(ann, bo)
    theirs = await account_of(bo)
    assert "Undo" not in theirs.labels
    for answer in await bo.press(theirs, "reopen:1:3", "reopen:1:4"):
        assert "no longer be undone" in answer.text

    await ann.press(account, undo, undo)

    assert f"**Bo** owes you {2 * 25 + 25} chips" in account.text
    assert "Undo" not in account.labels
    undo = (await ann.tap(account, "Mark as settled")).id_of("Undo")
    await room.wait(DAY)
    assert "no longer be undone" in (await ann.press(await account_of(ann), undo))[0].text
    assert "You and **Ann** are square" in (await bo.slash("ledger")).text


async def test_a_debt_to_or_from_an_erased_player_is_written_off(room):
    ann, bo, cy = room.ann, room.bo, room.cy
    await room.quick_match(ann, bo, stake=3)
    await room.quick_match(cy, ann)
    assert "Write off" not in (await account_of(bo)).labels
    await erase(ann)

    account = await bo.tap(await account_of(bo), "Write off")
    assert "Written off · **+75 chips**" in account.text
    assert "You wrote off 75 chips. You can bring that debt back." in account.text
    assert "You owe **Former player 1** 75 chips" in (await bo.tap(account, "Undo")).text
    await bo.press(account, *[account.id_of("Write off")] * 2)
    await cy.tap(await account_of(cy), "Write off")

    assert "Everyone is square" in (await bo.tap(await bo.slash("ledger"), "Who owes whom")).text
    assert room.rows("SELECT DISTINCT chips FROM balances") == [(0,)]
    await assert_equal_to_a_rebuild(room)


async def test_who_owes_whom_lists_each_debt_as_it_is_marked(room):
    ann, bo, cy, di = room.people
    for winner, loser, stake in ((ann, bo, 1), (bo, cy, 1), (cy, ann, 1), (di, ann, 2)):
        await room.quick_match(winner, loser, stake=stake)

    async def debts():
        (shown,) = await di.press(await di.slash("ledger"), "square:3")
        return re.findall(r"\*\*(.+)\*\* owes \*\*(.+)\*\* (\d+)", shown.text)

    assert await debts() == [
        ("Ann", "Di", "50"),
        ("Ann", "Cy", "25"),
        ("Bo", "Ann", "25"),
        ("Cy", "Bo", "25"),
    ]
    await di.tap(await account_of(di), "Mark as settled")
    assert await debts() == [("Ann", "Cy", "25"), ("Bo", "Ann", "25"), ("Cy", "Bo", "25")]
    await erase(bo)
    await erase(cy)
    assert [(payer == "Ann", payee == "Ann") for payer, payee, _ in await debts()] == [
        (True, False),
        (False, True),
    ]


@pytest.mark.parametrize("statement", ["UPDATE ledger SET chips = 0", "DELETE FROM ledger"])
async def test_entries_are_only_ever_added(room, statement):
    await room.quick_match(room.ann, room.bo)

    with pytest.raises(Exception, match="only ever added"):
        room.rows(statement)
