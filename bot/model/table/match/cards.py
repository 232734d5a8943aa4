"""A match's hands, each as its deck and its moves. Nothing above `tables` and `standings` holds these."""

from collections.abc import Collection, Container
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple, Self

from bot.computer.clues import HANDS_REMEMBERED
from bot.model.ids import TableId
from bot.model.refusal import Damaged
from bot.model.table.match.decks import Decks, Shuffle
from bot.model.table.match.movers import PRIVATE_MOVERS, Mover
from bot.model.table.match.replays import played, replayed
from bot.model.tuples import replaced
from bot.rules import Card, Hand, Move, RuleSet
from bot.rules.cards import PASS, by_suit
from bot.rules.events import Did, Outcome
from bot.rules.match import Cut, cut
from bot.rules.ruleset import EmptyStock
from bot.rules.scoring import Score, deal_is_due, score
from bot.rules.view import View, view


class Dealt(NamedTuple):
    """A hand as it is stored: its deck and moves as text, and its ending once it has one."""

    number: int
    deck: str
    seed: str
    moves: str = ""
    movers: str = ""
    outcome: Outcome | None = None
    left: tuple[tuple[Card, ...], ...] = ()
    version: int = 0
    """The table's version when the hand was dealt, when its last turn was finished, or when it ended."""
    counted: int = 0
    """Its place in the order that the hands ended, from 1; or 0 if it does not count."""


