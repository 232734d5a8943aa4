"""Telling a plain player from a crafty one, and playing on it."""

from random import Random

import pytest

from bot.computer.beliefs import Reading
from bot.computer.clues import HANDS_REMEMBERED, clues_in
from bot.computer.expert import SURE, expert_choice
from bot.computer.heuristic import dearest_first
from bot.computer.masks import move_of, play_of
from bot.computer.plain import plain_move
from bot.rules import Hand, RuleSet
from bot.rules.cards import PACK, shuffled
from bot.rules.view import view
from tests.computer.positions import late, seen
from tests.rules.positions import after, position, random_rules

EIGHTS = RuleSet.named("eights")
FRESH = position(["5H 9C", "2C 3C"], "KH")
DREW_WITH_A_HEART = after(position(["5H 9C 4H", "2H 3C 4S"], "KH 9H"), "5H draw 9H 4H 2H")


def plainly(rules, seats, rng):
    """Every position of a hand in which all play plainly, the last included."""
    hand = Hand.deal(rules, seats, 0, rules.in_pack(shuffled(rules.packs_for(seats), rng)), "seed")
    while not hand.outcome:
        yield hand
        hand = hand.play(plain_move(seen(hand)))
    yield hand


def plain_hands(count):
    return [view([*plainly(EIGHTS, 2, Random(seed))][-1], 0) for seed in range(count)]


@pytest.mark.parametrize("seed", range(30))
def test_under_any_rules_the_plain_player_of_the_play_outs_is_the_stand_in(seed):
    rng = Random(seed)
    for hand in [*plainly(*random_rules(rng), rng)][:-1][:60]:
        move = plain_move(seen(hand))
        if move.card:
            reading = Reading(seen(hand))
            playable = sum({1 << (play_of(each, reading.hand) >> 2) for each in hand.legal if each.card})
            ours = move_of(dearest_first(reading.game, [reading.hand], 0, 0, playable), hand.legal)
            # Any wild will do.
            assert ours == move or (ours.card.rank, ours.suit) == (hand.rules.wild, move.suit)
            assert ours.card.rank == move.card.rank


@pytest.mark.parametrize(("name", "seats"), [("eights", 2), ("eights", 3), ("switch", 4), ("french", 4)])
def test_a_plain_player_is_never_taken_for_crafty(name, seats):
    for seed in range(5):
        for hand in [*plainly(RuleSet.named(name), seats, Random(seed))][::-7]:
            assert not clues_in(view(hand, 0)).crafty


def test_drawing_by_choice_or_keeping_a_dearer_card_gives_a_player_away():
    kept_the_queen = after(position(["5H 9C 4H", "2H QH 4S"], "KH"), "5H 2H 4H QH")

    for hand in (DREW_WITH_A_HEART, kept_the_queen):
        assert Reading(seen(hand)).plainness[1] < 0.1


def test_the_cards_left_at_the_end_give_a_player_away():
    hand = after(position(["5H 4H", "2H QH"], "KH"), "5H 2H")

    assert not clues_in(view(hand, 0)).crafty
    assert clues_in(view(after(hand, "4H"), 0)).crafty == {1}


def test_earlier_hands_count_until_they_are_forgotten():
    plain, crafty = plain_hands(HANDS_REMEMBERED), view(DREW_WITH_A_HEART, 0)

    def chance(*earlier):
        return Reading(seen(FRESH), earlier).plainness[1]

    assert (
        chance(crafty, *plain[1:]) < 0.1 < chance() == 0.5 < SURE < chance(*plain) == chance(crafty, *plain)
    )


def best_against_plain(hand):
    if hand.outcome:
        return hand.outcome.points[1] - hand.outcome.points[0]
    moves = [plain_move(seen(hand))] if hand.turn else hand.legal
    return max(best_against_plain(hand.play(move)) for move in moves)


def test_the_expert_counts_on_a_plain_opponent_in_an_ending_and_a_hint_does_not():
    rng, earlier, gains = Random(1), plain_hands(HANDS_REMEMBERED), []
    while len(gains) < 20:
        top, *dealt = rng.sample([card for card in PACK if card.rank in "A358QK"], 10)
        if top.rank == "8":
            continue
        hand = late([" ".join(dealt[:5]), " ".join(dealt[5:])], top, rounds=1)
        if len(hand.legal) > 1:
            sharp, hint = (expert_choice(seen(hand), 1, each, earlier) for each in (False, True))
            assert sharp.number == best_against_plain(hand) == best_against_plain(hand.play(sharp.move))
            assert hint.number == expert_choice(seen(hand), 1).number <= sharp.number
            gains.append(sharp.number - hint.number)
    assert any(gains)
