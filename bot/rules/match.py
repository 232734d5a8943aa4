"""A match: the cut for the first deal, then a list of hands that do not depend on one another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.rules.cards import ACE_HIGH, Card, Move
from bot.rules.events import Outcome
from bot.rules.hand import Hand
from bot.rules.ruleset import RuleSet
from bot.rules.scoring import Score, deal_is_due, score

Cut = tuple[tuple[tuple[int, Card], ...], ...]
"""The seats and the cards they showed, for the first cut and for each one that broke a tie."""


def cut(seats: int, shuffle: Callable[[], Sequence[Card]]) -> tuple[int, Cut]:
    """The first dealer, and the cards that chose them."""
    cutting, shown = list(range(seats)), []
    while len(cutting) > 1:
        cards = tuple(zip(cutting, shuffle(), strict=False))
        shown.append(cards)
        lowest = min((card.rank for _, card in cards), key=ACE_HIGH.index)
        cutting = [seat for seat, card in cards if card.rank == lowest]
    return cutting[0], tuple(shown)


@dataclass(frozen=True, slots=True)
class Match:
    rules: RuleSet
    players: tuple[str, ...]
    dealer: int
    """Who deals the first hand."""
    hands: tuple[Hand, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def outcomes(self) -> list[Outcome | None]:
        return [hand.outcome for hand in self.hands]

    @property
    def score(self) -> Score:
        return score(self.rules, self.seats, self.outcomes)

    @property
    def deal_is_due(self) -> bool:
        return deal_is_due(self.rules, self.seats, self.outcomes)

    @property
    def open(self) -> dict[int, Hand]:
        """The hands in play, by their numbers from 1."""
        if self.score.finished:
            return {}
        return {number: hand for number, hand in enumerate(self.hands, 1) if not hand.outcome}

    def dealer_of(self, number: int) -> int:
        """Who deals the hand of that number, counted from 1, as the deal passes left."""
        return (self.dealer + number - 1) % self.seats

    def deal(self, deck: Sequence[Card], seed: str = "", dealer: int | None = None) -> "Match":
        """The match with another hand. Give a `dealer` only for one that is listed out of rotation."""
        dealer = self.dealer_of(len(self.hands) + 1) if dealer is None else dealer
        return replace(self, hands=(*self.hands, Hand.deal(self.rules, self.seats, dealer, deck, seed)))

    def play(self, number: int, move: Move) -> "Match":
        """The match after a move in the hand of that number, counted from 1."""
        played = self.hands[number - 1].play(move)
        return replace(self, hands=(*self.hands[: number - 1], played, *self.hands[number:]))
