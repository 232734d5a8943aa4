"""What a seat can tell of the cards that it does not see, and deals of them that agree with it."""

from random import Random
from typing import NamedTuple

from bot.computer.masks import Game, copies, game_of, mask_of, members, place_of
from bot.computer.playout import Position
from bot.rules.cards import SUITS
from bot.rules.events import Did
from bot.rules.ruleset import MAX_RESHUFFLES
from bot.rules.view import View

KEEPS_WILDS = 0.4
"""How often a player who draws when they need not is taken to be saving a wild."""
DEAREST_FIRST = 0.5
"""How often the others are taken to have played their dearest plain card that fitted."""


class Unknown(NamedTuple):
    """One card in another seat's hand."""

    cannot_be: int = 0
    """What the rules exclude: it would have had to be played."""
    unlikely: int = 0
    """Those, and the cards that fitted when its holder chose to draw."""
    passed_over: int = 0
    """Cards that most players would have played before one that its holder did play."""

    def without(self, cannot_be: int, unlikely: int, passed_over: int) -> "Unknown":
        return Unknown(self.cannot_be | cannot_be, self.unlikely | unlikely, self.passed_over | passed_over)


class Reading:
    def __init__(self, view: View) -> None:
        if view.seat is None or not view.legal:
            raise ValueError("the view is not that of the seat on turn")
        self.seat = view.seat
        self.game = game = game_of(view.rules, len(view.counts))
        self.hand = hand = mask_of(view.cards, game.pack)
        pile = mask_of(view.pile, game.pack ^ hand)
        self.unseen = game.pack ^ hand ^ pile
        self.no_stock = not view.stock and not (game.reshuffles and view.reshuffles < MAX_RESHUFFLES)
        self.open_ending = self.no_stock and game.seats == 2
        """Whether the unseen cards are all in one hand, for good."""
        unknowns = _unknowns(game, view)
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
            lacks=[cards[-1].unlikely & ~game.wilds if cards else 0 for cards in unknowns],
        )
        """The table as seen: the other hands have their true sizes, but not real cards."""
        self._cards = members(self.unseen)
        self._places = sorted(
            ((seat, card) for seat, cards in enumerate(unknowns) if seat != self.seat for card in cards),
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
        dearest_first = random() < DEAREST_FIRST
        for seat, (cannot_be, unlikely, passed_over) in self._places:
            allowed = left & ~(cannot_be | unlikely & ~doubted) or left & ~cannot_be or left
            if dearest_first:
                allowed = allowed & ~passed_over or allowed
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
    top = place_of(view.starter, game.pack)
    fit, discards = game.fits[game.plays[top]], 0
    drawing = False
    for event in view.events:
        cards = hands[event.seat]
        if event.did is Did.RESHUFFLE:
            # With two packs, a card seen in the discards says little of its twin.
            if game.packs == 1:
                hands = [[card.without(discards, discards, 0) for card in hand] for hand in hands]
            discards = 0
            continue
        if event.did is Did.PLAY and event.card:
            discards |= 1 << top
            top = place_of(event.card, game.pack)
            _remove(cards, copies(event.card))
            if not drawing:
                passed_over = fit & (~game.wilds if game.wilds >> top & 1 else game.dearer[top])
                cards[:] = [card.without(0, 0, passed_over) for card in cards]
            fit = game.fits[top * 4 + SUITS.index(event.suit or event.card.suit)]
        elif event.did is Did.DRAW:
            start = -1 if drawing else 0
            cards[start:] = [
                card.without(0 if game.draws_by_choice else fit, fit, 0) for card in cards[start:]
            ]
            cards.append(Unknown())
        elif event.did is Did.PASS:
            cards[:] = [card.without(0 if game.draws_one and drawing else fit, fit, 0) for card in cards]
        elif event.did is Did.PENALTY:
            cards.append(Unknown())
        drawing = event.did is Did.DRAW
    return hands


def _remove(cards: list[Unknown], played: int) -> None:
    """Take out the oldest card that could be the one played, which assumes the least of the rest."""
    for place, card in enumerate(cards):
        if not card.unlikely & played:
            del cards[place]
            return
    # Its holder drew with this card in hand, so the guess was wrong.
    del cards[next((place for place, card in enumerate(cards) if not card.cannot_be & played), -1)]
