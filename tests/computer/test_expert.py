from random import Random

import pytest

from bot.computer.choice import Choice, Why
from bot.computer.expert import expert_choice
from bot.computer.reasons import Explanation, Motive
from bot.rules import RuleSet
from bot.rules.cards import PACK
from tests.computer.positions import late, random_choice, seen
from tests.rules.positions import position, random_rules, rearranged

TABLES = [
    *((RuleSet.named(name), seats) for name, seats in [("eights", 2), ("switch", 3), ("eights", 4)]),
    *((RuleSet.named(name), seats) for name, seats in [("french", 7), ("party", 2), ("party", 10)]),
    *(random_rules(Random(seed)) for seed in range(18)),
]


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_its_choice_is_legal_and_rearranging_the_hidden_cards_never_changes_it(seed):
    rng = Random(seed)
    hand = random_choice(rng, *TABLES[seed])
    choice = expert_choice(seen(hand), seed)
    assert choice.move in hand.legal
    assert expert_choice(seen(rearranged(hand, hand.turn, rng)), seed) == choice
    if choice.why in (Why.COMPARED, Why.CHANCES):
        assert choice.runner_up in set(hand.legal) - {choice.move}
        assert choice.explanation or choice.number >= 1


def test_it_does_not_search_what_is_no_choice():
    assert expert_choice(seen(position(["2C 3C", "4C 5C"], "9H")), 1) == Choice("draw", Why.ONLY_MOVE)
    assert expert_choice(seen(position(["8S", "4C"], "9H")), 1) == Choice("8S", Why.GOES_OUT)


def test_it_names_a_dead_suit_to_block_and_knows_the_result():
    assert expert_choice(seen(late(["8S 2C 3D", "KC KD KH"], "9H")), 1) == Choice("8S:S", Why.SOLVED, 25)


def test_it_sheds_its_eight_before_the_opponent_goes_out():
    assert expert_choice(seen(late(["8S 2H 4C 5D KD", "8H"], "9H", stock="8C")), 1).move.card == "8S"


def test_it_gives_up_points_that_would_cost_the_match_unless_it_plays_for_points():
    hand = late(["5C 3D 8C", "5S AC KC"], "QH")
    assert expert_choice(seen(hand), 1) == Choice("8C:D", Why.SOLVED, 11)
    assert expert_choice(seen(hand, totals=(95, 80)), 1) == Choice("8C:C", Why.SOLVED, -2)
    assert expert_choice(seen(hand, totals=(95, 80)), 1, for_points=True) == Choice("8C:D", Why.SOLVED, 11)


def test_it_names_a_dead_suit_to_make_the_opponent_draw_the_stock():
    choice = expert_choice(seen(late(["8S 2S 3S", "KC QD"], "9H", stock="KD KH QC QH JC JD")), 1)
    assert (choice.move, choice.explanation.motive) == ("8S:S", Motive.CANNOT_FOLLOW)


def test_it_plays_for_its_side():
    # A block would leave seat 0 with the fewest points, and its side with the most.
    held = ["8S AD", "KD", "KH QH JH TH QD JD", "TD"]
    assert expert_choice(seen(late(held, "9C", partners=False, rounds=1)), 1).move in ("8S:C", "8S:S")
    assert expert_choice(seen(late(held, "9C", rounds=1)), 1).move in ("8S:D", "8S:H")


def best_margin(hand):
    """Seat 0's gain with best play, by trying everything on the real engine."""
    if hand.outcome:
        return hand.outcome.points[1] - hand.outcome.points[0]
    return (min if hand.turn else max)(best_margin(hand.play(move)) for move in hand.legal)


@pytest.mark.parametrize("options", [{}, {"twos": "stack", "queens_skip": True, "aces_reverse": True}])
def test_a_solved_ending_agrees_with_trying_everything(options):
    rng, solved = Random(1), 0
    while solved < 25:
        top, *dealt = rng.sample([card for card in PACK if card.rank in "A258QK"], 10)
        if top.rank == "8":
            continue
        # In a match of one hand the better margin is always the better result.
        hand = late([" ".join(dealt[:5]), " ".join(dealt[5:])], top, rounds=1, **options)
        if len(hand.legal) > 1:
            choice = expert_choice(seen(hand), 1)
            assert choice.why is Why.SOLVED
            assert choice.number == best_margin(hand) == best_margin(hand.play(choice.move))
            solved += 1


def test_an_ending_too_long_to_solve_is_played_out():
    dealt = Random(3).sample([card for card in PACK if card != "9H"], 44)
    hand = late([" ".join(dealt[:22]), " ".join(dealt[22:])], "9H")
    choice = expert_choice(seen(hand), 1)
    assert choice.move in hand.legal
    assert choice.why is not Why.SOLVED


def test_a_hint_in_a_solved_ending_has_a_reason():
    choice = expert_choice(seen(late(["8S 2C 3D", "KC KD KH"], "9H")), 1, thorough=True)
    assert (choice.move, choice.explanation) == ("8S:S", Explanation(Motive.BLOCKS_AHEAD, suit="S"))


def test_a_hint_says_when_moves_are_level():
    choice = expert_choice(seen(late(["5C 5D", "KS QS"], "5H", stock="KH")), 1, thorough=True)
    assert ({choice.move, choice.runner_up}, choice.explanation.motive) == ({"5C", "5D"}, Motive.LEVEL)
