"""A match's result: the winners crowned, and the totals large enough to show a friend."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from bot.locales import Words
from bot.rules import Card
from bot.screens.naming import rank_label
from bot.screens.pictures import sprites
from bot.screens.pictures.canvas import (
    ALARM,
    DIMMED,
    FELT,
    GOLD,
    HEIGHT,
    PANEL,
    PAPER,
    ROSE,
    SKY,
    WIDTH,
    Canvas,
)
from bot.screens.pictures.lettering import label

NAME_ROOM = 196


class Side(NamedTuple):
    names: tuple[str, ...]
    total: int
    won: bool
    rating: str | None
    points: str | None
    """What it has earned in the season."""


class Middle(NamedTuple):
    """What lies between two sides."""

    card: Card
    """A wild that was caught in hand, or else the last card played."""
    cost: int
    """Of a card that was caught."""
    head_to_head: str | None


def result_picture(say: Words, ranked: Sequence[Side], middle: Middle) -> bytes:
    """Two sides stand either side of a card. Of more, the first three make a podium."""
    return _result(say.language, tuple(ranked[:3]), middle)


@lru_cache(maxsize=8)
def _result(language: str, ranked: Sequence[Side], middle: Middle) -> bytes:
    canvas, podium = Canvas(HEIGHT), len(ranked) == 3
    places = (WIDTH // 2, 108, WIDTH - 108) if podium else (124, WIDTH - 124)
    _scatter_confetti(canvas, places[0], 300 if podium else 120)
    for side, x in zip(ranked, places, strict=True):
        _draw_side(canvas, side, x)
    if not podium:
        _draw_middle(canvas, Words(language), middle)
    return canvas.png()


def _draw_side(canvas: Canvas, side: Side, x: int) -> None:
    ink, partners = GOLD if side.won else DIMMED, len(side.names) > 1
    down = 50 if side.rating or partners else 70
    if side.won:
        canvas.put(sprites.crown(), x, down + 34, shadow=True)
    for line, name in enumerate(side.names):
        canvas.put(label(name, 32 if partners else 40, ink, FELT, NAME_ROOM), x, down + 100 + 42 * line)
    total = label(str(side.total).replace("-", "–"), 110 if side.won else 90, ink, FELT, NAME_ROOM)
    canvas.put(total, x, down + (228 if partners else 190), shadow=True)
    if side.rating:
        canvas.put(label(side.rating.replace("−", "–").replace("?", ""), 34, PAPER, FELT, NAME_ROOM), x, 330)
    if side.points:
        canvas.put(label(side.points, 30, GOLD, FELT, NAME_ROOM), x, 374)


def _draw_middle(canvas: Canvas, say: Words, middle: Middle) -> None:
    x, y = WIDTH // 2, HEIGHT // 2 - 18 * bool(middle.head_to_head)
    canvas.put(sprites.face(rank_label(say, middle.card.rank), middle.card.suit).turned(6), x, y, shadow=True)
    if middle.cost:
        canvas.put(sprites.plate(84, 46, ALARM), x + 56, y - 62, shadow=True)
        canvas.put(label(f"+{middle.cost}", 32, PAPER, ALARM, 72), x + 56, y - 62)
    if middle.head_to_head:
        canvas.put(sprites.plate(132, 50, PANEL), x, 330)
        canvas.put(label(middle.head_to_head, 36, room=116), x, 330)


def _scatter_confetti(canvas: Canvas, middle: int, spread: int) -> None:
    """Over the winner's head, and always the same way."""
    rng, pieces = Random(8), spread // 10
    for place in range(pieces):
        piece = sprites.plate(14, 6, rng.choice((GOLD, PAPER, SKY, ROSE))).turned(rng.randrange(180))
        across = 56 + (spread - 56) * (place + rng.random()) / pieces
        canvas.put(piece, middle + across * (-1) ** place, 20 + place // 2 % 3 * 32 + rng.randrange(20))
