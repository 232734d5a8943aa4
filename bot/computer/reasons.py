"""Why one move is better than another, as a card player would put it.

The search finds that a move is better. This finds what is true of that move and not of the other, from the
seat's view alone, and gives the weightiest such fact.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from bot.computer.beliefs import Reading
from bot.computer.masks import play_of
from bot.computer.playout import seat_after
from bot.rules.cards import DRAW, SUITS, Move
from bot.rules.events import Did
from bot.rules.view import View

NEARLY_OUT = 2
"""Cards left to a side that may go out at any moment."""
LAST_DRAWS = 6
"""Cards left in a stock that two turns can empty."""


class Motive(StrEnum):
    """Kept reviews hold these values, so none may be renamed or removed."""

    LEVEL = "level"
    GOES_OUT = "goes-out"
    BLOCKS_AHEAD = "blocks-ahead"
    BLOCKS = "blocks"
    AVOIDS_BLOCK = "avoids-block"
    CANNOT_FOLLOW = "cannot-follow"
    NEEDS_WILD = "needs-wild"
    STARTS_PENALTY = "starts-penalty"
    PASSES_PENALTY = "passes-penalty"
    TAKES_TURN = "takes-turn"
    GOES_AGAIN = "goes-again"
    SHEDS_WILD = "sheds-wild"
    STOCK_ENDING = "stock-ending"
    ONLY_WILDS_LEFT = "only-wilds-left"
    KEEPS_WILD = "keeps-wild"
    DREW_ON = "drew-on"
    PASSED_ON = "passed-on"
    PARTNER_LACKS = "partner-lacks"
    LONG_SUIT = "long-suit"
    SHEDS_POINTS = "sheds-points"
    SHEDS_CARD = "sheds-card"
    FEWER_ANSWERS = "fewer-answers"
    KEEPS_SUITS = "keeps-suits"
    NO_NEED_TO_DRAW = "no-need-to-draw"
    DRAWS_FOR_WILD = "draws-for-wild"
    WORKS_OUT = "works-out"
    """No single fact tells the moves apart."""


@dataclass(frozen=True, slots=True)
class Explanation:
    motive: Motive
    number: int = 0
    """The cards or points that the motive counts, if it counts any."""
    suit: str | None = None


def explain(view: View, move: Move, other: Move, level: bool = False) -> Explanation:
    """Why `move` is better than `other`, unless the search found them `level`."""
    if level or move == other:
        return Explanation(Motive.LEVEL)
    reading = Reading(view)
    mine, instead = _After(view, reading, move), _After(view, reading, other)
    if mine.goes_out:
        return Explanation(Motive.GOES_OUT)
    facts = [
        fact
        for about in (_blocks, _wilds, _next_player, _own_hand)
        for fact in about(view, reading, mine, instead)
    ]
    return max(facts, key=lambda fact: fact[0], default=(0, Explanation(Motive.WORKS_OUT)))[1]


class _After:
    """What the seat knows of the table once a move is made."""

    def __init__(self, view: View, reading: Reading, move: Move) -> None:
        if move not in view.legal:
            raise ValueError(f"{move} is not a legal move here")
        game, seen, play = reading.game, reading.position, play_of(move, reading.hand)
        side = view.rules.side_of(reading.seat, game.seats)
        self.move = move
        self.card = card = 1 << (play >> 2) if move.card else 0
        self.wild = bool(card & game.wilds)
        self.kept = reading.hand ^ card
        self.goes_out = bool(card) and sum(view.counts[seat] for seat in side) == 1
        top = play if card else seen.top
        self.suit, self.fit = SUITS[top & 3], game.fits[top]
        self.length = (self.kept & game.suits[top & 3]).bit_count()
        self.suits = sum(bool(self.kept & suit) for suit in game.suits)
        self.answers = reading.unseen & self.fit
        last_turn = game.stock_ends and not view.stock
        dead = reading.no_stock and not (reading.unseen | self.kept) & self.fit
        self.blocks = bool(card) and dead and not last_turn
        self.goes_on = bool(card) and not (dead or last_turn)
        """Whether a card is played that somebody will have to follow."""
        self.takes_turn = bool(card & game.turn_takers)
        self.again = bool(card & game.agains and self.kept)
        self.follower = seat_after(seen.held, seen.turn, view.direction * (-1 if card & game.reverses else 1))
        self.to_partner = self.follower in side


Facts = Iterator[tuple[float, Explanation]]
"""Each with a weight, roughly in points."""


def _blocks(view: View, reading: Reading, mine: _After, other: _After) -> Facts:
    game = reading.game
    theirs = game.charge(reading.unseen)
    if mine.blocks and not other.blocks:
        ahead = game.seats == 2 and game.charge(mine.kept) < theirs
        yield 100, Explanation(Motive.BLOCKS_AHEAD if ahead else Motive.BLOCKS, suit=mine.suit)
    behind = not game.partnerships and game.charge(other.kept) * (game.seats - 1) > theirs
    if other.blocks and behind and not mine.blocks:
        yield 90, Explanation(Motive.AVOIDS_BLOCK)


def _wilds(view: View, reading: Reading, mine: _After, other: _After) -> Facts:
    game = reading.game
    nearest = min(sum(view.counts[seat] for seat in side) for side in game.sides if reading.seat not in side)
    if mine.wild and not other.wild:
        if nearest <= NEARLY_OUT:
            yield 50 / nearest, Explanation(Motive.SHEDS_WILD, nearest)
        if game.stock_ends and view.stock <= LAST_DRAWS:
            yield 40, Explanation(Motive.STOCK_ENDING, view.stock)
    if other.wild and not mine.wild:
        yield 15, Explanation(Motive.KEEPS_WILD)
    if mine.card and mine.kept and not mine.suits and (other.suits or not other.card):
        yield 30, Explanation(Motive.ONLY_WILDS_LEFT)
    unseen = (reading.unseen & game.wilds).bit_count()
    if mine.move == DRAW and view.stock and unseen and not view.penalty:
        yield 2, Explanation(Motive.DRAWS_FOR_WILD, unseen)


def _next_player(view: View, reading: Reading, mine: _After, other: _After) -> Facts:
    if not mine.goes_on:
        return
    game = reading.game
    if mine.again:
        if mine.kept & mine.fit and not other.again:
            yield 14, Explanation(Motive.GOES_AGAIN)
    elif mine.to_partner:
        follows = other.card and other.to_partner and not (mine.takes_turn or other.takes_turn or other.again)
        if follows and mine.suit != other.suit == _lacked(view, mine.follower)[1]:
            yield 8, Explanation(Motive.PARTNER_LACKS, suit=other.suit)
    elif view.penalty:
        if not other.card:
            yield 20, Explanation(Motive.PASSES_PENALTY)
    elif mine.takes_turn:
        if not other.takes_turn:
            stacks = game.stacking and mine.card & game.penalties and not reading.no_stock
            yield 8, Explanation(Motive.STARTS_PENALTY if stacks else Motive.TAKES_TURN)
    else:
        plain, others = ((after.answers & ~game.wilds).bit_count() for after in (mine, other))
        if not mine.answers and (other.answers or not other.card):
            yield 45, Explanation(Motive.CANNOT_FOLLOW)
        elif not plain and mine.answers and (others or not other.card):
            yield 20, Explanation(Motive.NEEDS_WILD)
        elif other.card and (fewer := others - plain) > 0:
            yield 6 * fewer / others, Explanation(Motive.FEWER_ANSWERS, fewer)
        did, suit = _lacked(view, mine.follower)
        holds_it = reading.open_ending and reading.unseen & game.suits[SUITS.index(mine.suit)]
        if suit == mine.suit and not holds_it and (suit != other.suit or not other.card):
            yield 10, Explanation(Motive.DREW_ON if did is Did.DRAW else Motive.PASSED_ON, suit=suit)


def _own_hand(view: View, reading: Reading, mine: _After, other: _After) -> Facts:
    if not mine.card:
        return
    if other.move == DRAW and not view.penalty:
        yield 5 if mine.wild else 12, Explanation(Motive.NO_NEED_TO_DRAW)
    if (more := reading.game.charge(mine.card) - reading.game.charge(other.card)) > 0:
        yield min(more, 9) / 2, Explanation(Motive.SHEDS_POINTS if other.card else Motive.SHEDS_CARD, more)
    if other.card and mine.goes_on:
        if mine.length > other.length:
            weight = 1.2 * (mine.length - other.length) + (not other.length)
            yield weight, Explanation(Motive.LONG_SUIT, mine.length, mine.suit)
        if mine.suits > other.suits:
            yield 2, Explanation(Motive.KEEPS_SUITS, mine.suits)


def _lacked(view: View, seat: int) -> tuple[Did | None, str | None]:
    """A seat's last draw or pass and the suit that it was on, unless the seat has since shown that suit."""
    lacked: tuple[Did | None, str | None] = None, None
    suit, drawing = view.starter.suit, False
    for event in view.events:
        if event.seat == seat:
            if event.did is Did.DRAW or (event.did is Did.PASS and not drawing):
                lacked = event.did, suit
            elif event.did is Did.PENALTY or (
                event.card and not drawing and event.card.suit == lacked[1] and not event.suit
            ):
                lacked = None, None
        if event.did is Did.PLAY and event.card:
            suit = event.suit or event.card.suit
        drawing = event.did is Did.DRAW
    return lacked
