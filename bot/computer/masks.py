"""Cards as bits, for speed.

A card is its place in `PACK`, plus 52 in a second pack, and a set of cards is a mask of those bits.
A play is `card * 4 + suit`, with the suit that it leaves in force. A short pack leaves some bits unused.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache

from bot.rules.cards import DRAW, PACK, PASS, SUITS, Card, Move
from bot.rules.effects import Effect
from bot.rules.ruleset import Drawing, EmptyStock, RuleSet

DRAWS = -1
PASSES = -2

_PLACES = {card: place for place, card in enumerate(PACK)}


class Game:
    """What a rule set means for a number of seats, in masks."""

    def __init__(self, rules: RuleSet, seats: int) -> None:
        self.packs = rules.packs_for(seats)
        cards = PACK * self.packs

        def where(holds: Callable[[Card], object]) -> int:
            return sum(
                1 << place for place, card in enumerate(cards) if card.rank in rules.ranks and holds(card)
            )

        def having(sign: str) -> int:
            return where(lambda card: sign in card)

        def doing(effect: Effect) -> int:
            return where(lambda card: rules.effect(card) is effect)

        self.seats = seats
        self.pack = having("")
        self.wilds = having(rules.wild)
        self.suits = [having(suit) & ~self.wilds for suit in SUITS]
        """The plain cards of each suit."""
        self.ranks = [having(card.rank) for card in cards]
        self.values = [rules.value(card) for card in cards]
        self.plays = [place * 4 + SUITS.index(card.suit) for place, card in enumerate(cards)]
        """The play of each card that leaves its own suit in force."""
        self.fits = [rank | suit | self.wilds for rank in self.ranks for suit in self.suits]
        """The cards that fit after each play."""
        self.dearer = [
            sum(1 << place for place, other in enumerate(self.values) if value < other) & ~self.wilds
            for value in self.values
        ]
        """The plain cards that are worth more than each card."""
        order = sorted(range(len(cards)), key=lambda place: (-self.values[place], cards[place]))
        self.urgency = [order.index(place) for place in range(len(cards))]
        """The order in which a plain player sheds the cards, from 0."""
        self.owes = [effect.draws if (effect := rules.effect(card)) else 0 for card in cards]
        """What each card makes the next player draw."""
        self.penalties = where(lambda card: self.owes[_PLACES[card]])
        self.turn_takers = self.penalties | doing(Effect.SKIP)
        self.reverses = doing(Effect.REVERSE)
        self.agains = doing(Effect.AGAIN)
        self.stacking = rules.stacking
        self.bonuses = [rules.bonus_for(card) for card in cards]
        self.lesser_wilds = where(lambda card: 0 < rules.bonus_for(card) < max(self.bonuses))
        """Those that are worth less than another to go out on."""
        self.draws_by_choice = rules.drawing in (Drawing.FREE, Drawing.ONE)
        self.draws_one = rules.drawing is Drawing.ONE
        self.draw_limit = {Drawing.ONE: 1, Drawing.THREE: 3}.get(rules.drawing, len(cards) * len(cards))
        self.stock_ends = rules.empty_stock is EmptyStock.END
        self.reshuffles = rules.empty_stock is EmptyStock.RESHUFFLE
        self.sides = rules.sides(seats)
        self.partnerships = len(self.sides) < seats

    def wild_to_spend(self, wilds: int) -> int:
        return (wilds & self.lesser_wilds or wilds).bit_length() - 1

    def charge(self, cards: int) -> int:
        points = 0
        while cards:
            card = cards.bit_length() - 1
            cards ^= 1 << card
            points += self.values[card]
        return points


@lru_cache(maxsize=32)
def game_of(rules: RuleSet, seats: int) -> Game:
    return Game(rules, seats)


def members(cards: int) -> list[int]:
    return [card for card in range(cards.bit_length()) if cards >> card & 1]


def copies(card: Card) -> int:
    """The card in both packs."""
    return (1 | 1 << len(PACK)) << _PLACES[card]


def place_of(card: Card, among: int) -> int:
    """The first copy of the card in a mask."""
    place = _PLACES[card]
    return place if among >> place & 1 else place + len(PACK)


def mask_of(cards: Iterable[Card], among: int) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << place_of(card, among & ~mask)
    return mask


def play_of(move: Move, among: int) -> int:
    if card := move.card:
        return place_of(card, among) * 4 + SUITS.index(move.suit or card.suit)
    return DRAWS if move == DRAW else PASSES


def move_of(play: int, legal: tuple[Move, ...]) -> Move:
    if play < 0:
        return DRAW if play == DRAWS else PASS
    card = PACK[(play >> 2) % len(PACK)]
    return Move(card if Move(card) in legal else f"{card}:{SUITS[play & 3]}")
