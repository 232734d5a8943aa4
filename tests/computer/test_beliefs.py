from random import Random

import pytest

from bot.computer.beliefs import Reading
from bot.computer.masks import members
from bot.rules import RuleSet
from bot.rules.cards import PACK
from bot.rules.view import view
from tests.computer.positions import random_choice, random_hand, seen
from tests.rules.positions import after, cards, position


def named(mask):
    return [PACK[card % len(PACK)] for card in members(mask)]


def imagined(hand, deals=200):
    """What seat 0 imagines that seat 1 holds."""
    reading, rng = Reading(seen(hand)), Random(1)
    return [named(reading.deal(rng).held[1]) for _ in range(deals)]


@pytest.mark.parametrize("seed", range(20))
def test_a_deal_has_every_card_once_and_the_sizes_that_the_seat_sees(seed):
    rng = Random(seed)
    hand = random_choice(rng)
    deal = Reading(seen(hand)).deal(rng)
    hidden = [card for held in deal.held for card in named(held)] + [PACK[c % len(PACK)] for c in deal.stock]
    assert sorted(hidden + named(deal.pile)) == sorted(hand.deck)
    assert [held.bit_count() for held in deal.held] == [len(held) for held in hand.held]
    assert sorted(named(deal.held[hand.turn])) == sorted(hand.held[hand.turn])


def test_whoever_had_to_draw_holds_nothing_that_fitted():
    hand = position(["5H 9C 4D", "2C 3C 4S"], "KH 6S 7H 9H", "french")
    hand = after(hand, "5H draw draw 7H")
    held = {card for deal in imagined(hand) for card in deal}
    assert held == {card for card in PACK if card.suit != "H" and card.rank not in "58"} - {"9C", "4D"}


def test_whoever_chose_to_draw_may_be_saving_an_eight():
    hand = after(position(["5H 9C 4D", "2C 3C 4S"], "KH 6S 7H"), "5H draw draw 7H")
    held = {card for deal in imagined(hand) for card in deal}
    assert {card for card in held if card.suit == "H" or card.rank in "58"} == set(cards("8C 8D 8H 8S"))


def test_whoever_played_a_cheap_card_is_less_likely_to_hold_a_dear_one_that_fitted():
    hand = after(position(["5H 9C 4D 3H", "2H 3C 4S 6S"], "KH"), "5H 2H")
    held = [card for deal in imagined(hand, 1000) for card in deal]
    assert 0 < sum(map(held.count, cards("TH JH QH"))) < 0.7 * sum(map(held.count, cards("TS JS QS")))


def test_after_a_reshuffle_the_old_discards_are_not_in_a_hand_that_has_not_drawn():
    rules = RuleSet.named("eights", empty_stock="reshuffle")
    for hand in (hand for seed in range(20) for hand in random_hand(Random(seed), rules, 2)):
        if hand.reshuffles == 1 and hand.turn == 0 and hand.drawn:
            break
    assert {tuple(sorted(deal)) for deal in imagined(hand)} == {tuple(sorted(hand.held[1]))}


def test_only_the_seat_on_turn_can_choose():
    with pytest.raises(ValueError, match="seat on turn"):
        Reading(view(position(["5H", "2C"], "KH"), 1))
