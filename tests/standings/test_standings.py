"""The leaderboard and statistics."""

import re

from tests.club import play_matches
from tests.room import DAY
from tests.standings.boards import ranked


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
    for answer in await there.press(screen, "match:1:0", "record:1", "step:1:1:0:in", "scores:1", "hand:1"):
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
