"""Play that takes no thought: the stand-in's moves, and those that are no choice at all."""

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


def obvious_move(view: View) -> Move | None:
    """The draw when nothing fits, or the only plain card that does, unless the hand could be about to end."""
    cards = [card for move in view.legal if (card := move.card)]
    if not cards:
        return view.legal[0]
    plain = {card for card in cards if card.rank != view.rules.wild}
    side = view.rules.side_of(view.seat or 0, len(view.counts))
    counts = (count for seat, count in enumerate(view.counts) if seat == view.seat or seat not in side)
    return Move(plain.pop()) if len(plain) == 1 and 1 not in counts else None
