"""The leaderboard and statistics."""

import re

from tests.club import play_matches
from tests.room import DAY
from tests.standings.boards import figures, more, one_card_match, ranked, ratings


async def test_a_result_reaches_the_leaderboard_in_each_order(room):
    ann, bo, cy = room.ann, room.bo, room.cy
    assert "No finished match" in (await ann.slash("leaderboard")).said
    await room.quick_match(ann, bo)
    await room.quick_match(ann, cy)
    await room.quick_match(bo, cy)

    board = await more(bo)

    assert ranked(board) == [("1", "Ann"), ("2", "Bo"), ("3", "Cy")]
    assert ranked(await bo.tap(await bo.slash("leaderboard"), "All time")) == ranked(board)
    assert "Ann · 2 wins in 2 matches" in (await bo.slash("leaderboard", by="wins")).alts
    assert figures(await bo.choose(board, "0", "units"), r"\+?(\d+) units") == {"Ann": 50, "Bo": 0}
    assert ranked(await bo.slash("leaderboard", by="french")) == []
    assert ranked(await bo.slash("leaderboard", rules="switch")) == []


async def test_the_french_average_counts_only_five_round_matches_and_lowest_is_first(room):
    pair = (room.ann, room.bo)
    await play_matches(room, pair, 2, "french")
    await play_matches(room, pair, 1, "french", rounds=2)
    averages = room.rows("SELECT user_id, avg(total), min(total) FROM results WHERE match_id < 3 GROUP BY 1")

    board = await room.ann.slash("leaderboard", by="french")

    shown = [float(each) for each in re.findall(r"French average ([\d.]+)", board.alts)]
    assert shown == sorted(average for _, average, _ in averages)
    best = next(best for user_id, _, best in averages if user_id == room.ann.id)
    assert f"French total of {best}" in (await more(room.ann, "stats")).text


async def test_a_month_has_only_its_own_matches(room):
    await room.quick_match(room.ann, room.bo)
    await room.wait(40 * DAY)
    await room.quick_match(room.cy, room.di)

    for month in ("2026-01", "january", "January 2026"):
        assert ranked(await room.ann.slash("leaderboard", month=month)) == [("1", "Ann"), ("2", "Bo")]
    board = await more(room.ann)
    assert list(board.options("2").values()) == ["All time", "February 2026", "January 2026"]
    assert ranked(await room.ann.choose(board, "2", "2026-02")) == [("1", "Cy"), ("2", "Di")]
    assert "not a month" in (await room.ann.slash("leaderboard", month="soon")).said
    offered = await room.ann.actor.autocomplete(room.channel, "leaderboard", "month", "feb")
    assert [choice["value"] for choice in offered] == ["2026-02"]


async def test_no_server_sees_anothers_standings(room):
    await room.quick_match(room.ann, room.bo)
    there, _ = room.elsewhere(room.ann, room.bo)

    for command in ("leaderboard", "stats", "ledger", "history"):
        assert "Bo" not in (await there.slash(command)).text
    screen = await there.slash("rules")
    for answer in await there.press(screen, "match:1:0", "record:1", "step:1:1:0:in", "scores:1", "hand:1"):
        assert answer.text == "There is no such table here."


async def test_my_row_shows_when_i_am_off_the_page(room):
    *others, me = room.crowd(9)
    for other in others:
        await one_card_match(room, other, me)

    board = await more(me)

    assert len(ranked(board)) == 8 and ranked(board)[-1] == ("9", "You")
    assert ranked(await me.tap(board, "Next"))[1:] == [("9", "Guest8")]


async def test_the_menus_offer_only_what_this_server_has_played(room):
    await play_matches(room, (room.ann, room.bo), 1, "maumau")
    board = await more(room.ann)
    assert [*board.options("0")] == ["points", "rating", "wins"]
    assert [it for it in board.ids if it.startswith("board-menu") and it.endswith(":1")] == []

    await room.wait(65 * DAY)
    await room.quick_match(room.ann, room.bo)
    board = await more(room.ann)

    assert [*board.options("0")] == ["points", "rating", "wins", "units"]
    assert [*board.options("1")] == ["all", "eights", "maumau"]
    assert [*board.options("2")] == ["all", "2026-03", "2026-01"]
    assert "All time · rating" in (await room.ann.choose(board, "2", "all")).text
    assert (await room.ann.choose(board, "2", "2026-01")).text.startswith("### January 2026\n")
    assert "Nobody is on this board" in (await room.ann.slash("leaderboard", rules="switch")).text


async def test_a_name_that_cannot_be_drawn_is_a_number_that_the_text_explains(room):
    await one_card_match(room, room.ann, room.person("山田太郎"))

    assert "`#2`\xa0**山田太郎**" in (await room.ann.slash("leaderboard")).text


async def test_a_card_says_how_i_stand_against_its_player(room):
    ann, bo = room.ann, room.bo
    for winner, loser in ((ann, bo), (ann, bo), (ann, room.cy), (bo, ann)):
        await room.quick_match(winner, loser)

    card = await bo.slash("stats", player=ann)

    assert "3 wins in 4 matches · +50 units" in card.alts and "1st in January · 28 season points" in card.alts
    assert "3 wins in a row · the record" in card.alts and "You trail **Ann** 1–2." in card.text
    assert (await card.files())["card.png"].startswith(b"\x89PNG")
    assert "**Bo**: 2 won, 1 lost\n**Cy**: 1 won, 0 lost" in (await bo.tap(card, "More")).text
    assert "You lead **Bo** 2–1." in (await ann.slash("stats")).text
    assert "yet to face" in (await room.di.slash("stats", player=ann)).text
    assert "No finished match" in (await room.di.slash("stats")).text


async def test_partners_share_a_record_and_a_rating(room):
    await play_matches(room, room.people, 1, target=10)
    ((won,),) = room.rows("SELECT won FROM results WHERE seat = 0")

    assert f"As partners\n**Cy**: {won} won, {1 - won} lost" in (await more(room.ann, "stats")).text
    ours, theirs = (1016, 984) if won else (984, 1016)
    assert await ratings(room.ann) == {"Ann": ours, "Cy": ours, "Bo": theirs, "Di": theirs}
    sides = ["**Ann** & **Cy**", "**Bo** & **Di**"][:: 1 if won else -1]
    assert " beat ".join(sides) in (await room.ann.slash("history")).text


async def test_an_amount_is_units_everywhere_until_a_higher_stake_makes_it_chips(room):
    result = await room.quick_match(room.ann, room.bo)
    for shown in (result, *[await room.bo.slash(it) for it in ("ledger", "stats", "history")]):
        assert "25 units" in shown.said and "chip" not in shown.said.lower()

    await room.quick_match(room.ann, room.bo, stake=3)

    assert "You owe **Ann** 100 chips" in (await room.bo.slash("ledger")).text
    assert "−50 units" in (await room.bo.slash("stats")).alts
