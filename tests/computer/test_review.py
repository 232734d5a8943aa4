from random import Random

import pytest

from bot.computer.reasons import Explanation, Motive
from bot.computer.review import judge
from bot.rules import Move
from tests.bench import review
from tests.computer.positions import late, random_choice, seen
from tests.computer.test_arena import figures
from tests.rules.positions import position, rearranged


def judged(hand, move, seed=1, **score):
    return judge(seen(hand, **score), Move.parse(move), seed)


def test_a_solved_ending_gives_the_exact_cost():
    hand = late(["8S 2C 3D", "KH"], "9H")
    # Hearts let the king out and cost 5. Diamonds block it once the three is gone: 10 against 2.
    finding = judged(hand, "8S:H")
    assert (finding.points, finding.solved) == (13, True)
    assert judged(hand, finding.better) is None


def test_keeping_an_eight_while_the_opponent_goes_out_is_a_mistake():
    finding = judged(late(["8S 2H 4C 5D KD", "8H"], "9H", stock="8C"), "2H")
    assert (finding.played, finding.better.card, finding.points) == ("2H", "8S", 48)
    assert (finding.explanation, finding.solved) == (Explanation(Motive.SHEDS_WILD, 1), False)


def test_luck_in_the_play_outs_is_not_called_a_mistake():
    # Clubs and diamonds are alike in everything that the seat knows.
    hand = position(["9C 9D 4C 4D KS", "2C 3C 4S 6S 7S"], "9H", drawing="until-fit")
    assert [judged(hand, "9C", seed) for seed in range(12)] == [None] * 12


def test_points_given_up_to_save_the_match_are_no_mistake():
    hand = late(["5C 3D 8C", "5S AC KC"], "QH")
    assert judged(hand, "8C:C").points == 13
    assert judged(hand, "8C:C", totals=(95, 80)) is None


def test_a_forced_move_is_no_mistake_and_an_illegal_one_is_refused():
    hand = position(["2C 3C", "4C 5C"], "9H")
    assert judged(hand, "draw") is None
    with pytest.raises(ValueError, match="2C is not a legal move"):
        judged(hand, "2C")


@pytest.mark.parametrize("seed", range(12))
def test_under_any_rules_the_hidden_cards_change_nothing(seed):
    rng = Random(seed)
    hand = random_choice(rng)
    move = rng.choice(hand.legal)
    finding = judged(hand, move)
    assert judged(rearranged(hand, hand.turn, rng), move) == finding
    assert finding is None or finding.better in set(hand.legal) - {move}


def test_the_benchmark_ends_with_its_figures():
    result = figures("--hands 1 --seed 2", review.main)
    assert list(result) == ["flags", "held", "cpu_s_per_hand"]
    assert 0 < result["held"] <= result["flags"]
