"""The rule of thumb: how `normal` moves, and how the expert's play-outs are played.

Each play is scored by what it sheds, what it leaves in hand, and what it does to the next player.
"""

from math import inf
from typing import NamedTuple

from bot.computer.masks import Game


class Weights(NamedTuple):
    """Those called `late` are divided by the number of cards that the nearest opponent has left."""

    shed: float
    """For each point that a plain card is worth."""
    shed_late: float
    pair: float
    """For a card whose rank the hand holds again: together they are a way into another suit."""
    pair_short: float
    """The same, divided by the size of the hand."""
    suit: float
    """For each card kept of the suit left in force."""
    void: float
    """For keeping none of that suit."""
    answers: float
    """For the share of the next player's possible cards that would fit."""
    stuck_late: float
    """For the chance that the next player holds no plain card that fits."""
    wild: tuple[float, float, float]
    """For spending a wild when the nearest opponent has one card left, two, or more."""
    spare_wild: float
    """For each other wild kept."""
    wild_long: float
    """For each card in the hand that spends a wild."""
    wild_home: float
    """For a wild that leaves at most one plain card."""


# Fitted by playing two-player Eights against the plain stand-in and against earlier weights.
WITH_STOCK = Weights(0.17, 0.6, -1.3, 5.0, 0.2, -2.0, -8.5, 8.0, (39.0, 2.0, -25.5), 4.0, 0.0, 17.5)
NO_STOCK = Weights(0.0, 1.6, -1.9, 3.8, 0.1, -2.4, -32.0, 6.0, (16.0, -4.5, -16.0), 10.7, -1.6, 49.0)
FORCED_DRAW = 2.3
"""For each card that the next player can be expected to draw."""
WILD_EARLY = -0.9
"""For spending a wild, for each card in the stock up to `DEEP_STOCK`."""
DEEP_STOCK = 36
DRAW_INSTEAD = -24.5
"""For drawing, or passing, when only a wild fits."""
WILD_TO_FIND = 3.1
"""The same, for each wild of a pack that is still unseen."""
BLOCK = 1.5
"""For each point that a certain block gains."""
LOST_TURN = 3.0
"""For a two or a queen that costs the next player their turn."""


def rule_of_thumb(
    game: Game,
    held: list[int],
    seat: int,
    follower: int,
    playable: int,
    instead: int,
    pile: int,
    lacks: int,
    stock: int,
) -> int:
    """The best of the `playable` cards, or `instead` (a draw or a pass, 0 if neither is allowed).

    Of the other seats' hands it reads only the sizes. `lacks` is what the `follower`, who plays next,
    is thought not to hold.
    """
    hand, wilds = held[seat], game.wilds
    size = hand.bit_count()
    unseen = game.pack ^ pile ^ hand
    theirs: float
    theirs = nearest = held[follower].bit_count()
    against = 1
    if game.partnerships:
        nearest = held[seat ^ 1].bit_count() + held[seat ^ 3].bit_count()
        against = -1 if follower == seat ^ 2 else 1
    elif game.seats > 2:
        nearest = min(map(int.bit_count, held[:seat] + held[seat + 1 :]))
    if game.reshuffles:
        stock += pile.bit_count() - 1
    elif game.stock_ends:
        nearest = min(nearest, 1 + stock // game.seats)
    shed, shed_late, pair, pair_short, suit, void, answers, stuck_late, spend, spare_wild, long, home = (
        WITH_STOCK if stock else NO_STOCK
    )

    options = []
    shed += shed_late / nearest
    plain = playable & ~wilds
    while plain:
        card = plain.bit_length() - 1
        bit = 1 << card
        plain ^= bit
        score = shed * game.values[card]
        if hand & game.ranks[card] != bit:
            score += pair + pair_short / size
        if bit & game.turn_takers:
            score += LOST_TURN * against
        options.append((game.plays[card], hand ^ bit, score))

    best, best_score = instead, -inf
    if wild := playable & wilds:
        spare = (hand & wilds).bit_count() - 1
        if instead and not options and spare + 1 < size:
            best_score = DRAW_INSTEAD + WILD_TO_FIND * (unseen & wilds).bit_count() / game.packs
        score = spend[min(nearest, 3) - 1] + spare_wild * spare + long * size
        score += WILD_EARLY * min(stock, DEEP_STOCK)
        if size - spare <= 2:
            score += home
        card = wild.bit_length() - 1
        play, kept = card * 4, hand ^ 1 << card
        options += (
            (play, kept, score),
            (play + 1, kept, score),
            (play + 2, kept, score),
            (play + 3, kept, score),
        )

    possible = unseen & ~lacks if stock or game.seats > 2 else unseen
    count = possible.bit_count()
    if count <= theirs:
        possible = possible or unseen
        count, theirs = possible.bit_count(), inf
    possible &= ~wilds
    stuck_late /= nearest
    for play, kept, score in options:
        fit = game.fits[play]
        length = (kept & game.suits[play & 3]).bit_count()
        score += suit * length if length else void
        share = (possible & fit).bit_count() / count
        stuck = stuck_late
        if stock:
            draws = stock / ((unseen & fit).bit_count() + 1)
            stuck += FORCED_DRAW * (draws if draws < game.draw_limit else game.draw_limit)
        elif not (unseen | kept) & fit:
            score += BLOCK * (game.charge(unseen) / (game.seats - 1) - game.charge(kept))
        score += against * (answers * share + stuck * (1 - share) ** theirs)
        if score > best_score:
            best, best_score = play, score
    return best
