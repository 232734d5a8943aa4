"""A table with its cards, for the length of one transaction. Nothing above `tables` holds one."""

import secrets
from collections.abc import Callable, Sequence

from bot.rules import Card, Hand, Match, Move
from bot.rules.cards import PASS, by_suit, shuffled
from bot.rules.events import Did
from bot.rules.match import cut
from bot.rules.ruleset import EmptyStock
from bot.rules.scoring import deal_is_due, score
from bot.rules.view import View, view
from bot.store.model import Damaged, Dealt, Mover, Seat, Status
from bot.store.tables import Stored
from bot.tables.refusal import No, Refusal
from bot.tables.replays import played, replayed
from bot.tables.sight import HandResult, HandSight, Sight
from bot.tables.who import Who

Shuffle = Callable[[int], Sequence[Card]]
"""Gives a deck of so many packs."""


def system_shuffle(packs: int) -> Sequence[Card]:
    return shuffled(packs, secrets.SystemRandom())


class Game:
    def __init__(self, stored: Stored, now: int) -> None:
        self.stored = stored
        self.table = stored.table
        self.now = now
        self.hold = False
        """Set when this change need not reach the table's message at once."""
        self._loaded_version = self.table.version
        self._replayed: dict[int, Hand] = {}
        self.rescore()
        self.already_scored = len(self.score.hands)

    @property
    def can_wait(self) -> bool:
        return self.hold or self.table.thinking

    def touch(self) -> None:
        """Something that players see has changed."""
        self.table.version = self._loaded_version + 1

    def repost(self) -> None:
        self.table.posting += 1
        self.touch()

    def close(self, status: Status) -> None:
        self.table.status = status
        self.table.expires_at = None
        self.touch()

    def seated(self, who: Who) -> tuple[int, Seat]:
        place = self.table.seat_of(who.user_id)
        if place is None:
            raise Refusal(No.NOT_SEATED)
        seat = self.table.seats[place]
        seat.seen_at = self.now
        return place, seat

    def require_play(self) -> None:
        if not self.table.status.in_play:
            raise Refusal(No.NOT_STARTED if self.table.status is Status.LOBBY else No.CLOSED)

    # The hands

    def rescore(self) -> None:
        outcomes = [dealt.outcome for dealt in self.stored.hands]
        self.score = score(self.table.rules, len(self.table.seats), outcomes)

    @property
    def open(self) -> list[int]:
        if not self.table.status.in_play or self.score.finished:
            return []
        return [dealt.number for dealt in self.stored.hands if not dealt.outcome]

    def hand(self, number: int) -> Hand:
        if number not in self._replayed:
            table, dealt = self.table, self.stored.hands[number - 1]
            seats = len(table.seats)
            try:
                hand = replayed(table.rules, seats, (table.dealer + number - 1) % seats, dealt)
            except ValueError:
                raise Damaged(table.id) from None
            if hand.outcome != dealt.outcome or len(hand.moves) != len(dealt.movers):
                raise Damaged(table.id)
            self._replayed[number] = hand
        return self._replayed[number]

    def waiting_for(self, place: int) -> list[int]:
        return [number for number in self.open if self.hand(number).turn == place]

    def play(self, number: int, move: Move, mover: Mover) -> bool:
        """Make a move, and say whether it ended the turn."""
        before, dealt = self.hand(number), self.stored.hands[number - 1]
        hand = self._replayed[number] = played(before, dealt, move)
        dealt.movers += mover
        self.touch()
        if hand.outcome:
            dealt.outcome, dealt.left = hand.outcome, tuple(map(by_suit, hand.held))
            dealt.ended_version = self.table.version
            self.rescore()
            return True
        if hand.drawn and hand.legal == (PASS,):
            return self.play(number, PASS, mover)
        return any(event.did not in (Did.DRAW, Did.RESHUFFLE) for event in hand.events[len(before.events) :])

    def deal_what_is_due(self, shuffle: Shuffle) -> None:
        rules, seats, hands = self.table.rules, len(self.table.seats), self.stored.hands
        if not hands:
            self.table.dealer, self.table.cut = cut(seats, lambda: shuffle(1))
        while deal_is_due(rules, seats, [dealt.outcome for dealt in hands]):
            seed = secrets.token_hex(16) if rules.empty_stock is EmptyStock.RESHUFFLE else ""
            hands.append(Dealt(len(hands) + 1, " ".join(shuffle(rules.packs_for(seats))), seed))
            self.touch()

    def match(self, players: Sequence[str]) -> Match:
        """The whole match, decks and all."""
        hands = tuple(self.hand(dealt.number) for dealt in self.stored.hands)
        return Match(self.table.rules, tuple(players), self.table.dealer, hands)

    # What may be seen of them

    def view(self, number: int, place: int | None) -> View:
        return view(self.hand(number), place, self.score.totals, len(self.score.hands))

    def hand_sight(self, number: int, place: int | None) -> HandSight:
        seen, movers = self.view(number, place), self.stored.hands[number - 1].movers
        if Mover.OBVIOUS in movers:
            made_by = {event.move: event.seat for event in reversed(seen.events)}
            movers = "".join(
                Mover.PLAYER if mover == Mover.OBVIOUS and made_by[move] != place else mover
                for move, mover in enumerate(movers)
            )
        return HandSight(number, seen, movers)

    def sight(self, seat: int | None = None) -> Sight:
        hands = self.stored.hands[: len(self.score.hands) if self.score.finished else None]
        ended: list[Dealt] = sorted(
            (dealt for dealt in hands if dealt.outcome), key=lambda d: d.ended_version
        )
        news = [
            d for d in ended if seat is not None and d.ended_version >= self.table.seats[seat].moved_version
        ]
        return Sight(
            self.table,
            seat,
            self.score,
            open=[self.hand_sight(number, seat) for number in self.open],
            results=[HandResult(dealt.number, dealt.outcome, dealt.left) for dealt in ended if dealt.outcome],
            news=[self.hand_sight(dealt.number, seat) for dealt in news],
        )
