"""Standings that can be believed: what the default board counts, repeats, ties, filters and months."""

from itertools import permutations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.locales import Words
from bot.model.refusal import Refusal
from bot.model.standings.results import Finish, Result
from bot.rules import RuleSet
from bot.screens.standings.months import month_named
from bot.store.standings import counts
from tests.club import play_matches
from tests.room import DAY, HOUR
from tests.rules.positions import after
from tests.standings.boards import (
    NEWCOMER,
    assert_equal_to_a_rebuild,
    duel,
    expected,
    one_card_match,
    pictured_ratings,
    ranked,
    ratings,
)
from tests.steps import erase


async def test_one_card_matches_do_not_reach_the_default_board(room):
    for _ in range(12):
        await one_card_match(room, room.cy, room.di)
    board = await room.ann.slash("leaderboard")
    farmed = expected(*(("Cy", "Di", 0.5**earlier) for earlier in range(12)))
    assert "so this shows all games" in board.text
    assert ratings(board) == farmed
    assert "count all games" in (await room.cy.slash("stats")).text

    await play_matches(room, (room.ann, room.mod), 1, "party")
    result = await room.quick_match(room.ann, room.bo)

    board = await room.ann.slash("leaderboard")
    assert ratings(board) == pictured_ratings(result) == expected(("Ann", "Bo", 1))
    assert "all games" not in board.text
    stats = await room.ann.slash("stats")
    assert f"rating {ratings(board)['Ann']}? · rank 1" in stats.text
    assert "only full matches of standard Eights, Switch and French: 1" in stats.text
    assert ratings(await room.ann.choose(board, "1", "house")) == farmed
    assert len(ranked(await room.ann.choose(board, "1", "party"))) == 2
    assert len(ranked(await room.ann.choose(board, "1", "all"))) == 5


async def test_each_meeting_in_the_day_before_halves_a_match(room):
    ann, bo, cy = room.ann, room.bo, room.cy
    duels = []
    for wait, winner, loser, weight in (
        (0, ann, bo, 1),
        (20 * HOUR, bo, ann, 1 / 2),
        (0, ann, cy, 1),
        (HOUR, ann, bo, 1 / 4),
        (4 * HOUR, ann, bo, 1 / 4),
        (DAY + HOUR, bo, ann, 1),
    ):
        await room.wait(wait)
        await room.quick_match(winner, loser)
        duels.append((winner.name, loser.name, weight))

        assert ratings(await ann.slash("leaderboard")) == expected(*duels)
    await assert_equal_to_a_rebuild(room)


async def test_a_new_opponent_at_the_table_counts_in_full(room):
    """The same match is played a day apart in a second server, where it is no repeat."""
    here, there = (room.ann, room.bo, room.cy), room.elsewhere(room.ann, room.bo, room.cy)
    await one_card_match(room, *here[:2])
    await one_card_match(room, *here)
    await one_card_match(room, *there[:2])
    await room.wait(2 * DAY)
    await one_card_match(room, *there)

    repeated, full = [ratings(await people[0].slash("leaderboard")) for people in (here, there)]

    mu, sigma = duel(NEWCOMER, NEWCOMER)[0]
    before = 1000 + 20 * (mu - 3 * sigma)
    assert repeated["Cy"] == full["Cy"]
    assert repeated["Ann"] - before == pytest.approx((full["Ann"] - before) * (1 / 2 + 1) / 2, abs=1)


async def test_ratings_that_read_the_same_share_a_rank(room):
    """After so many repeats, one more moves a rating by far less than a point."""
    for pair, count in (((room.ann, room.bo), 11), ((room.cy, room.di), 12)):
        for _ in range(count):
            await one_card_match(room, *pair)

    board = await room.cy.slash("leaderboard")

    assert ratings(board)["Ann"] == ratings(board)["Cy"]
    assert ranked(board) == [("1", "Ann"), ("1", "Cy"), ("3", "Bo"), ("3", "Di")]
    assert "rank 3" in (await room.di.slash("stats")).text


async def test_a_shared_rank_goes_on_over_the_page(room):
    people = room.crowd(14)
    for winner, loser in zip(people[:7], people[7:], strict=True):
        await one_card_match(room, winner, loser)

    board = await room.mod.slash("leaderboard", by="wins")

    assert [rank for rank, _ in ranked(board)] == ["1"] * 7 + ["8"] * 3
    assert [rank for rank, _ in ranked(await room.mod.tap(board, "Next"))] == ["8"] * 4


async def test_an_empty_filter_says_what_is_empty(room):
    await room.quick_match(room.ann, room.bo)

    for options, filters in (
        ({"rules": "switch"}, "Standard Switch."),
        ({"month": "may 2025"}, "May 2025."),
        ({"by": "french"}, "By French average"),
    ):
        board = await room.ann.slash("leaderboard", **options)
        assert f"Nobody is ranked under this filter: {filters}" in board.text
        assert "No finished match" not in board.text
        assert "Post to channel" not in board.labels


