"""A review of one seat's moves in a finished match. It holds only what that seat saw at the time."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.computer.review import Finding
from bot.model.table.match.cards import Cards
from bot.model.table.match.movers import Mover
from bot.model.table.views.values import TableView
from bot.rules import Hand, Move
from bot.rules.events import Did
from bot.rules.scoring import Score, score
from bot.rules.view import View, view

MOST_MISTAKES = 3


class Decision(NamedTuple):
    """A move that a player chose for themselves, among two or more."""

    hand: int
    view: View
    played: Move


class Mistake(NamedTuple):
    hand: int
    view: View
    finding: Finding


class ReviewProgress(NamedTuple):
    table: TableView
    percent: int


class Review(NamedTuple):
    table: TableView
    decisions: int
    mistakes: tuple[Mistake, ...]
    """The costliest first."""


def decisions(cards: Cards, number: int, seat: int) -> Iterator[Decision]:
    whole, movers = cards.hand(number), cards.hands[number - 1].movers
    hand, known = _as_dealt(whole), _score_at_deal(cards, number)
    for move, mover in zip(whole.moves, movers, strict=True):
        if hand.turn == seat and mover == Mover.PLAYER and len(hand.legal) > 1:
            yield Decision(number, view(hand, seat, known.totals, len(known.hands)), move)
        hand = hand.play(move)


def seen_before(cards: Cards, number: int, moves: int) -> View:
    """What the seat on turn saw after so many moves of a hand."""
    whole, known = cards.hand(number), _score_at_deal(cards, number)
    hand = _as_dealt(whole)
    for move in whole.moves[:moves]:
        hand = hand.play(move)
    return view(hand, hand.turn, known.totals, len(known.hands))


def costliest(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """At most one from a turn: three needless draws in a row are one lesson."""
    by_turn: dict[tuple[int, int], Mistake] = {}
    for mistake in sorted(mistakes, key=lambda each: -each.finding.points):
        turn = sum(event.did is not Did.DRAW for event in mistake.view.events)
        by_turn.setdefault((mistake.hand, turn), mistake)
    return list(by_turn.values())[:MOST_MISTAKES]


def _as_dealt(hand: Hand) -> Hand:
    return Hand.deal(hand.rules, len(hand.held), hand.dealer, hand.deck, hand.seed)


def _score_at_deal(cards: Cards, number: int) -> Score:
    """With several hands at once, only those that must have ended to make room for this one."""
    ended = cards.counted[: max(number - cards.rules.at_once, 0)]
    return score(cards.rules, cards.seats, [dealt.outcome for dealt in ended if dealt.number < number])
