"""The words that a plain match costs its players. `tests.bench.screens` also measures the heights."""

import re
from collections import defaultdict
from statistics import mean

import pytest

from tests.screens import standings
from tests.screens.plain_match import (
    MEAN_WORDS_OF_A_HAND,
    MOST_WORDS,
    MOST_WORDS_OF_STANDINGS,
    play_over_days,
    words,
)


@pytest.mark.parametrize("seed", [1, 2])
async def test_no_screen_is_over_its_budget_and_a_ping_leads_with_the_score(room, seed):
    counts, pings = defaultdict(list), []

    async def see(kind, shown, _):
        counts[kind].append(words(shown))
        all_have_looked = not room.rows("SELECT 1 FROM seats WHERE unopened")
        if kind == "ping" and "Your turn" in shown.text and "started" not in shown.text and all_have_looked:
            pings.append(shown.text)

    await play_over_days(room, seed, see)

    assert {kind: max(counts[kind]) for kind in MOST_WORDS if max(counts[kind]) > MOST_WORDS[kind]} == {}
    assert mean(counts["hand"]) <= MEAN_WORDS_OF_A_HAND
    assert len(pings) > 5
    assert [text for text in pings if not re.search(r"You \d+ · (Ann|Bo) \d+", text[:80])] == []


async def test_the_standings_of_seven_friends_are_within_their_words(room):
    counts = defaultdict(list)

    async def see(kind, shown, _):
        counts[kind].append(words(shown))

    await standings.show_them(room, standings.friends(room, 7, long_names=False), see)

    assert [kind for kind, most in MOST_WORDS_OF_STANDINGS.items() if max(counts[kind]) > most] == []
