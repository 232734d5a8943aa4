"""What a seat can tell of the cards that it does not see, and deals of them that agree with it."""

from collections.abc import Sequence
from random import Random

from bot.computer.clues import clues_in, plainness
from bot.computer.masks import game_of, mask_of, members, place_of
from bot.computer.playout import Position
from bot.rules.cards import SUITS
from bot.rules.ruleset import MAX_RESHUFFLES
from bot.rules.view import View

KEEPS_WILDS = 0.8
"""How often a crafty player who draws is taken to be free to hold a wild."""


class Reading:
    def __init__(self, view: View, earlier: Sequence[View] = ()) -> None:
        """`earlier` are the seat's views of the hands that have ended."""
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
        clues = clues_in(view)
        unknowns, self.plainness = clues.unknowns, plainness(clues, earlier)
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
            key=lambda place: (self.unseen & ~(place[1].unlikely | place[1].passed_over)).bit_count(),
        )

    def guess_plain(self, rng: Random) -> list[bool]:
        """For each seat, whether to take it for a plain player in one deal."""
        luck = rng.random()
        return [luck < chance for chance in self.plainness]

    def deal(self, rng: Random, plain: Sequence[bool] = ()) -> Position:
        """The position with the unseen cards dealt at random, the hardest to find first."""
        plain = plain or self.guess_plain(rng)
        random = rng.random
        cards = self._cards[:]
        held = [0] * self.game.seats
        held[self.seat] = self.hand
        left = self.unseen
        doubted = self.game.wilds if random() < KEEPS_WILDS else 0
        for seat, (cannot_be, unlikely, passed_over) in self._places:
            if plain[seat]:
                allowed = left & ~(unlikely | passed_over) or left & ~unlikely
            else:
                allowed = left & ~(cannot_be | unlikely & ~doubted)
            allowed = allowed or left & ~cannot_be or left
            while not allowed >> cards[place := int(random() * len(cards))] & 1:
                pass
            card = 1 << cards.pop(place)
            held[seat] |= card
            left ^= card
        cards.sort(key=lambda _: random())
        return self.position._replace(held=held, stock=cards)
