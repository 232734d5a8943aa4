"""Each house rule, and its corners."""

import pytest

from bot.rules import IllegalMove, RuleSet, UnworkableRules
from bot.rules.cards import reshuffled
from bot.rules.events import Outcome
from bot.rules.ruleset import MAX_RESHUFFLES
from bot.rules.scoring import score
from tests.rules.positions import after, cards, position

THREE = ["2H QH AH", "2S 5H 9C", "2D 6H 7C"]
ACTIONS = {"twos": "draw", "queens_skip": True, "aces_reverse": True}


def counts(hand):
    return [len(held) for held in hand.held]


@pytest.mark.parametrize(
    ("drawing", "fitting", "after_three"),
    [("free", ("2H", "draw"), 0), ("until-fit", ("2H",), 0), ("three", ("2H",), 1)],
)
def test_drawing(drawing, fitting, after_three):
    assert position(["2H 3C", "4H 5H"], "9H", drawing=drawing).legal == fitting
    assert (
        after(position(["2C 3C", "4H 5H"], "9H 4C 5C 6C", drawing=drawing), "draw draw draw").turn
        == after_three
    )


def test_after_drawing_one_only_that_card_or_a_pass_is_left():
    hand = position(["2H 3C", "4H 5H"], "9H 6H", drawing="one")
    with pytest.raises(IllegalMove):
        after(hand, "pass")

    assert after(hand, "draw").legal == ("6H", "pass")
    assert after(hand, "draw pass").turn == 1


def test_a_two_makes_the_next_player_draw_two_and_miss_the_turn():
    hand = after(position(THREE, "9H", twos="draw"), "2H")

    assert (counts(hand), hand.turn) == ([2, 5, 3], 2)


def test_stacked_twos_fall_on_whoever_draws():
    hand = after(position(THREE, "9H", twos="stack"), "2H")
    assert hand.legal == ("2S", "draw")

    hand = after(hand, "2S draw")

    assert (counts(hand), hand.turn, hand.penalty) == ([2, 2, 7], 0, 0)


def test_a_penalty_larger_than_the_stock_takes_what_there_is():
    hand = after(position(THREE, "9H", stock=3, twos="stack"), "2H 2S draw")

    assert (counts(hand), hand.stock, hand.penalty) == ([2, 2, 6], (), 0)


@pytest.mark.parametrize(("seats", "card", "turn"), [(3, "QH", 2), (2, "QH", 0), (3, "AH", 2), (2, "AH", 1)])
def test_a_queen_skips_and_an_ace_reverses(seats, card, turn):
    assert after(position(THREE[:seats], "9H", **ACTIONS), card).turn == turn


@pytest.mark.parametrize("starter", ["2C", "QC", "AC"])
def test_an_action_card_does_nothing_as_the_starter(starter):
    hand = position(THREE, starter, **ACTIONS)

    assert (counts(hand), hand.turn, hand.direction, hand.penalty) == ([3, 3, 3], 0, 1, 0)


def test_a_two_that_ends_the_hand_costs_nobody_a_card():
    assert after(position(["2H", "5C"], "9H", **ACTIONS), "2H").outcome == ("out", (0, 5))


def test_a_partners_last_card_acts_and_a_partner_who_is_out_is_passed_over():
    four = ["3H QH", "4H AH", "5H 9C", "6H 7C"]
    hand = after(position(four, "9H", **ACTIONS), "3H 4H 5H 6H QH")
    assert (hand.turn, hand.outcome) == (2, None)

    hand = after(position(["3H 2H", "4H AH", "5H 9C", "6H 7C"], "9H", aces_reverse=True), "3H 4H 5H 6H 2H AH")
    assert hand.turn == 3


def test_an_empty_stock_plays_on_ends_the_hand_or_is_reshuffled():
    def emptied(empty_stock):
        return after(position(["2H 3C 4C", "4H 5H 6H"], "9H 7H", stock=1, empty_stock=empty_stock), "draw 2H")

    assert emptied("play-on").legal == ("4H", "5H", "6H")
    assert emptied("end").outcome.ending == "stock"
    assert after(emptied("reshuffle"), "draw").held[1][-1] == "9H"


def test_a_hand_stops_being_reshuffled_so_that_it_ends():
    hand = after(position(["2H 3C", "4D 5D"], "9H", stock=1, empty_stock="reshuffle"), "draw")

    assert after(hand, "2H").legal == ("draw",)
    assert after(hand._replace(reshuffles=MAX_RESHUFFLES), "2H").outcome.ending == "blocked"


def test_a_seed_gives_one_order_for_good():
    pile = tuple(cards("AC 2C 3C 4C 5C 6C"))

    assert " ".join(reshuffled(pile, "seed", 1)) == "3C 2C 6C 5C AC 4C"
    assert len({reshuffled(pile, seed, count) for seed in ("seed", "other") for count in (1, 2)}) == 4


def test_four_each_for_themselves_settle_pair_by_pair():
    result = score(RuleSet.named("eights", partners=False), 4, [Outcome("out", (0, 25, 104, 34))])

    assert result.payments == ((1, 0, 3), (2, 0, 10), (2, 1, 7), (2, 3, 7), (3, 0, 3))


def test_party_takes_a_second_pack_from_six_players():
    assert [RuleSet.named("party").packs_for(seats) for seats in (5, 6, 10)] == [1, 2, 2]


@pytest.mark.parametrize(
    ("seats", "options"), [(8, {"partners": False}), (11, {"packs": 2}), (4, {"cards": 11}), (1, {})]
)
def test_what_cannot_be_dealt_is_refused(seats, options):
    with pytest.raises(UnworkableRules):
        RuleSet.named("eights", **options).check(seats)
