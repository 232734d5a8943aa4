"""Standings that can be believed: one centred rating, repeats, ties and months."""

import re
from itertools import permutations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.locales import Words
from bot.model.refusal import Refusal
from bot.model.standings.ratings import Repeats, careers_after
from bot.model.standings.results import Career, Finish, Result
from bot.rules import RuleSet
from bot.screens.standings.months import month_named
from bot.store.standings import counts
from tests.bench.season import result
from tests.room import DAY, HOUR
from tests.standings.boards import (
    assert_equal_to_a_rebuild,
    expected,
    listed,
    more,
    one_card_match,
    pictured_ratings,
    ranked,
    ratings,
)
from tests.steps import erase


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

        assert await ratings(ann) == expected(*duels)
    await assert_equal_to_a_rebuild(room)


async def test_a_shared_rank_goes_on_over_the_page(room):
    people = room.crowd(12)
    for winner, loser in zip(people[:6], people[6:], strict=True):
        await one_card_match(room, winner, loser)

    board = await more(room.mod, by="wins")

    assert [rank for rank, _ in ranked(board)] == ["1"] * 6 + ["7"]
    assert [rank for rank, _ in ranked(await room.mod.tap(board, "Next"))] == ["7"] * 5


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
    "text", ["soon", "jui", "2026", "13/2026", "0", "may june", "a month ago", "may 3", "1/2/2026", "٣", " "]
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
        new.skill - old.skill
        for old, new in zip(before, careers_after(match, before, Repeats()), strict=True)
    ]


CAREERS = st.builds(lambda skill: Career(skill=skill), st.floats(400, 1600))
TOTALS = st.lists(st.integers(0, 5), min_size=2, max_size=10)


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(TOTALS, CAREERS)
@example([0, 6, 6, 30, 35, 45], Career())
def test_among_equals_a_better_place_never_gains_less(totals, career):
    moved = changes("party", totals, [career] * len(totals))

    assert all(moved[a] >= moved[b] for a, b in permutations(range(len(totals)), 2) if totals[a] <= totals[b])


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(TOTALS, st.lists(CAREERS, min_size=10, max_size=10))
def test_a_winner_never_loses_the_last_never_gains_and_the_mean_stays(totals, careers):
    moved = changes("party", totals, careers[: len(totals)])

    assert all(change >= 0 for change, total in zip(moved, totals, strict=True) if total == min(totals))
    assert all(change <= 0 for change, total in zip(moved, totals, strict=True) if total == max(totals))
    assert sum(moved) == pytest.approx(0, abs=1e-9)


async def test_an_opponent_who_erases_themselves_after_each_loss_is_still_the_same_opponent(room):
    for _ in range(8):
        await one_card_match(room, room.ann, room.bo)
        await erase(room.bo)

    halved = expected(*(("Ann", f"Bo{earlier}", 0.5**earlier / 4) for earlier in range(8)))
    assert await ratings(room.ann) == {"Ann": halved["Ann"]}
    assert halved["Ann"] < 1010
    await room.wait(31 * DAY)
    assert room.rows("SELECT * FROM marks") == []
    await assert_equal_to_a_rebuild(room)


async def test_nobody_is_said_to_have_no_matches_during_a_recount(room):
    await room.quick_match(room.ann, room.bo)
    room.bot.scheduler.disconnected()
    async with room.bot.database.writing() as sql:
        await counts.start_over(sql)

    assert "being counted again" in (await room.ann.slash("stats")).said
    assert listed(await room.ann.slash("history", player=room.ann)) == [1]


async def test_an_erased_opponent_takes_nothing_from_a_win_over_a_stranger(room):
    await one_card_match(room, room.ann, room.bo)
    await erase(room.bo)

    await one_card_match(room, room.ann, room.cy)

    in_full = expected(("Ann", "Bo", 1 / 4), ("Ann", "Cy", 1 / 4))
    assert (await ratings(room.ann))["Ann"] == in_full["Ann"] == 1008


async def test_every_result_the_board_and_the_card_show_the_same_rating(room):
    ann, bo, cy = room.ann, room.bo, room.cy
    await room.quick_match(ann, bo)
    await one_card_match(room, cy, ann)
    second, third = room.table, await room.quick_match(ann, room.di)

    duels = ("Ann", "Bo", 1), ("Cy", "Ann", 1 / 4), ("Ann", "Di", 1)
    assert pictured_ratings(second).items() < expected(*duels[:2]).items()
    assert pictured_ratings(third).items() < (await ratings(bo)).items() == expected(*duels).items()
    assert f"rating {expected(*duels)['Ann']}?" in (await bo.slash("stats", player=ann)).alts
    assert await ratings(bo, rules="eights") == await ratings(bo, rules="standard") == expected(*duels[::2])
    assert await ratings(bo, rules="house") == expected(duels[1])


async def test_a_provisional_rating_is_below_every_other(room):
    for winner, loser in [(room.ann, room.bo)] * 3 + [(room.bo, room.ann)] * 2:
        await one_card_match(room, winner, loser)
    await room.quick_match(room.cy, room.di)

    board = await room.cy.slash("leaderboard", by="rating")

    assert [name for _, name in ranked(board)] == ["Ann", "Bo", "Cy", "Di"]
    assert re.findall(r"rating (\d+\??)", board.alts) == ["1006", "994", "1016?", "984?"]


def test_a_new_opponent_at_the_table_counts_in_full():
    repeats = Repeats()
    repeats.add(result(0, [1, 2]))

    moved = careers_after(result(1, [1, 2, 3]), [Career()] * 3, repeats)

    assert [career.change for career in moved] == [(8 + 16) / 2, (16 - 8) / 2, -16]
