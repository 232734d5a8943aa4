"""A row of buttons does not wrap at 360 px, whichever cards were dealt."""

from itertools import combinations_with_replacement

import pytest

from bot.locales import LANGUAGES, Words
from bot.rules.cards import PACK
from bot.screens.layout import ACROSS, fit
from bot.screens.naming import card_label
from tests.locales.catalogue import renderings
from tests.locales.test_messages import matching
from tests.locales.widths import ROW, row_width, wrapped_rows
from tests.rules.positions import stacked

every_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize(
    ("label", "in_chromium"),
    [("10♣︎", 54.0), ("Д♦︎", 48.4), ("Piocher", 74.5), ("Hand 2 →", 89.2), ("👍", 41.4)],
)
def test_a_button_is_measured_as_chromium_draws_it(label, in_chromium):
    assert row_width([label]) == pytest.approx(in_chromium, abs=0.2)


@every_language
def test_no_cards_are_put_in_a_row_that_is_too_wide_with_any_button(language):
    ranks = [card_label(Words(language), card) for card in PACK if card.suit == "S"]
    others = {text for key in matching("button-.*") for text in renderings(language, key)}
    rows = [
        (*cards, last)
        for count in range(ACROSS)
        for cards in combinations_with_replacement(ranks, count)
        for last in (*ranks, *others)
    ]
    together = [row for row in rows if row[1:] and fit([{"label": label} for label in row])]

    assert len(together) > 1000
    assert [row for row in together if row_width(row) > ROW] == []


async def test_draw_goes_below_three_cards_where_it_is_a_long_word(room):
    deck = stacked(["TC TH JS 2D 3D 4D 5D", "KC KD KH 2C 3C 4C 5C"], "TS")
    with room.in_locale("fr"):
        await room.start(room.ann, room.bo, decks=[deck])
        hand = await room.ann.look()

    assert hand.labels[:4] == ["10♣", "10♥", "V♠", "Piocher"]
    assert wrapped_rows(room, users_text="*") == set()


@pytest.mark.parametrize("drawn", [0, 7])
async def test_four_tens_in_a_plan_do_not_share_a_row(room, drawn):
    deck = stacked(["TC TD TH TS 2S 3D 4D", "KC KD KH 2C 3C 4C 6S"], "9S 5C 6C 7C 5D 6D 7D 5H")
    await room.start(room.ann, room.bo, decks=[deck])
    await room.ann.play(*["draw"] * drawn, "2S")
    plan = await room.ann.tap(room.ann.hand, "Plan ahead")

    assert plan.labels[:4] == ["10♣", "10♦", "10♥", "10♠"]
    assert len(plan.labels) == 6 + drawn + 2
    assert wrapped_rows(room, users_text="*") == set()
