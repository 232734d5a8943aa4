"""A season each month: its rule, its board and its title."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bench.season import ours, record_of
from tests.evening.evening import Evening
from tests.room import DAY
from tests.standings.boards import assert_equal_to_a_rebuild, one_card_match, points, ranked
from tests.standings.test_moderation import opened
from tests.steps import erase

MATCH = st.lists(st.integers(1, 4), min_size=2, max_size=4, unique=True)


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.lists(MATCH, max_size=25), MATCH, st.integers(0, 25))
def test_one_more_match_at_any_moment_costs_nobody_points_and_earns_its_winner_some(matches, extra, at):
    without, with_it = ours(matches), ours([*matches[:at], extra, *matches[at:]])

    assert all(with_it[player] >= had for player, had in without.items())
    assert with_it[extra[0]] > without.get(extra[0], 0)


def test_wins_over_one_friend_soon_earn_little():
    assert [ours([[1, 2]] * wins)[1] for wins in (1, 2, 3, 4, 5, 6, 20)] == [10, 18, 24, 28, 30, 31, 45]
    assert ours([[1, friend] for friend in range(2, 7)])[1] == 50


def test_a_win_over_several_counts_as_one_over_whoever_is_worth_most():
    assert ours([[1, 2], [1, 2, 3, 4], [1, 2, 3, 4], [1, 2, 3, 4]]) == {1: 38, 2: 0, 3: 0, 4: 0}


def test_ten_wins_in_thirteen_finish_ahead_of_eight_in_thirty():
    rng = Random(1)
    months = [[ours(record_of(rng, 1, *record))[1] for record in ((10, 13), (8, 30))] for _ in range(100)]

    assert sum(sharp > keen for sharp, keen in months) >= 95


async def test_the_leaderboard_opens_on_the_season_and_a_result_says_what_it_earned(room):
    first = await room.quick_match(room.ann, room.bo)
    second = await room.quick_match(room.ann, room.bo)
    await one_card_match(room, room.bo, room.ann)

    board = await room.bo.slash("leaderboard")

    assert ["season +10" in first.alts, "season +8" in second.alts, "season +1" in room.table.alts] == [
        True
    ] * 3
    assert board.text.startswith("### January · 31 days left")
    assert board.alts.splitlines() == [
        "1. Ann · 18 season points · won 2 of last 3",
        "2. Bo · 1 season point · won 1 of last 3",
        "Wins over each friend: 10, 8, 6, 4, 2, then 1",
    ]


async def test_one_line_says_what_each_player_can_reach_and_it_comes_true(room):
    ann, bo, cy, di = room.people
    for winner, loser in ((ann, bo), (ann, cy), (ann, di), (bo, di), (bo, cy), (cy, di), (cy, di)):
        await room.quick_match(winner, loser)

    async def line(person):
        return (await person.slash("leaderboard")).text.splitlines()[-1]

    assert [await line(it) for it in (*room.people, room.mod)] == [
        "You lead by 10.",
        "Beat **Ann** to try for 1st.",
        "Beat **Bo** to try for 2nd.",
        "The next place is 18 ahead.",
        "A win can put you 4th.",
    ]
    await room.quick_match(bo, ann)
    assert [await line(ann), await line(bo)] == ["You share the lead."] * 2


async def test_arrows_show_the_places_gained_in_three_days(room):
    await room.quick_match(room.ann, room.bo)
    await room.wait(4 * DAY)
    for loser in (room.ann, room.cy):
        await room.quick_match(room.bo, loser)

    lines = (await room.di.slash("leaderboard")).alts.splitlines()

    assert [line.split(" · ")[3:] for line in lines[:3]] == [["+1 in 3 days"], ["−1 in 3 days"], []]
    await room.wait(4 * DAY)
    assert "days" not in (await room.di.slash("leaderboard")).alts


async def test_a_new_month_starts_from_nothing_under_the_last_podium_and_the_title_stays(room):
    await room.quick_match(room.ann, room.bo)
    assert "Champion" not in (await room.ann.slash("stats")).alts
    await room.wait(32 * DAY)

    board = await room.bo.slash("leaderboard")
    assert "February · 27 days left\nNobody has scored yet.\nThe podium of January:" in board.text
    assert ranked(board) == [("1", "Ann")]

    await room.quick_match(room.ann, room.bo)
    assert await points(room.bo) == await points(room.bo, month="January") == {"Ann": 10, "Bo": 0}
    await room.wait(400 * DAY)
    assert "Champion of February 2026 +1" in (await room.bo.slash("stats", player=room.ann)).alts
    assert "Champion" not in (await room.bo.slash("stats")).alts


@pytest.mark.parametrize("how", ["voided", "erased", "hidden"])
async def test_the_title_and_the_records_pass_on(room, how):
    ann, bo, cy, mod = room.ann, room.bo, room.cy, room.mod
    for winner, loser in ((ann, cy), (ann, cy), (bo, cy)):
        await room.quick_match(winner, loser)
    await room.wait(32 * DAY)
    assert "Shutout, 0–150 · **Ann**" in (await cy.tap(await cy.slash("leaderboard"), "Records")).text

    if how == "voided":
        for match_id in (1, 2):
            await mod.tap(await mod.tap(await opened(mod, match_id), "Void match"), "Void match")
    elif how == "erased":
        await erase(ann)
    else:
        await mod.tap(
            await mod.tap(await mod.tap(await mod.slash("stats", player=ann), "More"), "Moderate"), "Hide"
        )

    records = await cy.tap(await cy.slash("leaderboard"), "Records")
    assert (
        "Shutout, 0–150 · **Bo**" in records.text
        and "Ann" not in records.text
        and "Former" not in records.text
    )
    assert await points(cy, month="January") == {"Bo": 10, "Cy": 0}
    assert "Champion of January 2026" in (await bo.slash("stats")).alts
    assert "Champion" not in (await bo.slash("stats", player=ann)).said
    await assert_equal_to_a_rebuild(room)


async def test_voiding_a_win_gives_the_next_over_that_friend_its_full_worth(room):
    for _ in range(2):
        await room.quick_match(room.ann, room.bo)

    await room.mod.tap(await room.mod.tap(await opened(room.mod, 1), "Void match"), "Void match")

    assert await points(room.bo) == {"Ann": 10, "Bo": 0}


async def test_a_friend_who_erases_themselves_after_each_loss_is_still_the_same_friend_that_day(room):
    for _ in range(3):
        await room.quick_match(room.ann, room.bo)
        await erase(room.bo)

    assert await points(room.ann) == {"Ann": 10 + 8 + 6}


async def test_a_hand_at_an_evening_earns_one_whatever_the_game(room):
    await (await Evening.started(room, room.ann, room.bo, room.cy)).play()

    assert sorted((await points(room.ann)).values()) == [0, 0, 1]


async def test_nobody_is_crowned_without_a_win(room):
    await room.mod.choose(await room.mod.slash("setup"), "setup-podium", room.channel)
    await room.quick_match(room.ann, room.bo)
    await erase(room.ann)

    await room.wait(32 * DAY)

    assert not any("👑" in shown.text for shown in room.public())
    assert ranked(await room.bo.slash("leaderboard")) == []
