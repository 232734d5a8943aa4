"""The rule of thumb: how `normal` moves, and how the expert's play-outs are played.

Each play is scored by what it sheds, what it leaves in hand, and what it does to the next player.
Pairs of weights are for a hand with a stock and for one without.
"""

from bot.computer.masks import Game

SHED = (0.1, 0.1)
"""For each point that the card is worth."""
SHED_LATE = (0.5, 0.5)
"""The same again, divided by the cards that the nearest opponent still needs to play."""
SUIT = (1.0, 1.0)
"""For each card kept of the suit left in force."""
LAST_OF_SUIT = (-0.5, -0.5)
"""For keeping none of that suit."""
RANK = (-0.3, -0.3)
"""For keeping another card of the same rank."""
ANSWERS = (-2.0, -2.0)
"""For the share of the next player's possible cards that would fit."""
STUCK = (2.0, 4.0)
"""For the chance that the next player holds no plain card that fits."""
STUCK_LATE = (2.0, 4.0)
"""The same again, divided by the cards that the nearest opponent still needs to play."""
FORCED_DRAWS = 0.3
"""For each card that the next player can be expected to draw."""
WILD = (-10.0, -10.0)
"""For spending a wild."""
WILD_LATE = (0.0, 16.0, 9.0, 2.0, 0.0)
"""For shedding one, by the cards that the nearest opponent still needs to play."""
SPARE_WILD = (2.0, 2.0)
"""For each other wild kept."""
WILD_HOME = (20.0, 20.0)
"""For a wild that leaves at most one plain card."""
WILD_LONG = (0.0, 0.0)
"""For each card in the hand that spends a wild."""
BLOCK = 0.3
"""For each point that a certain block gains."""
KEEP_WILD = -1.0
"""What a wild must score to be played when the player could draw instead."""
ACTION = 1.0
"""For a two or a queen that costs an opponent the turn."""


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
    hand, wilds, fits, suits = held[seat], game.wilds, game.fits, game.suits
    if not hand & (hand - 1):
        instead = 0
    unseen = game.pack ^ pile ^ hand
    theirs = needed = held[follower].bit_count()
    against = 1
    if game.partnerships:
        needed = held[seat ^ 1].bit_count() + held[seat ^ 3].bit_count()
        against = -1 if follower == seat ^ 2 else 1
    elif game.seats > 2:
        needed = min(map(int.bit_count, held[:seat] + held[seat + 1 :]))
    possible = unseen & ~lacks or unseen
    each = 1 / possible.bit_count()
    possible &= ~wilds
    phase = 0 if stock or game.reshuffles else 1
    shed = SHED[phase] + SHED_LATE[phase] / needed
    stuck = STUCK[phase] + STUCK_LATE[phase] / needed

    options = []
    plain = playable & ~wilds
    while plain:
        card = plain.bit_length() - 1
        bit = 1 << card
        plain ^= bit
        score = shed * game.values[card]
        if hand & game.ranks[card] != bit:
            score += RANK[phase]
        if bit & (game.twos | game.skips):
            score += ACTION * against
        options.append((game.plays[card], hand ^ bit, score))
    best, best_score = instead, KEEP_WILD if instead and not options else -1e9
    if wild := playable & wilds:
        card = wild.bit_length() - 1
        size, spare = hand.bit_count(), (hand & wilds).bit_count() - 1
        score = WILD[phase] + WILD_LATE[min(needed, 4)] + SPARE_WILD[phase] * spare + WILD_LONG[phase] * size
        if size - spare <= 2:
            score += WILD_HOME[phase]
        options += [(card * 4 + suit, hand ^ 1 << card, score) for suit in range(4)]

    for play, kept, score in options:
        fit = fits[play]
        length = (kept & suits[play & 3]).bit_count()
        score += SUIT[phase] * length if length else LAST_OF_SUIT[phase]
        share = (possible & fit).bit_count() * each
        chance = (1 - share) ** theirs
        score += against * (ANSWERS[phase] * share + stuck * chance)
        if stock:
            draws = stock / ((unseen & fit).bit_count() + 1)
            score += against * FORCED_DRAWS * chance * min(draws, game.draw_limit)
        elif phase and not (unseen | kept) & fit:
            score += BLOCK * (game.charge(unseen) / (game.seats - 1) - game.charge(kept))
        if score > best_score:
            best, best_score = play, score
    return best
