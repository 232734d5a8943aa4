"""The leaderboard, statistics and the ledger."""

import re

import pytest

from tests.club import play_matches
from tests.room import DAY


def ranked(shown):
    return re.findall(r"^`(\d+)` \*\*(.+?)\*\*", shown.text, re.MULTILINE)


async def test_a_result_reaches_the_leaderboard_in_each_order(room):
    ann, bo, cy = room.ann, room.bo, room.cy
    assert "No finished match" in (await ann.slash("leaderboard")).text
    await room.quick_match(ann, bo)
    await room.quick_match(ann, cy)
    await room.quick_match(bo, cy)

    board = await bo.slash("leaderboard")

    assert ranked(board) == [("1", "Ann"), ("2", "Bo"), ("3", "Cy")]
    assert "2 wins in 2 matches · +50 units" in board.text
    assert "0 wins in 2 matches · −50 units" in board.text
    assert "**Ann** · 2 wins" in (await bo.slash("leaderboard", by="wins")).text
    assert "**Bo** ◂ · 0 units" in (await bo.choose(board, "0", "units")).text
    assert ranked(await bo.slash("leaderboard", by="french")) == []
    assert ranked(await bo.slash("leaderboard", rules="switch")) == []


async def test_a_rating_is_provisional_for_five_matches(room):
    for _ in range(4):
        await room.quick_match(room.ann, room.bo)
    assert re.search(r"rating \d+\?", (await room.ann.slash("leaderboard")).text)

    await room.quick_match(room.ann, room.bo)

    assert "?" not in (await room.ann.slash("leaderboard")).text


async def test_the_french_average_counts_only_five_round_matches_and_lowest_is_first(room):
    pair = (room.ann, room.bo)
    await play_matches(room, pair, 2, "french")
    await play_matches(room, pair, 1, "french", rounds=2)
    averages = room.rows("SELECT user_id, avg(total), min(total) FROM results WHERE match_id < 3 GROUP BY 1")

    board = await room.ann.slash("leaderboard", by="french")

    shown = [float(each) for each in re.findall(r"French average ([\d.]+)", board.text)]
    assert shown == sorted(average for _, average, _ in averages)
    best = next(best for user_id, _, best in averages if user_id == room.ann.id)
    assert f"best total {best}" in (await room.ann.slash("stats")).text


async def test_a_month_has_only_its_own_matches(room):
    await room.quick_match(room.ann, room.bo)
    await room.wait(40 * DAY)
    await room.quick_match(room.cy, room.di)

    for month in ("2026-01", "january", "January 2026"):
        assert ranked(await room.ann.slash("leaderboard", month=month)) == [("1", "Ann"), ("2", "Bo")]
    board = await room.ann.slash("leaderboard")
    assert list(board.options("2").values()) == ["All time", "February 2026", "January 2026"]
    assert ranked(await room.ann.choose(board, "2", "2026-02")) == [("1", "Cy"), ("2", "Di")]
    assert "not a month" in (await room.ann.slash("leaderboard", month="soon")).text
    offered = await room.ann.actor.autocomplete(room.channel, "leaderboard", "month", "feb")
    assert [choice["value"] for choice in offered] == ["2026-02"]


async def test_my_rank_shows_when_i_am_off_the_page(room):
    *others, me = room.crowd(12)
    for other in others:
        await room.quick_match(other, me)

    board = await me.slash("leaderboard")

    assert len(ranked(board)) == 11
    assert "Your rank\n`12` **Guest11** ◂" in board.text
    assert ranked(await me.tap(board, "Next"))[1:] == [("12", "Guest11")]


async def test_no_server_sees_anothers_standings(room):
    await room.quick_match(room.ann, room.bo)
    there, _ = room.elsewhere(room.ann, room.bo)

    for command in ("leaderboard", "stats", "ledger", "history"):
        assert "Bo" not in (await there.slash(command)).text
    screen = await there.slash("rules")
    for answer in await there.press(screen, "match:1", "record:1", "step:1:1:0:in", "scores:1", "hand:1"):
        assert answer.text == "There is no such table here."


async def test_stats_give_the_record_streaks_and_meetings(room):
    ann, bo = room.ann, room.bo
    for winner, loser in ((ann, bo), (ann, bo), (ann, room.cy), (bo, ann)):
        await room.quick_match(winner, loser)

    stats = await bo.slash("stats", player=ann)

    assert "3 wins in 4 matches · +50 units" in stats.text
    assert "Lost the last match · longest winning streak 3" in stats.text
    assert "**Bo**: 2 won, 1 lost\n**Cy**: 1 won, 0 lost" in stats.text
    assert (await stats.files())["rating.png"].startswith(b"\x89PNG")
    assert "No finished match" in (await room.di.slash("stats")).text


async def test_partners_share_a_record_and_a_rating(room):
    await play_matches(room, room.people, 1, target=10)
    ((won,),) = room.rows("SELECT won FROM results WHERE seat = 0")

    stats = await room.ann.slash("stats")
    places = {name: place for place, name in ranked(await room.ann.slash("leaderboard"))}

    assert f"As partners\n**Cy**: {won} won, {1 - won} lost" in stats.text
    assert places["Ann"] == places["Cy"] == ("1" if won else "3")
    assert places["Bo"] == places["Di"] != places["Ann"]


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


async def account_of(person):
    ledger = await person.slash("ledger")
    return await person.choose(ledger, "account-menu", *ledger.options("account-menu"))


async def test_only_whoever_is_owed_settles_and_only_once(room):
    await room.quick_match(room.ann, room.bo)
    owed, owing = await account_of(room.ann), await account_of(room.bo)
    settle = owed.id_of("Mark as settled")
    assert "Mark as settled" not in owing.labels
    for answer in await room.bo.press(owing, settle, "settle:1:25"):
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
    assert "owes you 50 chips" in (await room.ann.slash("ledger")).text


async def test_a_chain_of_debts_is_squared_by_one_transfer(room):
    await room.quick_match(room.ann, room.bo)
    await room.quick_match(room.bo, room.cy)

    transfers = await room.di.tap(await room.di.slash("ledger"), "square")

    assert re.findall(r".*→.*", transfers.text) == ["**Cy** → **Ann**: 25 chips"]


@pytest.mark.parametrize("statement", ["UPDATE ledger SET chips = 0", "DELETE FROM ledger"])
async def test_entries_are_only_ever_added(room, statement):
    await room.quick_match(room.ann, room.bo)

    with pytest.raises(Exception, match="only ever added"):
        room.rows(statement)
