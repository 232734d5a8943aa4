"""Replaying a stored hand. The last few are remembered, since each tap would play them all again."""

from bot.rules import Card, Hand, Move, RuleSet
from bot.store.model import Dealt

REMEMBERED = 1000

_recent: dict[tuple[object, ...], Hand] = {}
"""Keyed by all that a hand follows from, so an entry cannot be out of date."""


def replayed(rules: RuleSet, seats: int, dealer: int, dealt: Dealt) -> Hand:
    """Raises `ValueError` if the deck or the moves break the rules."""
    hand = _recent.pop(_key(rules, seats, dealer, dealt), None)
    if hand is None:
        hand = Hand.deal(rules, seats, dealer, list(map(Card.parse, dealt.deck.split())), dealt.seed)
        for move in dealt.moves.split():
            hand = hand.play(Move.parse(move))
    _remember(hand, dealt)
    return hand


def played(hand: Hand, dealt: Dealt, move: Move) -> Hand:
    """The hand after a move, which is added to its stored moves."""
    after = hand.play(move)
    _recent.pop(_key(hand.rules, len(hand.held), hand.dealer, dealt), None)
    dealt.moves = " ".join(after.moves)
    _remember(after, dealt)
    return after


def _key(rules: RuleSet, seats: int, dealer: int, dealt: Dealt) -> tuple[object, ...]:
    return rules, seats, dealer, dealt.deck, dealt.seed, dealt.moves


def _remember(hand: Hand, dealt: Dealt) -> None:
    _recent[_key(hand.rules, len(hand.held), hand.dealer, dealt)] = hand
    if len(_recent) > REMEMBERED:
        del _recent[next(iter(_recent))]
