from functools import partial
from random import Random

import pytest

from bot.rules import IllegalMove, Move, RuleSet, read_record, write_record
from bot.rules.cards import DRAW, PACK, PASS, shuffled
from bot.rules.match import cut
from bot.rules.ruleset import MAX_RESHUFFLES
from bot.rules.view import view
from tests.rules.positions import FAMILY_TABLES, STANDARD_TABLES, random_match, random_rules, rearranged

MOST_MOVES = 20_000


def moves_left(hand):
    """A number that every move lowers, which shows that every hand ends.

    Cards come back to the stock only in a reshuffle, a play empties a hand, and a pass ends a turn's draw.
    """
    stock, held = len(hand.stock), sum(map(len, hand.held))
    reshuffles = MAX_RESHUFFLES - hand.reshuffles
    return 4 * len(hand.deck) * reshuffles + 4 * stock + 2 * held + (PASS in hand.legal)


def check_match(rules, seats, rng):
    pack = sorted(rules.in_pack(PACK * rules.packs_for(seats)))
    for count, (match, hand) in enumerate(random_match(rules, seats, rng)):
        assert count < MOST_MOVES
        if hand is None:
            assert read_record(write_record(match)) == match
            break
        assert len(match.open) <= rules.at_once
        assert sorted([*hand.stock, *hand.pile, *sum(hand.held, ())]) == pack
        assert hand.legal
        assert all(
            moves_left(hand.play(move)) < moves_left(hand) for move in hand.legal[:: len(hand.legal) // 3 + 1]
        )
        if count % 7 == 0:
            seat = rng.choice([None, *range(seats)])
            assert view(rearranged(hand, seat, rng), seat) == view(hand, seat)
            move = rng.choice([DRAW, PASS, Move(rng.choice(hand.held[hand.turn]))])
            if move not in hand.legal:
                with pytest.raises(IllegalMove):
                    hand.play(move)
    assert match.score.finished


@pytest.mark.parametrize(("name", "seats"), STANDARD_TABLES + FAMILY_TABLES)
def test_standard_matches_keep_their_cards_always_offer_a_move_and_end(name, seats):
    for seed in range(6):
        check_match(RuleSet.named(name), seats, Random(seed))


@pytest.mark.parametrize("batch", range(5))
def test_so_do_matches_under_any_house_rules(batch):
    for seed in range(batch * 30, batch * 30 + 30):
        rng = Random(seed)
        check_match(*random_rules(rng), rng)


def test_the_lowest_cut_deals_with_aces_high_and_ties_cut_again():
    ties = 0
    for seed in range(200):
        dealer, shown = cut(4, partial(shuffled, 1, Random(seed)))
        cutting = [0, 1, 2, 3]
        for cards in shown:
            assert [seat for seat, _ in cards] == cutting
            heights = {seat: "23456789TJQKA".index(card.rank) for seat, card in cards}
            cutting = [seat for seat in cutting if heights[seat] == min(heights.values())]
        assert cutting == [dealer]
        ties += len(shown) > 1
    assert ties