async def test_a_month_is_typed_in_the_users_language(room):
    await room.quick_match(room.ann, room.bo)
    await room.wait(40 * DAY)

    for locale, typed, title in (("fr", "janv. 2026", "Janvier 2026"), ("ru", "в январе", "Январь 2026")):
        with room.in_locale(locale):
            board = await room.ann.slash("leaderboard", month=typed)
            offered = await room.ann.actor.autocomplete(room.channel, "leaderboard", "month", typed)
        assert title in board.text
        assert len(ranked(board)) == 2
        assert [(choice["name"], choice["value"]) for choice in offered] == [(title, "2026-01")]


@pytest.mark.parametrize(
    ("language", "month", "texts"),
    [
        ("en", "2026-02", ["Feb", "february 2026", "2026 feb", "Feb '26", "2/2026", "02/26", "2026-2", "2"]),
        ("en", "2025-12", ["in Dec", "DECEMBER", "12.2025", "décembre"]),
        ("en", "2025-09", ["Sept", "sep. 2025"]),
        ("en", "2026-03", ["this month", "mar"]),
        ("en", "", ["all", "All time"]),
        ("fr", "2026-02", ["fevrier", "févr. 2026", "le mois dernier", "en février", "February"]),
        ("fr", "2025-08", ["aout", "août 2025", "mois d’août"]),
        ("ru", "2025-05", ["май", "мая 2025 г.", "в мае 2025 года", "05.2025"]),
        ("ru", "2026-03", ["март", "в марте", "этот месяц"]),
        ("ru", "2026-02", ["фев", "февраля", "прошлый месяц"]),
    ],
)
def test_months_as_people_type_them(language, month, texts):
    assert {text: month_named(Words(language), text, "2026-03") for text in texts} == dict.fromkeys(
        texts, month
    )


@pytest.mark.parametrize(
    "text", ["soon", "jui", "2026", "13/2026", "0", "may june", "may 3", "1/2/2026", "٣", " "]
)
def test_what_names_no_one_month_is_refused(text):
    with pytest.raises(Refusal):
        month_named(Words("fr"), text, "2026-03")


def changes(rules, totals, before):
    """What one match with those totals does to each seat's rating."""
    best = min(totals)
    seats = [Finish(place + 1, "", total, total == best) for place, total in enumerate(totals)]
    match = Result(1, 1, 1, 0, False, False, False, False, RuleSet.named(rules), 0, seats, [])
    return [
        new.rating - old.rating
        for old, new in zip(before, after(match, before, [1] * len(seats)), strict=True)
    ]


CAREERS = st.builds(
    lambda mu, sigma: FIRST._replace(mu=mu, sigma=sigma), st.floats(0, 60), st.floats(0.5, 25 / 3)
)
TOTALS = st.lists(st.integers(0, 5), min_size=2, max_size=10)


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(TOTALS, CAREERS)
@example([0, 6, 6, 30, 35, 45], FIRST)
def test_among_equals_a_better_place_never_gains_less(totals, career):
    moved = changes("party", totals, [career] * len(totals))

    assert all(moved[a] >= moved[b] for a, b in permutations(range(len(totals)), 2) if totals[a] <= totals[b])


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(TOTALS, st.lists(CAREERS, min_size=10, max_size=10))
def test_a_winner_never_loses_and_the_last_never_gains(totals, careers):
    moved = changes("party", totals, careers[: len(totals)])

    assert all(change >= 0 for change, total in zip(moved, totals, strict=True) if total == min(totals))
    assert all(change <= 0 for change, total in zip(moved, totals, strict=True) if total == max(totals))


async def test_an_opponent_who_erases_themselves_after_each_loss_is_still_the_same_opponent(room):
    for _ in range(8):
        await one_card_match(room, room.ann, room.bo)
        await erase(room.bo)

    halved = expected(*(("Ann", f"Bo{earlier}", 0.5**earlier) for earlier in range(8)))
    assert ratings(await room.ann.slash("leaderboard")) == {"Ann": halved["Ann"]}
    assert halved["Ann"] < 1130
    await room.wait(31 * DAY)
    assert room.rows("SELECT * FROM marks") == []
    await assert_equal_to_a_rebuild(room)


async def test_nobody_is_said_to_have_no_matches_during_a_recount(room):
    await room.quick_match(room.ann, room.bo)
    room.bot.scheduler.disconnected()
    async with room.bot.database.writing() as sql:
        await counts.start_over(sql)

    assert "being counted again" in (await room.ann.slash("stats")).text
    assert "Table 1" in (await room.ann.slash("history", player=room.ann)).text


async def test_an_erased_opponent_takes_nothing_from_a_win_over_a_stranger(room):
    await one_card_match(room, room.ann, room.bo)
    await erase(room.bo)

    await one_card_match(room, room.ann, room.cy)

    in_full = expected(("Ann", "Bo", 1), ("Ann", "Cy", 1))
    assert ratings(await room.ann.slash("leaderboard"))["Ann"] == in_full["Ann"] == 1128
