"""Hands and matches to test with: stacked by hand, or drawn at random from a seed."""

import json
from pathlib import Path

from bot.rules import Card, Hand, Match, Move, RuleSet, UnworkableRules
from bot.rules.cards import ACE_HIGH, PACK, shuffled
from bot.rules.effects import Effect
from bot.rules.ruleset import OPTIONS, PRESETS

CASES = {
    case["name"]: case
    for name in ("cases.jsonl", "family-cases.jsonl")
    for case in map(json.loads, Path(__file__).with_name(name).read_text().splitlines())
}
STANDARD_TABLES = [
    *((name, seats) for name in ("eights", "switch") for seats in (2, 3, 4)),
    *(("french", seats) for seats in range(2, 8)),
]
FAMILY_TABLES = [(name, seats) for name in ("maumau", "huit", "101") for seats in (2, 3, 5, 9)]


def cards(text):
    return [Card.parse(card) for card in text.split()]


def stacked(held, then, packs=1):
    """A deck that deals `held` (starting left of the dealer), then the starter and the top of the stock."""
    top = [card for dealt in zip(*map(cards, held), strict=True) for card in dealt] + cards(then)
    rest = list(PACK * packs)
    for card in top:
        rest.remove(card)
    return top + rest


def position(held, then, name="eights", stock=None, **options):
    """A hand with seat 0 to play. `stock` cuts the stock down to that many cards."""
    rules = RuleSet.named(name, cards=len(held[0].split()), **options)
    deck = rules.in_pack(stacked(held, then, rules.packs_for(len(held))))
    hand = Hand.deal(rules, len(held), len(held) - 1, deck, "seed")
    return hand if stock is None else hand._replace(stock=hand.stock[:stock])


def after(hand, moves):
    for move in moves.split():
        hand = hand.play(Move.parse(move))
    return hand


def random_rules(rng):
    """Any workable rule set, and a number of seats for it."""
    while True:
        keys = [key for key in OPTIONS if key not in ("target", "rounds", "actions") and rng.random() < 0.6]
        options = {key: rng.choice(OPTIONS[key]) for key in keys}
        options |= rng.choice([{}, {"target": rng.randint(10, 150)}, {"rounds": rng.randint(1, 4)}])
        if rng.random() < 0.7:
            acting = [*rng.sample(ACE_HIGH, rng.randint(0, 13)), *rng.sample(PACK, rng.randint(0, 3))]
            options["actions"] = " ".join(f"{key}:{rng.choice(list(Effect))}" for key in acting)
        try:
            rules = RuleSet.named(rng.choice(list(PRESETS)), **options)
            seats = rng.randint(2, rules.max_seats)
            rules.check(seats)
        except UnworkableRules:
            continue
        return rules, seats


def random_match(rules, seats, rng):
    """Every state of a match of random legal moves, with the hand that is about to be moved in."""
    match = Match(rules, tuple(f"P{seat}" for seat in range(seats)), rng.randrange(seats))
    while not match.score.finished:
        while match.deal_is_due:
            match = match.deal(
                rules.in_pack(shuffled(rules.packs_for(seats), rng)), f"{rng.getrandbits(64):x}"
            )
        number, hand = rng.choice(list(match.open.items()))
        yield match, hand
        match = match.play(number, rng.choice(hand.legal))
    yield match, None


def rearranged(hand, seat, rng):
    """The same hand with the cards that `seat` cannot see dealt out differently."""
    others = [other for other in range(len(hand.held)) if other != seat]
    hidden = [*hand.stock, *(card for other in others for card in hand.held[other])]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    rng.shuffle(hidden)
    held = list(hand.held)
    for other in others:
        held[other] = tuple(hidden.pop() for _ in held[other])
    events = tuple(
        event._replace(card=swap.get(event.card, event.card))
        if event.did in ("draw", "penalty") and event.seat != seat
        else event
        for event in hand.events
    )
    return hand._replace(
        held=tuple(held), stock=tuple(hidden), deck=hand.deck[::-1], seed="another", events=events
    )
