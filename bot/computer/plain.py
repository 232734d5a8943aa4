"""Play that takes no thought: the stand-in's moves, and those that are no choice at all."""

from collections.abc import Sequence

from bot.rules.cards import DRAW, PASS, SUITS, Move
from bot.rules.view import View


def plain_move(view: View) -> Move:
    """The dearest plain card that fits, else a wild naming the longest suit, else a draw or a pass."""
    wild = view.rules.wild
    plays = [(card, move) for move in view.legal if (card := move.card)]
    plain = [(view.rules.value(card), move) for card, move in plays if card.rank != wild]
    if plain:
        return max(plain, key=lambda valued: valued[0])[1]
    if plays:
        longest = max(SUITS, key=lambda suit: sum(c.suit == suit and c.rank != wild for c in view.cards))
        return next(move for _, move in plays if move.suit in (longest, None))
    return DRAW if DRAW in view.legal else PASS


def obvious_move(legal: Sequence[Move], wild: str) -> Move | None:
    """The one plain card that fits, or the draw when none does; None when there is a choice to make."""
    plays = [(card, move) for move in legal if (card := move.card)]
    if not plays:
        return legal[0]
    (card, move), *others = plays
    # A wild that names no suit ends the hand, and is obvious only if nothing else is allowed.
    return None if others or (card.rank == wild and len(legal) > 1) else move
