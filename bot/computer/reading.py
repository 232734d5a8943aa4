"""What a seat can tell of the cards that it does not see, and deals of them that agree with it."""

from random import Random
from typing import NamedTuple

from bot.computer.masks import Game, copies, game_of, mask_of, members, place_of
from bot.computer.playout import Position
from bot.rules.cards import SUITS, Card
from bot.rules.events import Did
from bot.rules.view import View

KEEPS_WILDS = 0.4
"""How often a player who draws when they need not is taken to be saving a wild."""


class Unknown(NamedTuple):
    """One card in another seat's hand."""

    cannot_be: int = 0
    """What the rules exclude: it would have had to be played."""
    unlikely: int = 0
    """Those, and the cards that fitted when its holder chose to draw."""


class Reading:
    def __init__(self, view: View) -> None:
        if view.seat is None or not view.legal:
            raise ValueError("the view is not that of the seat on turn")
        self.seat = view.seat
        self.game = game = game_of(view.rules, len(view.counts))
        self.hand = hand = mask_of(view.cards, game.pack)
        pile = mask_of(view.pile, game.pack ^ hand)
        self.unseen = game.pack ^ hand ^ pile
        self.unknowns = _unknowns(game, view)
        self.unknowns[self.seat], mine = [], self.unknowns[self.seat]
        lacks = [cards[-1].unlikely & ~game.wilds if cards else 0 for cards in self.unknowns]
        lacks[self.seat] = mine[-1].unlikely & ~game.wilds
        newest = view.events[-1].card if view.drawn else None
        self.position = Position(
            held=[hand if seat == self.seat else (1 << count) - 1 for seat, count in enumerate(view.counts)],
            stock=[],
            pile=pile,
            top=place_of(view.top, pile) * 4 + SUITS.index(view.suit),
            turn=self.seat,
            direction=view.direction,
            drawn=view.drawn,
            newest=1 << place_of(newest, hand) if newest else 0,
            penalty=view.penalty,
            reshuffles=view.reshuffles,
            lacks=lacks,
        )
        """The table as seen: the other hands have their true sizes, but not real cards."""
        self._cards = members(self.unseen)
        self._places = sorted(
            ((seat, card) for seat, cards in enumerate(self.unknowns) for card in cards),
            key=lambda place: (self.unseen & ~place[1].unlikely).bit_count(),
        )

    def deal(self, rng: Random) -> Position:
        """The position with the unseen cards dealt at random, the hardest to find first."""
        random = rng.random
        cards = self._cards[:]
        held = [0] * self.game.seats
        held[self.seat] = self.hand
        left = self.unseen
        doubted = self.game.wilds if random() < KEEPS_WILDS else 0
        for seat, (cannot_be, unlikely) in self._places:
            allowed = left & ~(cannot_be | unlikely & ~doubted) or left & ~cannot_be or left
            while not allowed >> cards[place := int(random() * len(cards))] & 1:
                pass
            card = 1 << cards.pop(place)
            held[seat] |= card
            left ^= card
        cards.sort(key=lambda _: random())
        return self.position._replace(held=held, stock=cards)


def _unknowns(game: Game, view: View) -> list[list[Unknown]]:
    """Each seat's cards as the table knows them, oldest first."""
    hands = [[Unknown()] * view.rules.cards_each(game.seats) for _ in view.counts]
    fit = _fit(game, view.starter, None)
    drawing = None
    for event in view.events:
        cards = hands[event.seat]
        if event.did is Did.PLAY and event.card:
            _remove(cards, copies(event.card))
            fit = _fit(game, event.card, event.suit)
        elif event.did is Did.PENALTY:
            cards.append(Unknown())
        elif event.did in (Did.DRAW, Did.PASS):
            chose = game.draws_by_choice and event.did is Did.DRAW
            chose |= game.draws_one and drawing == event.seat
            certain = 0 if chose else fit
            cards[:] = [Unknown(card.cannot_be | certain, card.unlikely | fit) for card in cards]
            if event.did is Did.DRAW:
                cards.append(Unknown())
        if event.did is not Did.RESHUFFLE:
            drawing = event.seat if event.did is Did.DRAW else None
    return hands


def _fit(game: Game, card: Card, named: str | None) -> int:
    return game.fits[place_of(card, game.pack) * 4 + SUITS.index(named or card.suit)]


def _remove(cards: list[Unknown], played: int) -> None:
    """Take out the oldest card that could be the one played, which assumes the least of the rest."""
    if all(card.unlikely & played for card in cards):
        cards[:] = [Unknown(card.cannot_be, card.cannot_be | card.unlikely & ~played) for card in cards]
    del cards[next((place for place, card in enumerate(cards) if not card.unlikely & played), -1)]