@dataclass(frozen=True)
class Cards:
    table_id: TableId
    rules: RuleSet
    dealer: int
    cut: Cut
    last_moved: tuple[int, ...]
    """For each seat, the table's version when its player last moved by their own choice."""
    last_hand: tuple[int, ...]
    """For each seat, the number of the hand that that move was in, or 0."""
    hands: tuple[Dealt, ...] = ()
    """In the order dealt."""
    unopened: frozenset[int] = frozenset()
    """In a rated match, the seats whose players have yet to be shown their cards."""
    read_to: tuple[int, ...] = ()
    """For each seat, the table's version when its player last looked. News is what lies after it."""

    @classmethod
    def cut_for(cls, table_id: TableId, rules: RuleSet, seats: int, decks: Decks, shuffle: Shuffle) -> Self:
        cuts = count(1)
        dealer, shown = cut(seats, lambda: rules.in_pack(decks.deck(f"cut {next(cuts)}", 1, shuffle)))
        return cls(table_id, rules, dealer, shown, (0,) * seats, (0,) * seats, read_to=(0,) * seats)

    @property
    def seats(self) -> int:
        return len(self.last_moved)

    @cached_property
    def counted(self) -> tuple[Dealt, ...]:
        """The hands that make up the score, in the order that they ended."""
        return tuple(sorted((dealt for dealt in self.hands if dealt.counted), key=lambda each: each.counted))

    @cached_property
    def score(self) -> Score:
        return score(self.rules, self.seats, [dealt.outcome for dealt in self.counted])

    @cached_property
    def open(self) -> tuple[int, ...]:
        """The numbers of the hands in play, from the one that has waited longest."""
        in_play = [] if self.score.finished else [dealt for dealt in self.hands if not dealt.outcome]
        return tuple(dealt.number for dealt in sorted(in_play, key=lambda each: each.version))

    @cached_property
    def _replayed(self) -> dict[int, Hand]:
        return {}

    def hand(self, number: int) -> Hand:
        """Raises `Damaged`. Hands are replayed only when asked for, so a damaged match can be called off."""
        if number not in self._replayed:
            dealt, dealer = self.hands[number - 1], (self.dealer + number - 1) % self.seats
            try:
                hand = replayed(self.rules, self.seats, dealer, dealt.deck, dealt.seed, dealt.moves)
            except ValueError:
                raise Damaged(self.table_id) from None
            if hand.outcome != dealt.outcome or len(hand.moves) != len(dealt.movers):
                raise Damaged(self.table_id)
            self._replayed[number] = hand
        return self._replayed[number]

    def view(self, number: int, seat: int | None) -> View:
        return view(self.hand(number), seat, self.score.totals, len(self.score.hands))

    def earlier_views(self, seat: int) -> list[View]:
        """The last few hands to have ended, from which the expert learns how the others play."""
        return [view(self.hand(dealt.number), seat) for dealt in self.counted[-HANDS_REMEMBERED:]]

    def waiting_for(self, seat: int) -> list[int]:
        return [number for number in self.open if self.hand(number).turn == seat]

    def first_for(self, seat: int) -> int | None:
        """The hand that a player is led to: the longest waiting, unless their last never left them.

        A hand that comes straight back must be gone on with, or opening the hand afresh would put it last.
        """
        waiting, last = self.waiting_for(seat), self.last_hand[seat]
        if last in waiting and self.hands[last - 1].version <= self.last_moved[seat]:
            return last
        return next(iter(waiting), None)

    def may_move_in(self, number: int, seat: int) -> bool:
        """Whether a player may move in a hand that waits for them. Left to choose, they would stall one."""
        return number in (self.waiting_for(seat)[0], self.last_hand[seat])

    def ended_after(self, version: int) -> tuple[int, ...]:
        """The numbers of the hands that have ended since that version of the table."""
        return tuple(dealt.number for dealt in self.counted if dealt.version > version)

    def read(self, seat: int, version: int) -> Self:
        """The cards, once a seat's player has been told all up to that version."""
        cards = replace(self, read_to=replaced(self.read_to, seat, version))
        cards._replayed.update(self._replayed)
        return cards

    def has_moved_on(self, earlier: "Cards", seat: int) -> bool:
        """Whether a hand has ended since those cards, or a move has been made from that seat."""
        made = {dealt.number: len(dealt.movers) for dealt in earlier.hands}
        return len(self.counted) > len(earlier.counted) or any(
            seat in self._seats_that_moved(dealt.number)[made.get(dealt.number, 0) :]
            for dealt in self.hands
            if len(dealt.movers) > made.get(dealt.number, 0)
        )

    def _seats_that_moved(self, number: int) -> list[int]:
        """The seat that made each move of a hand."""
        made_by = {event.move: event.seat for event in reversed(self.hand(number).events)}
        return [made_by[move] for move in range(len(self.hands[number - 1].movers))]

    def mid_turn(self, number: int) -> bool:
        """Whether the last move was a draw that left its player on turn."""
        return _mid_turn(self.hand(number))

    def play(self, number: int, move: Move, mover: Mover, version: int) -> Self:
        before, dealt = self.hand(number), self.hands[number - 1]
        hand = played(before, dealt.deck, move)
        dealt = dealt._replace(
            moves=" ".join(hand.moves),
            movers=dealt.movers + mover,
            version=dealt.version if _mid_turn(hand) else version,
        )
        if hand.outcome:
            left = tuple(map(by_suit, hand.held))
            dealt = dealt._replace(outcome=hand.outcome, left=left, counted=len(self.counted) + 1)
        cards = replace(self, hands=replaced(self.hands, number - 1, dealt))
        if mover is Mover.PLAYER:
            cards = replace(
                cards,
                last_moved=replaced(self.last_moved, before.turn, version),
                last_hand=replaced(self.last_hand, before.turn, number),
                unopened=self.unopened - {before.turn},
            )
        cards._replayed.update(self._replayed | {number: hand})
        return cards.play(number, PASS, mover, version) if hand.drawn and hand.legal == (PASS,) else cards

    def relabelled(self, number: int, seats: Container[int], movers: Collection[Mover], label: Mover) -> str:
        """A hand's movers, with the label in place of those movers at those seats."""
        letters = self.hands[number - 1].movers
        if not any(mover in letters for mover in movers):
            return letters
        return "".join(
            label if mover in movers and seat in seats else mover
            for seat, mover in zip(self._seats_that_moved(number), letters, strict=True)
        )

    def movers_for(self, number: int, seat: int | None) -> str:
        """A hand's movers, as that seat or the public may know them."""
        others = [place for place in range(self.seats) if place != seat]
        return self.relabelled(number, others, PRIVATE_MOVERS, Mover.PLAYER)

    def handed_over(self, seat: int) -> Self:
        """Mark a seat's moves as another's.

        A seat's new player did not choose its moves so far, and is not to learn how they were chosen.
        """
        theirs = (Mover.PLAYER, Mover.OBVIOUS, Mover.PLANNED)
        hands = (
            dealt._replace(movers=self.relabelled(dealt.number, [seat], theirs, Mover.EARLIER))
            for dealt in self.hands
        )
        last_hand = replaced(self.last_hand, seat, 0)
        read = self.read(seat, max((dealt.version for dealt in self.hands), default=0))
        return replace(read, hands=tuple(hands), last_hand=last_hand)

    def dealt_up(self, decks: Decks, shuffle: Shuffle, version: int) -> Self:
        """The cards, with every hand dealt that is due."""
        rules, hands, ended = self.rules, self.hands, [dealt.outcome for dealt in self.counted]
        for in_play in range(len(self.open), 0 if self.score.finished else rules.at_once):
            if not deal_is_due(rules, self.seats, [*ended, *[None] * in_play]):
                break
            purpose = f"hand {len(hands) + 1}"
            seed = decks.reshuffle_seed(purpose) if rules.empty_stock is EmptyStock.RESHUFFLE else ""
            deck = " ".join(rules.in_pack(decks.deck(purpose, rules.packs_for(self.seats), shuffle)))
            hands = (*hands, Dealt(len(hands) + 1, deck, seed, version=version))
        return self if hands is self.hands else replace(self, hands=hands)


def _mid_turn(hand: Hand) -> bool:
    return not hand.outcome and bool(hand.events) and hand.events[-1].did is Did.DRAW
