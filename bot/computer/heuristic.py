"""The rule of thumb: how `normal` moves, and how the expert's play-outs are played.

Each play is scored by what it sheds, what it leaves in hand, and what it does to the next player.
"""

from math import inf

from bot.computer.masks import Game
from bot.computer.weights import EACH_ALONE, PARTNERSHIPS, TWO_PLAYERS, Style

DEEP_STOCK = 36
"""A stock that is deeper than this is no further reason to save a wild."""
NAMING = 15.0
"""About the most that naming a suit adds, while there is a stock. A wild further behind is not weighed."""
LOST_TURN = 3.0
"""For a card that costs the next player their turn."""
GOES_ON = 12.0
"""For a card that gives another turn, with a plain card to play in it."""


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
    trial: Style | None = None,
) -> int:
    """The best of the `playable` cards, or `instead` (a draw or a pass, 0 if neither is allowed).

    Of the other seats' hands it reads only the sizes. `lacks` is what the `follower`, who plays next,
    is thought not to hold. A `trial` stands in for the table's own weights while they are being fitted.
    """
    hand, wilds = held[seat], game.wilds
    size = hand.bit_count()
    unseen = game.pack ^ pile ^ hand
    theirs = nearest = held[follower].bit_count()
    style, against = TWO_PLAYERS, 1
    if game.partnerships:
        nearest = held[seat ^ 1].bit_count() + held[seat ^ 3].bit_count()
        style, against = PARTNERSHIPS, -1 if follower == seat ^ 2 else 1
    elif game.seats > 2:
        style = EACH_ALONE
        nearest = min(map(int.bit_count, held[:seat] + held[seat + 1 :]))
    if game.reshuffles:
        stock += pile.bit_count() - 1
    elif game.stock_ends:
        nearest = min(nearest, 1 + stock // game.seats)
    style = trial or style
    weights = style.with_stock if stock else style.no_stock

    options: list[tuple[int, int, float]] = []
    shed = weights.shed + weights.shed_late / nearest
    plain = playable & ~wilds
    while plain:
        card = plain.bit_length() - 1
        bit = 1 << card
        plain ^= bit
        score = shed * game.values[card]
        if hand & game.ranks[card] != bit:
            score += weights.pair + weights.pair_short / size
        if bit & game.turn_takers:
            score += LOST_TURN * against
        elif bit & game.agains and (hand ^ bit) & game.fits[game.plays[card]] & ~wilds:
            score += GOES_ON
        options.append((game.plays[card], hand ^ bit, score))

    best, best_score = instead, -inf
    if wild := playable & wilds:
        spare = (hand & wilds).bit_count() - 1
        if instead and not options and spare + 1 < size:
            best_score = weights.draw + weights.wild_to_find * (unseen & wilds).bit_count() / game.packs
        score = weights.wild[min(nearest, 3) - 1] + weights.spare_wild * spare
        score += weights.wild_long * size + weights.wild_early * min(stock, DEEP_STOCK)
        if size - spare <= 2:
            score += weights.wild_home
        if not stock or score + NAMING > (0.0 if options else best_score):
            card = game.wild_to_spend(wild)
            for suit in range(4):
                options.append((card * 4 + suit, hand ^ 1 << card, score))
        elif len(options) < 2:
            return options[0][0] if options else instead

    possible = unseen & ~lacks if stock or game.seats > 2 else unseen
    count = possible.bit_count()
    known = count <= theirs
    if not count:
        possible, count = unseen, unseen.bit_count()
    possible &= ~wilds
    stuck_late = weights.stuck_late / nearest
    for play, kept, score in options:
        fit = game.fits[play]
        length = (kept & game.suits[play & 3]).bit_count()
        score += weights.suit * length if length else weights.void
        share = (possible & fit).bit_count() / count
        stuck = stuck_late
        if stock:
            draws = stock / ((unseen & fit).bit_count() + 1)
            stuck += weights.forced_draw * (draws if draws < game.draw_limit else float(game.draw_limit))
        elif not (unseen | kept) & fit:
            score += weights.block * (game.charge(unseen) / (game.seats - 1) - game.charge(kept))
        chance = float(not share) if known else (1 - share) ** theirs
        score += against * (weights.answers * share + stuck * chance)
        if score > best_score:
            best, best_score = play, score
    return best


def dearest_first(game: Game, held: list[int], seat: int, follower: int, playable: int, *_: int) -> int:
    """`plain.plain_move` on masks: how the stand-in, `easy` and many people play."""
    if plain := playable & ~game.wilds:
        urgency, best = game.urgency, plain.bit_length() - 1
        plain ^= 1 << best
        while plain:
            card = plain.bit_length() - 1
            plain ^= 1 << card
            if urgency[card] < urgency[best]:
                best = card
        return game.plays[best]
    lengths = [(held[seat] & suit).bit_count() for suit in game.suits]
    return game.wild_to_spend(playable) * 4 + lengths.index(max(lengths))
