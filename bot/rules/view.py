"""What can be seen of a hand. Screens and computer players get a view and nothing else."""

from functools import lru_cache
from typing import NamedTuple

from bot.rules.cards import Card, Move, by_suit
from bot.rules.events import Did, Event, Outcome
from bot.rules.hand import Hand
from bot.rules.ruleset import RuleSet

_PRIVATE = (Did.DRAW, Did.PENALTY)
_unseen = lru_cache(maxsize=4096)(Event)


class View(NamedTuple):
    """The public facts, and with a `seat` that seat's own cards, draws and legal moves."""

    rules: RuleSet
    seat: int | None
    cards: tuple[Card, ...]
    legal: tuple[Move, ...]
    """Empty unless the seat is on turn."""
    dealer: int
    turn: int | None
    counts: tuple[int, ...]
    stock: int
    starter: Card
    pile: tuple[Card, ...]
    buried: tuple[Card, ...]
    suit: str
    direction: int
    drawn: int
    penalty: int
    reshuffles: int
    moves: int
    events: tuple[Event, ...]
    outcome: Outcome | None
    left: tuple[tuple[Card, ...], ...]
    """What each seat was charged for: empty until the hand has ended."""
    totals: tuple[int, ...]
    """The match totals, from the hands scored so far."""
    scored: int

    @property
    def top(self) -> Card:
        return self.pile[-1]


def view(hand: Hand, seat: int | None = None, totals: tuple[int, ...] = (), scored: int = 0) -> View:
    return View(
        rules=hand.rules,
        seat=seat,
        cards=() if seat is None else by_suit(hand.held[seat]),
        legal=hand.legal if seat == hand.turn else (),
        dealer=hand.dealer,
        turn=None if hand.outcome else hand.turn,
        counts=tuple(map(len, hand.held)),
        stock=len(hand.stock),
        starter=hand.starter,
        pile=hand.pile,
        buried=hand.buried,
        suit=hand.suit,
        direction=hand.direction,
        drawn=hand.drawn,
        penalty=hand.penalty,
        reshuffles=hand.reshuffles,
        moves=len(hand.moves),
        events=tuple(
            _unseen(*event[:3]) if event.seat != seat and event.did in _PRIVATE else event
            for event in hand.events
        ),
        outcome=hand.outcome,
        left=tuple(map(by_suit, hand.held)) if hand.outcome else (),
        totals=totals or (0,) * len(hand.held),
        scored=scored,
    )
