"""The bit-mask engine is held to `bot.rules`."""

from random import Random

import pytest

from bot.computer.heuristic import rule_of_thumb
from bot.computer.masks import game_of, members, move_of, play_of
from bot.computer.playout import Position, play_out
from bot.rules import RuleSet
from bot.rules.cards import DRAW, PACK, PASS, SUITS
from bot.rules.ruleset import EmptyStock
from tests.computer.positions import random_hand
from tests.rules.positions import FAMILY_TABLES, STANDARD_TABLES, random_rules

TABLES = [
    *((RuleSet.named(name), seats) for name, seats in STANDARD_TABLES),
    *((RuleSet.named("party"), seats) for seats in (2, 3, 10)),
    *((RuleSet.named(name), seats) for name, seats in FAMILY_TABLES),
    *(random_rules(Random(seed)) for seed in range(80)),
]


def in_masks(hand):
    places = {card: [place + len(PACK), place] for place, card in enumerate(PACK)}
    held = [[places[card].pop() for card in cards] for cards in hand.held]
    stock, pile = ([places[card].pop() for card in cards] for cards in (hand.stock, hand.pile))
    return Position(
        held=[sum(1 << card for card in cards) for cards in held],
        stock=stock[::-1],
        pile=sum(1 << card for card in pile),
        top=pile[-1] * 4 + SUITS.index(hand.suit),
        turn=hand.turn,
        direction=hand.direction,
        drawn=hand.drawn,
        newest=1 << held[hand.turn][-1],
        penalty=hand.penalty,
        reshuffles=hand.reshuffles,
        lacks=[0] * len(held),
    )


def named(mask):
    return sorted(PACK[card % len(PACK)] for card in members(mask))


def points(game, end):
    out = not any(end.held[seat] for side in game.sides if end.turn in side for seat in side)
    bonus = game.bonuses[end.top >> 2] * out
    return tuple(game.charge(cards) - bonus * (seat == end.turn) for seat, cards in enumerate(end.held))


def forced(hand):
    """The move that a play-out makes without asking its player, if it makes one."""
    plays = [move for move in hand.legal if move.card]
    if not plays:
        return hand.legal[0]
    return plays[0] if len(plays) == 1 and plays[0].card.rank != hand.rules.wild else None


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_every_move_leads_where_the_rules_say(seed):
    rules, seats = TABLES[seed]
    game, rng = game_of(rules, seats), Random(seed)
    for hand in random_hand(rng, rules, seats):
        before = in_masks(hand)
        for move in rng.sample(hand.legal, min(len(hand.legal), 2)):
            real = hand.play(move)
            fast, _ = play_out(game, before, play_of(move, before.held[hand.turn]), None)
            assert [cards.bit_count() for cards in fast.held] == [len(cards) for cards in real.held]
            assert (len(fast.stock), fast.reshuffles) == (len(real.stock), real.reshuffles)
            assert named(fast.pile) == sorted(real.pile)
            if real.reshuffles > hand.reshuffles:
                continue  # The true order of a reshuffle is secret, so other cards were drawn.
            assert list(map(named, fast.held)) == list(map(sorted, real.held))
            assert fast.over == bool(real.outcome)
            if real.outcome:
                assert points(game, fast) == real.outcome.points
            else:
                for fact in ("turn", "direction", "drawn", "penalty"):
                    assert getattr(fast, fact) == getattr(real, fact)
                assert SUITS[fast.top & 3] == real.suit


@pytest.mark.parametrize(
    "seed", [seed for seed, (rules, _) in enumerate(TABLES) if rules.empty_stock is not EmptyStock.RESHUFFLE]
)
def test_a_play_out_offers_the_legal_moves_and_ends_as_the_rules_say(seed):
    rules, seats = TABLES[seed]
    game, rng = game_of(rules, seats), Random(seed)
    hand = next(random_hand(rng, rules, seats))
    start, first = in_masks(hand), hand.legal[0]
    hand = hand.play(first)

    def player(game, held, seat, follower, playable, instead, pile, *rest):
        nonlocal hand
        while (
            list(map(named, [pile, *held])) != list(map(sorted, [hand.pile, *hand.held])) or seat != hand.turn
        ):
            hand = hand.play(forced(hand))
        assert set(named(playable)) == {move.card for move in hand.legal if move.card}
        assert {DRAW, PASS} & set(hand.legal) == ({move_of(instead, ())} if instead else set())
        play = rule_of_thumb(game, held, seat, follower, playable, instead, pile, *rest)
        hand = hand.play(move_of(play, hand.legal))
        return play

    end, _ = play_out(game, start, play_of(first, start.held[start.turn]), [player] * seats)
    while not hand.outcome:
        hand = hand.play(forced(hand))
    assert points(game, end) == hand.outcome.points
