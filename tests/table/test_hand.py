"""A hand that can be played from after days away."""

import pytest

from bot.rules.cards import PACK
from tests.room import DAY, HOUR, MINUTE
from tests.rules.positions import stacked
from tests.steps import erase

WILDS = stacked(["8S 5H 5D KC QC JC TC", "2D 3D 4D 6D 7D 9D AS"], "5C 2S 3S 4H")
SHORT = stacked(["5H 8S", "6H KD"], "5C")
TWOS = stacked(["2H 9C 9D", "2S 4C 4D"], "5H")


async def test_a_hand_gives_my_cards_in_text_with_the_score_and_the_target(room):
    await room.start(room.ann, room.bo, decks=[WILDS])

    assert " ".join(room.ann.hand.cards) == "10♣ J♣ Q♣ K♣ 5♦ 5♥ 8♠"
    assert " ".join(room.bo.hand.cards) == "2♦ 3♦ 4♦ 6♦ 7♦ 9♦ A♠"
    assert "**You** 0 · **Bo** 0 · 100 loses" in room.ann.hand.text
    assert "**You** 0 · **Ann** 0 · 100 loses" in room.bo.hand.text
    assert "minutes" not in room.bo.hand.text


async def test_cards_seen_lists_the_cards_gone_and_every_turn(room):
    ann, bo = room.ann, room.bo
    await room.start(ann, bo, decks=[WILDS])
    assert (await ann.tap(ann.hand, "Cards seen")).text.endswith("\n`♠` 12 unseen\n-# stock 37")
    await ann.play("8S", "8S:H")
    await bo.play("draw-until", "4H")
    await ann.play("5H")
    await bo.play("draw")

    assert (await ann.tap(ann.hand, "Cards seen")).text.splitlines() == [
        "### Cards seen",
        "`♣` 8 unseen · `5♣`",
        "`♦` 12 unseen",
        "`♥` 11 unseen · `4♥ 5♥`",
        "`♠` 12 unseen · `8♠`",
        "-# stock 33",
        "> **Ann** played `8♠` and named `♥` hearts",
        "> **Bo** drew 3, played `4♥`",
        "> **Ann** played `5♥`",
        "> **Bo** drew 1",
    ]
    assert " ".join(ann.hand.cards) == "10♣ J♣ Q♣ K♣ 5♦"
    (onlookers,) = await room.cy.press(room.table, "played:1:1")
    assert "`♣` 12 unseen · `5♣`" in onlookers.text


async def test_cards_seen_tells_passes_and_a_wild_starter_put_back(room):
    deck = stacked(["AC 2C 3C 4C 6C", "AD 2D 3D 4D 6D"], "8H 5H 9S TS JS")
    await room.start(room.ann, room.bo, decks=[deck], rules="french")
    await room.ann.play("draw-until")

    played = await room.bo.tap(room.bo.hand, "Cards seen")

    assert "`♥` 12 unseen · `5♥`" in played.text and "**Ann** drew 3, passed" in played.text
    assert "put back in the stock: `8♥`" in played.text


async def test_cards_seen_on_a_hand_that_has_ended_is_still_that_hands(room):
    ann, bo = room.ann, room.bo
    await room.start(ann, bo, decks=[SHORT], settings={"cards": "2"})
    await ann.play("5H")
    await bo.play("6H")
    await ann.play("8S")

    ended, undealt = await bo.press(room.table, "played:1:1", "played:1:9")

    assert "· `5♥ 6♥`" in ended.text
    assert undealt.moves


async def test_a_hand_that_ends_before_an_earlier_one_is_told_and_counts_at_once(room):
    ann, bo = room.ann, room.bo
    first = stacked(["5D 5S", "2S 3S"], "5C 2D")
    table = await room.start(bo, ann, decks=[first, SHORT], at_once=2, settings={"cards": "2"})
    await ann.play("5H")
    await bo.play("5D", "6H")
    await ann.play("draw", "2D", "8S")
    await room.wait(MINUTE)
    await bo.look()

    assert "You get **10** penalty points\n## `K♦`\n### Your turn\n**You** 10 · **Ann** 0" in bo.hand.text
    assert "🎉 You went out with `8♠`\n**Bo** gets **10** penalty points" in ann.hand.text
    assert "**Bo** 10 · **Ann** 0 · 100 loses\n**Ann** won a hand.\n" in table.text
    assert "Bo to play · 1 card · 10 penalty points\nAnn · 2 cards · 0 penalty points" in table.alts
    scores = await bo.tap(await bo.tap(bo.hand, "Options"), "Scores")
    assert "Hand 2: **Bo** +10\n-# Penalty points in all\n**Ann** 0 · **Bo** 10" in scores.text
    assert (await bo.choose(scores, scores.ids[0], "2")).text.splitlines()[-4:] == [
        "> **Bo** played `6♥`",
        "> **Ann** played `8♠`, went out",
        "**Hand 2:** **Ann** went out.",
        "**Bo** `K♦` = 10",
    ]


