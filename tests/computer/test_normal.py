from random import Random

import pytest

from bot.computer.normal import normal_move
from bot.rules import Hand
from bot.rules.cards import shuffled
from tests.computer.positions import late, seen
from tests.rules.positions import after, position, random_rules, rearranged


def move_in(hand):
    return normal_move(seen(hand))


@pytest.mark.parametrize("seed", range(40))
def test_it_ends_a_hand_under_any_rules_without_seeing_hidden_cards(seed):
    rng = Random(seed)
    rules, seats = random_rules(rng)
    hand = Hand.deal(rules, seats, 0, rules.in_pack(shuffled(rules.packs_for(seats), rng)), "seed")
    while not hand.outcome:
        move = move_in(hand)
        assert move in hand.legal
        if len(hand.moves) % 10 == 0:
            assert move_in(rearranged(hand, hand.turn, rng)) == move
        hand = hand.play(move)


def test_it_sheds_the_dearer_card_and_keeps_its_eight():
    assert move_in(position(["KH 2H 8S 4C 5D", "2C 3C 4S 6S 7S"], "9H")) == "KH"


def test_it_draws_by_choice_to_save_an_eight():
    assert move_in(position(["8S 2C 4C 5D KD", "JC 3C 4S 6S 7S"], "9H")) == "draw"


def test_it_sheds_an_eight_when_the_opponent_is_nearly_out():
    hand = position(["3H 8S 2H 4C 5D", "4H 3C 4S 6S 7S"], "9H")
    hand = hand._replace(held=(hand.held[0], hand.held[1][:1]), pile=(*hand.held[1][1:], hand.top))
    assert move_in(hand).card == "8S"


def test_it_goes_out_rather_than_draw():
    assert move_in(position(["8S", "2C"], "9H")) == "8S"


def test_it_returns_to_the_suit_that_the_opponent_drew_on():
    assert move_in(after(position(["5H 7H 7S 3D", "2C 3C 4D 7D"], "KH 5D"), "5H draw 5D 3D 7D")) == "7H"
    assert move_in(after(position(["5S 7H 7S 3D", "2C 3C 4D 7D"], "KS 5D"), "5S draw 5D 3D 7D")) == "7S"


def test_it_names_a_dead_suit_to_block_only_when_the_other_hand_is_dearer():
    assert move_in(late(["8S 2C 3D", "KC QD JH"], "9H")) == "8S:S"
    assert move_in(late(["8S KC QD JC", "2C 3D AH"], "9H")) != "8S:S"


def test_it_names_a_suit_that_its_partner_can_follow_when_the_partner_is_next():
    hand = late(["8S 2C 2H", "", "3H 4H 5H", "6H"], "9D")
    assert move_in(hand) == "8S:H"
