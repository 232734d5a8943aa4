"""Replaying a stored hand. The last few are remembered, since each tap would play them all again."""

from bot.rules import Card, Hand, Move, RuleSet

REMEMBERED = 500

_recent: dict[tuple[object, ...], Hand] = {}
"""Keyed by all that a hand follows from, so an entry cannot be out of date."""


def replayed(rules: RuleSet, seats: int, dealer: int, deck: str, seed: str, moves: str) -> Hand:
    """Raises `ValueError` if the deck or the moves break the rules."""
    key = (rules, seats, dealer, deck, seed, moves)
    hand = _recent.pop(key, None)
    if hand is None:
        hand = Hand.deal(rules, seats, dealer, list(map(Card.parse, deck.split())), seed)
        for move in moves.split():
            hand = hand.play(Move.parse(move))
    _recent[key] = hand
    if len(_recent) > REMEMBERED:
        del _recent[next(iter(_recent))]
    return hand


def played(hand: Hand, deck: str, move: Move) -> Hand:
    """The hand after a move, remembered in place of the hand before it."""
    after = hand.play(move)
    deal = (hand.rules, len(hand.held), hand.dealer, deck, hand.seed)
    if _recent.pop((*deal, " ".join(hand.moves)), None):
        _recent[*deal, " ".join(after.moves)] = after
    return after
