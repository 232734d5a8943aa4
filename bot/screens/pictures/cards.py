"""The pictures of a hand and of the table. They lie on felt, so they look alike in both themes."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from io import BytesIO
from math import ceil

from PIL import Image

from bot.locales import Words
from bot.rules import Card
from bot.screens.pictures import sprites
from bot.screens.pictures.sprites import HEIGHT, SUIT_ENDS, WIDTH

FULL_WIDTH = 440
MARGIN, RISE = 10, 16
IN_A_ROW = 11
ROW_STEP = 62 + RISE
"""Rows overlap down to the suit under each index."""


def png(image: Image.Image, effort: int = 1) -> bytes:
    out = BytesIO()
    image.save(out, "PNG", compress_level=effort)
    return out.getvalue()


def _index(say: Words, card: Card) -> str:
    return say(f"index-{card.rank}") if card.rank in "AJQK" else card.rank.replace("T", "10")


def hand_picture(say: Words, cards: Sequence[Card], raised: Collection[Card]) -> bytes:
    return _hand(say.language, tuple(cards), frozenset(raised))


@lru_cache(maxsize=1024)
def _hand(language: str, cards: Sequence[Card], raised: Collection[Card]) -> bytes:
    """At a table of three or more, most hands are shown again unchanged."""
    say = Words(language)
    count = ceil(len(cards) / IN_A_ROW)
    across = ceil(len(cards) / count)
    step = min(WIDTH + 4, (FULL_WIDTH - 2 * MARGIN - WIDTH) // max(across - 1, 1))
    left = (FULL_WIDTH - WIDTH - step * (across - 1)) // 2
    image = sprites.felt(FULL_WIDTH, 2 * MARGIN + RISE + HEIGHT + ROW_STEP * (count - 1))
    for place, card in enumerate(cards):
        down, along = divmod(place, across)
        lit = card in raised
        last = along == across - 1 or place == len(cards) - 1
        covered = down < count - 1 or (step < SUIT_ENDS and not last)
        sprite = sprites.face(
            _index(say, card), card.suit, lit=lit, dim=bool(raised) and not lit, covered=covered
        )
        top = MARGIN + ROW_STEP * down + (0 if lit else RISE if raised else RISE // 2)
        image.paste(sprite, (left + step * along, top), sprites.outline())
    return png(image)


def table_picture(say: Words, top: Card, suit: str, stock: int) -> bytes:
    return _table(_index(say, top), top.suit, suit, not stock)


def top_picture(say: Words, top: Card, suit: str) -> bytes:
    return _top(_index(say, top), top.suit, suit)


@cache
def _table(index: str, own_suit: str, suit: str, empty: bool) -> bytes:
    image = sprites.felt(FULL_WIDTH, HEIGHT + 28)
    image.paste(sprites.back(empty=empty), (80, 14))
    image.paste(sprites.face(index, own_suit), ((FULL_WIDTH - WIDTH) // 2, 14))
    image.paste(sprites.token(suit, WIDTH), (FULL_WIDTH - 80 - WIDTH, 14 + (HEIGHT - WIDTH) // 2))
    return png(image, 9)


@cache
def _top(index: str, own_suit: str, suit: str) -> bytes:
    image = sprites.felt(140, 140)
    named = suit != own_suit
    image.paste(sprites.face(index, own_suit), (7 if named else 34, 20))
    if named:
        image.paste(sprites.token(suit, 50), (83, 45))
    return png(image, 9)
