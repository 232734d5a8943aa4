"""What the moves made so far give away: of the cards in each hand, and of how each seat plays."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.computer.masks import Game, copies, game_of, mask_of, place_of
from bot.rules.cards import SUITS
from bot.rules.events import Did
from bot.rules.view import View

HANDS_REMEMBERED = 4
TELLING = 1.12
"""How much each card that a plain player might have played raises the odds that the seat is one."""
SUREST = 0.98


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


class Clues(NamedTuple):
    unknowns: list[list[Unknown]]
    """Each seat's cards as the table knows them, oldest first."""
    crafty: frozenset[int]
    """The seats shown to have drawn by choice, or to have played other than their dearest plain card."""
    plays: list[int]


def clues_in(view: View) -> Clues:
    game = game_of(view.rules, len(view.counts))
    hands = [[Unknown()] * view.rules.cards_each(game.seats) for _ in view.counts]
    crafty, plays = set(), [0] * game.seats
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
            plays[event.seat] += 1
            if not _remove(cards, copies(event.card)):
                crafty.add(event.seat)
            # A card that stacks may have been the only card allowed.
            if not drawing and not (game.stacking and game.penalties >> top & 1):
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
    for seat, cards in enumerate(hands):
        if seat != view.seat and not _plainly_held(cards, *_candidates(game, view, seat)):
            crafty.add(seat)
    return Clues(hands, frozenset(crafty), plays)


def plainness(now: Clues, earlier: Sequence[View]) -> list[float]:
    """For each seat, the chance that it plays as `plain_move` does. At first it is even."""
    hands = [now, *map(_remembered, earlier[-HANDS_REMEMBERED:])]
    chances = []
    for seat in range(len(now.plays)):
        odds = TELLING ** min(sum(hand.plays[seat] for hand in hands), 100)
        crafty = any(seat in hand.crafty for hand in hands)
        chances.append(1 - SUREST if crafty else min(odds / (1 + odds), SUREST))
    return chances


_remembered = lru_cache(maxsize=64)(clues_in)


def _candidates(game: Game, view: View, seat: int) -> tuple[int, bool]:
    """The cards that a seat may hold, and whether it holds them all."""
    cards = (
        mask_of(view.left[seat], game.pack)
        if view.left
        else game.pack ^ mask_of(view.cards + view.pile, game.pack)
    )
    return cards, cards.bit_count() == view.counts[seat]


def _plainly_held(cards: list[Unknown], candidates: int, all_held: bool) -> bool:
    possible = 0
    for card in cards:
        if not (could_be := candidates & ~(card.unlikely | card.passed_over)):
            return False
        possible |= could_be
    return possible == candidates or not all_held


def _remove(cards: list[Unknown], played: int) -> bool:
    """Take out the oldest card that could be the one played, which assumes the least of the rest.

    Returns whether a plain player could have held it.
    """
    for place, card in enumerate(cards):
        if not (card.unlikely | card.passed_over) & played:
            del cards[place]
            return True
    places = [place for place, card in enumerate(cards) if not card.unlikely & played]
    # If there is none, its holder drew with this card in hand.
    places = places or [place for place, card in enumerate(cards) if not card.cannot_be & played]
    del cards[places[0] if places else -1]
    return False
