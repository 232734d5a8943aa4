"""Positions for the computer players, and what they see of them."""

from bot.computer.normal import normal_move
from bot.rules import Hand, RuleSet
from bot.rules.cards import PACK, shuffled
from bot.rules.events import Did, Event
from bot.rules.view import view
from tests.rules.positions import cards, position, random_rules


def seen(hand, totals=(), scored=0):
    return view(hand, hand.turn, totals, scored)


def late(held, top, stock="", name="eights", **options):
    """Seat 0 to play, with every card that is not held or in the `stock` already discarded.

    The hand has no history, so nothing is known of the other hands but their sizes.
    """
    named = cards(" ".join([*held, stock, top]))
    discards = [card for card in RuleSet.named(name).in_pack(PACK) if card not in named]
    hand = position(discards[: len(held)], top, name, **options)
    hands = tuple(tuple(cards(each)) for each in held)
    # Cards taken as a penalty say nothing about their holder.
    taken = tuple(Event(0, seat, Did.PENALTY, card) for seat, each in enumerate(hands) for card in each[1:])
    taken += tuple(Event(0, seat, Did.PLAY, hand.top) for seat, each in enumerate(hands) if not each)
    return hand._replace(held=hands, stock=tuple(cards(stock)), pile=(*discards, hand.top), events=taken)


def random_hand(rng, rules=None, seats=None):
    """Every position of one hand, under any rules if none are given. Half of the moves are random."""
    if rules is None:
        rules, seats = random_rules(rng)
    hand = Hand.deal(
        rules, seats, rng.randrange(seats), rules.in_pack(shuffled(rules.packs_for(seats), rng)), "seed"
    )
    while not hand.outcome:
        yield hand
        hand = hand.play(rng.choice(hand.legal) if rng.random() < 0.5 else normal_move(seen(hand)))


def random_choice(rng, rules=None, seats=None):
    """A position with more than one legal move."""
    while not (choices := [hand for hand in random_hand(rng, rules, seats) if len(hand.legal) > 1]):
        pass
    return rng.choice(choices)
