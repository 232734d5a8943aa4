"""One hand: its deck and its moves. A move returns a new hand or raises `IllegalMove`."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.rules.cards import DRAW, PACK, PACKS, PASS, SUITS, Card, Move, reshuffled
from bot.rules.effects import Effect
from bot.rules.errors import Fault, IllegalMove, Unreadable
from bot.rules.events import Did, Ending, Event, Outcome
from bot.rules.ruleset import MAX_RESHUFFLES, Drawing, EmptyStock, RuleSet

_SORTED_PACKS = {(size, packs): sorted(pack * packs) for size, pack in PACKS.items() for packs in (1, 2)}


class Hand(NamedTuple):
    rules: RuleSet
    dealer: int
    deck: tuple[Card, ...]
    seed: str
    """The secret that orders each reshuffle."""
    held: tuple[tuple[Card, ...], ...]
    """Each seat's cards, in the order they came."""
    stock: tuple[Card, ...]
    starter: Card
    pile: tuple[Card, ...]
    """The discards, top card last."""
    buried: tuple[Card, ...]
    """Wild starters that went back into the stock."""
    suit: str
    turn: int
    direction: int = 1
    drawn: int = 0
    """Cards drawn so far in this turn."""
    penalty: int = 0
    """Cards that the seat on turn must take, unless it passes them on."""
    reshuffles: int = 0
    moves: tuple[Move, ...] = ()
    events: tuple[Event, ...] = ()
    outcome: Outcome | None = None

    @staticmethod
    def deal(rules: RuleSet, seats: int, dealer: int, deck: Sequence[Card], seed: str = "") -> "Hand":
        rules.check(seats)
        _check_deck(deck, rules.pack, rules.packs_for(seats))
        dealt = seats * rules.cards_each(seats)
        held = tuple(tuple(deck[(seat - dealer - 1) % seats : dealt : seats]) for seat in range(seats))
        stock, buried = list(deck[dealt:]), []
        while (starter := stock.pop(0)).rank == rules.wild:
            stock.insert(len(stock) // 2, starter)
            buried.append(starter)
        return Hand(
            rules,
            dealer,
            tuple(deck),
            seed,
            held,
            tuple(stock),
            starter,
            pile=(starter,),
            buried=tuple(buried),
            suit=starter.suit,
            turn=(dealer + 1) % seats,
        )

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def legal(self) -> tuple[Move, ...]:
        """Every move open to the seat on turn, sorted as text."""
        if self.outcome:
            return ()
        moves = [move for move, allowed in ((DRAW, self._may_draw()), (PASS, self._may_pass())) if allowed]
        for card in set(self._playable()):
            if self._names_suit(card):
                moves += [Move(f"{card}:{suit}") for suit in SUITS]
            else:
                moves.append(Move(card))
        return tuple(sorted(moves))

    def play(self, move: Move) -> "Hand":
        if self.outcome:
            raise IllegalMove(Fault.HAND_OVER)
        card = move.card
        if card:
            move = self._checked(card, move)
            hand = self._lay(card, move.suit)
        elif move == DRAW:
            if not self._may_draw():
                raise IllegalMove(Fault.NO_DRAW)
            hand = self._suffer(self.penalty) if self.penalty else self._draw()
        elif move == PASS and self._may_pass():
            hand = self._noting(Did.PASS)._next_turn()
        else:
            raise IllegalMove(Fault.NO_PASS)
        return hand._replace(moves=(*self.moves, move))

    # What is allowed. `legal` and `play` both ask these.

    def _fitting(self, cards: Sequence[Card]) -> list[Card]:
        ranks, suit = (self.top[0], self.rules.wild), self.suit
        return [card for card in cards if card[1] == suit or card[0] in ranks]

    def _playable(self) -> list[Card]:
        cards = self.held[self.turn]
        if self.penalty:
            return [card for card in cards if card.rank == self.top.rank and self._draws(card)]
        return self._fitting(cards[-1:] if self._may_pass() else cards)

    def _draws(self, card: Card) -> int:
        effect = self.rules.effect(card)
        return effect.draws if effect else 0

    def _may_pass(self) -> bool:
        return self.drawn > 0 and self.rules.drawing is Drawing.ONE

    def _has_stock(self) -> bool:
        return bool(self.stock) or (
            self.rules.empty_stock is EmptyStock.RESHUFFLE
            and self.reshuffles < MAX_RESHUFFLES
            and len(self.pile) > 1
        )

    def _may_draw(self) -> bool:
        drawing = self.rules.drawing
        if not self._has_stock() or self._may_pass():
            return False
        if self.penalty or drawing in (Drawing.FREE, Drawing.ONE):
            return True
        return not self._playable() and (drawing is Drawing.UNTIL_FIT or self.drawn < 3)

    def _last_turn(self) -> bool:
        return not self.stock and self.rules.empty_stock is EmptyStock.END

    def _side_holds(self) -> int:
        return sum(len(self.held[seat]) for seat in self.rules.side_of(self.turn, len(self.held)))

    def _names_suit(self, card: Card) -> bool:
        return card.rank == self.rules.wild and self._side_holds() > 1 and not self._last_turn()

    def _checked(self, card: Card, move: Move) -> Move:
        if card not in self.held[self.turn]:
            raise IllegalMove(Fault.NOT_HELD)
        if card not in self._playable():
            raise IllegalMove(Fault.DOES_NOT_FIT)
        if card.rank != self.rules.wild:
            if move.suit:
                raise IllegalMove(Fault.SUIT_ON_PLAIN)
        elif not self._names_suit(card):
            return Move(card)
        elif not move.suit:
            raise IllegalMove(Fault.SUIT_NEEDED)
        return move

    # What follows from a move.

    def _event(self, did: Did, card: Card | None = None, suit: str | None = None) -> tuple[Event, ...]:
        return (*self.events, Event(len(self.moves), self.turn, did, card, suit))

    def _noting(self, did: Did) -> "Hand":
        return self._replace(events=self._event(did))

    def _holding(self, cards: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
        return (*self.held[: self.turn], cards, *self.held[self.turn + 1 :])

    def _take(self, did: Did) -> "Hand":
        if not self.stock:
            return self._replace(
                stock=reshuffled(self.pile[:-1], self.seed, self.reshuffles + 1),
                pile=self.pile[-1:],
                reshuffles=self.reshuffles + 1,
                events=self._event(Did.RESHUFFLE),
            )._take(did)
        card = self.stock[0]
        return self._replace(
            held=self._holding((*self.held[self.turn], card)),
            stock=self.stock[1:],
            drawn=self.drawn + 1,
            events=self._event(did, card),
        )

    def _draw(self) -> "Hand":
        hand = self._take(Did.DRAW)
        if hand._blocked() and not hand._last_turn():
            return hand._end(Ending.BLOCKED)
        return hand if hand._can_move() else hand._noting(Did.PASS)._next_turn()

    def _suffer(self, cards: int) -> "Hand":
        """The seat on turn takes as much of a penalty as can be drawn, and loses its turn."""
        hand = self if self._has_stock() else self._noting(Did.SKIP)
        while hand.drawn < cards and hand._has_stock():
            hand = hand._take(Did.PENALTY)
        return hand._replace(penalty=0)._next_turn()

    def _lay(self, card: Card, suit: str | None) -> "Hand":
        cards = self.held[self.turn]
        place = cards.index(card)
        hand = self._replace(
            held=self._holding(cards[:place] + cards[place + 1 :]),
            pile=(*self.pile, card),
            suit=suit or card.suit,
            events=self._event(Did.PLAY, card, suit),
        )
        if len(cards) == 1:
            hand = hand._noting(Did.OUT)
            if not hand._side_holds():
                return hand._end(Ending.OUT, self.rules.bonus_for(card))
        return hand._end(Ending.STOCK) if hand._last_turn() else hand._act(card)

    def _act(self, card: Card) -> "Hand":
        if owed := self._draws(card):
            if self.rules.stacking and self._has_stock():
                return self._stepped()._replace(penalty=self.penalty + owed)
            return self._stepped()._suffer(owed)
        match self.rules.effect(card):
            case Effect.SKIP:
                return self._stepped()._noting(Did.SKIP)._next_turn()
            case Effect.REVERSE:
                return self._replace(direction=-self.direction)._noting(Did.REVERSE)._next_turn()
            case Effect.AGAIN if self.held[self.turn]:
                return self._noting(Did.AGAIN)._next_turn(again=True)
        return self._next_turn()

    def _stepped(self) -> "Hand":
        """The turn moved on to the next seat that holds cards."""
        seat = (self.turn + self.direction) % len(self.held)
        while not self.held[seat]:
            seat = (seat + self.direction) % len(self.held)
        return self._replace(turn=seat, drawn=0)

    def _can_move(self) -> bool:
        return self._may_draw() or self._may_pass() or bool(self._playable())

    def _blocked(self) -> bool:
        return not self._has_stock() and not any(self._fitting(cards) for cards in self.held)

    def _next_turn(self, *, again: bool = False) -> "Hand":
        if self._last_turn():
            return self._end(Ending.STOCK)
        if self._blocked():
            return self._end(Ending.BLOCKED)
        hand = self._replace(drawn=0) if again else self._stepped()
        while not hand._can_move():
            hand = hand._noting(Did.PASS)._stepped()
        return hand

    def _end(self, ending: Ending, bonus: int = 0) -> "Hand":
        points = [self.rules.charge(cards) for cards in self.held]
        points[self.turn] -= bonus
        return self._replace(penalty=0, outcome=Outcome(ending, tuple(points)))


def _check_deck(deck: Sequence[Card], size: int, packs: int) -> None:
    if sorted(deck) == _SORTED_PACKS[size, packs]:
        return
    pack = PACKS[size]
    wrong = {
        "lacks": [card for card in pack if deck.count(card) < packs],
        "repeats": [card for card in pack if deck.count(card) > packs],
        "should not have": [card for card in PACK if card in deck and card not in pack],
    }
    faults = [f"{len(deck)} cards of {size * packs}"]
    faults += [f"{name} {' '.join(cards[:8])}" for name, cards in wrong.items() if cards]
    raise Unreadable(f"the deck is not the pack: {', '.join(faults)}")