async def test_the_suits_go_when_the_turn_is_played_by_the_stand_in(room):
    await room.start(room.ann, room.bo, decks=[WILDS], pace="live")
    assert "Name a suit" in (await room.ann.play("8S")).text

    await room.wait(MINUTE + 1)

    assert room.moves != [""]
    assert "Name a suit" not in room.ann.hand.text


async def test_the_suits_go_before_they_can_no_longer_be_taken_away(room):
    await room.start(room.ann, room.bo, decks=[WILDS])
    await room.ann.play("8S")
    await room.wait(10 * MINUTE)
    await room.ann.tap(room.ann.hand, "Back")
    await room.ann.play("8S")

    await room.wait(14 * MINUTE)
    assert "8S:H" in room.ann.hand.moves
    await room.wait(DAY / 2)
    assert "8S" in room.ann.hand.moves


async def test_the_suits_stay_through_a_move_in_another_hand_but_not_beside_a_newer_hand(room):
    ann, bo = room.ann, room.bo
    await room.start(ann, bo, decks=[WILDS, WILDS], at_once=2)
    picker = await ann.play("8S")

    await bo.play("5D")
    assert "8S:H" in picker.moves
    await ann.look()
    assert "Name a suit" not in picker.text


async def test_prompts_and_hints_name_only_what_has_a_button(room):
    ann, bo = room.ann, room.bo
    await room.start(
        ann, bo, decks=[TWOS], settings={"cards": "3", "2": "draw2", "stacking": "True", "Q": "skip"}
    )
    assert "Match suit or rank; eights are wild." in ann.hand.text
    assert "`2` next draws 2" in ann.hand.text and "queen" not in ann.hand.text
    await ann.play("2H")
    assert "Play a two to pass it on, or take 2 cards." in bo.hand.text
    await bo.play("2S")

    assert "Take 4" in ann.hand.labels
    assert "no two to pass it on, so take 4 cards" in ann.hand.text
    assert "Play a two" not in ann.hand.text


@pytest.mark.parametrize(
    ("locale", "take"), [("en-US", "Take 2"), ("fr", "Prendre 2"), ("ru", "Взять 2 карты")]
)
async def test_a_hint_calls_a_penalty_what_its_button_does(room, locale, take):
    lobby = await room.lobby(
        room.ann, computer="normal", settings={"cards": "3", "2": "draw2", "stacking": "True"}
    )
    room.stack(2, stacked(["9H 9C 9D", "2H 4C 4D"], "5H"))
    with room.in_locale(locale):
        await room.ann.tap(lobby, "start")
        await room.ann.play("9H")
        await room.wait(10)
        hinted = await room.ann.tap(room.ann.hand, "hint")

    assert take in hinted.labels
    assert f"💡 **{take}**" in hinted.text


async def test_the_fullest_hand_keeps_within_discords_limits(room):
    fitting = [card for card in PACK if card.suit == "H" or card.rank in "8K"]
    short = stacked(["5H", "2C"], "4H", packs=2)
    full = stacked(["AC", "AD"], " ".join(["KH", *fitting]), packs=2)
    settings = {"packs": "2", "cards": "1"}
    await room.start(room.ann, decks=[short, PACK * 2, full], computer="easy", at_once=5, settings=settings)
    assert "You went out with `5♥`" in (await room.ann.play("5H")).text
    await room.wait(10)

    await room.ann.play(*["draw"] * len(fitting))

    assert set(room.ann.hand.moves) == {*fitting, "draw"}
    assert {"Hint", "Cards seen", "Options"} <= set(room.ann.hand.labels)


async def test_an_erased_players_open_hand_is_withdrawn_and_its_suits_never_give_way_to_cards(room):
    deck = stacked(["8S 5H 5D KC QC JC TC", "2D 3D 4D 6D 7D 9D AC"], "5C")
    await room.start(room.ann, room.bo, decks=[deck])
    hand = await room.ann.play("8S")

    await erase(room.ann)
    await room.wait(HOUR)

    assert "You have been erased" in hand.text
    assert hand.ids == []
