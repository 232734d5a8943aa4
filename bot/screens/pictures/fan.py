"""A player's own cards: the one picture that is private."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import ceil

from bot.locales import Words
from bot.rules import Card
from bot.screens.naming import rank_label
from bot.screens.pictures import sprites
from bot.screens.pictures.canvas import WIDTH, Canvas
from bot.screens.pictures.sprites import CARD_HEIGHT, CARD_WIDTH, INDEX_HEIGHT, INDEX_WIDTH

HEIGHT = 190
MARGIN, RISE = 22, 20
SPAN = WIDTH - 2 * MARGIN - CARD_WIDTH
"""From the middle of the first card in a row to that of the last, at most."""
IN_A_ROW = SPAN // INDEX_WIDTH + 1
ROW_STEP = INDEX_HEIGHT + RISE
WIDEST_STEP = CARD_WIDTH - 8
TILT, SAG = 9, 18
"""Of the outermost cards of a full fan, in degrees and pixels."""


def fan_picture(
    say: Words, cards: Sequence[Card], raised: Collection[Card], badges: Sequence[str | None]
) -> bytes:
    """The `raised` cards are lit, and if there are any the rest are dimmed. Each may have a badge."""
    return _fan(say.language, tuple(cards), frozenset(raised), tuple(badges))


@lru_cache(maxsize=512)
def _fan(
    language: str, cards: Sequence[Card], raised: Collection[Card], badges: Sequence[str | None]
) -> bytes:
    """At a table of three or more, most hands are shown again unchanged."""
    say, rows = Words(language), ceil(len(cards) / IN_A_ROW)
    across = ceil(len(cards) / rows)
    step = min(WIDEST_STEP, SPAN / max(across - 1, 1))
    row_step = ROW_STEP + sprites.BADGE * any(badges)
    canvas = Canvas(HEIGHT + row_step * (rows - 1))
    for place, card in enumerate(cards):
        down, along = divmod(place, across)
        lit, x = card in raised, (along - (across - 1) / 2) * step
        curve = x / (SPAN / 2) if rows == 1 else 0
        last = along == across - 1 or place == len(cards) - 1
        covered = down < rows - 1 or (step < CARD_WIDTH - 24 and not last)
        face = sprites.face(
            rank_label(say, card.rank),
            card.suit,
            lit=lit,
            dim=bool(raised) and not lit,
            covered=covered,
            badge=badges[place],
        )
        y = 10 + CARD_HEIGHT / 2 + row_step * down + SAG * curve**2 + (0 if lit else RISE if raised else 4)
        canvas.put(face.turned(TILT * curve), WIDTH / 2 + x, y)
    return canvas.png()
