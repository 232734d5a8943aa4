"""Cards, suits and other shapes, each drawn once."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import cos, pi, sin

from PIL import Image, ImageDraw, ImageOps

from bot.model.standings.results import Career
from bot.screens.pictures.canvas import (
    ALARM,
    BACK,
    DIMMED,
    EDGE,
    FELT,
    GOLD,
    INKS,
    PANEL,
    PAPER,
    ROSE,
    Colour,
    Sprite,
)
from bot.screens.pictures.lettering import font

CARD_WIDTH, CARD_HEIGHT = 116, 162
BADGE = 46

FINE = 3
"""Shapes are drawn this many times too large and scaled down, for smooth edges."""


def _sheet(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width * FINE, height * FINE))
    return image, ImageDraw.Draw(image)


def rounded(
    width: int, height: int, radius: int, fill: Colour | None, edge: Colour | None = None, thickness: int = 0
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image, draw = _sheet(width, height)
    draw.rounded_rectangle(
        (0, 0, image.width - 1, image.height - 1), radius * FINE, fill, edge, thickness * FINE
    )
    return image, draw


def _finished(image: Image.Image, ground: Colour = FELT) -> Sprite:
    return Sprite.of(image.reduce(FINE), ground)


def draw_suit(draw: ImageDraw.ImageDraw, suit: str, x: float, y: float, radius: float) -> None:
    ink = INKS[suit]

    def shape(*points: tuple[float, float]) -> None:
        draw.polygon([(x + across * radius, y + down * radius) for across, down in points], fill=ink)

    def disc(across: float, down: float, size: float) -> None:
        draw.circle((x + across * radius, y + down * radius), size * radius, fill=ink)

    if suit == "D":
        shape((0, -1), (0.4, -0.46), (0.8, 0), (0.4, 0.46), (0, 1), (-0.4, 0.46), (-0.8, 0), (-0.4, -0.46))
    elif suit == "H":
        disc(-0.46, -0.42, 0.5)
        disc(0.46, -0.42, 0.5)
        shape((-0.86, -0.12), (0, -0.4), (0.86, -0.12), (0, 0.96))
    elif suit == "S":
        disc(-0.44, 0.22, 0.44)
        disc(0.44, 0.22, 0.44)
        shape((-0.78, -0.06), (0, -1), (0.78, -0.06), (0, 0.35))
    else:
        for across, down, size in ((0, -0.54, 0.43), (-0.52, 0.18, 0.43), (0.52, 0.18, 0.43), (0, 0, 0.25)):
            disc(across, down, size)
    if suit in "SC":
        shape((-0.06, 0.1), (0.06, 0.1), (0.12, 0.7), (0.34, 1), (-0.34, 1), (-0.12, 0.7))


@lru_cache(maxsize=256)
def face(rank: str, suit: str, *, dim: bool = False, covered: bool = False) -> Sprite:
    """`rank` is the index as printed: `10`, `K`. A covered card has no large suit to be cut in half."""
    image, draw = rounded(CARD_WIDTH, CARD_HEIGHT, 13, DIMMED if dim else PAPER, EDGE, 2)
    draw.text((29 * FINE, 48 * FINE), rank, INKS[suit], font((48 if len(rank) == 1 else 38) * FINE), "ms")
    draw_suit(draw, suit, 29 * FINE, 73 * FINE, 16 * FINE)
    if not covered:
        draw_suit(draw, suit, 64 * FINE, 123 * FINE, 26 * FINE)
    return _finished(image)


def discard(rank: str, suit: str, tilt: int) -> Sprite:
    """A card that lies askew under the top one."""
    return face(rank, suit, dim=True, covered=True).turned(tilt)


def draw_badge(draw: ImageDraw.ImageDraw, badge: str, x: int, y: int) -> None:
    """A disc with the sign of a card's effect, or a star for a wild."""

    def points(*numbers: float) -> list[tuple[float, float]]:
        return [
            (x + across * FINE, y + down * FINE)
            for across, down in zip(numbers[::2], numbers[1::2], strict=True)
        ]

    draws, line = badge.startswith("draw"), 4 * FINE
    draw.circle((x, y), BADGE // 2 * FINE, ALARM if draws else GOLD if badge == "wild" else EDGE)
    if draws:
        draw.text((x, y), f"+{badge[-1]}", PAPER, font(30 * FINE), "mm")
    elif badge == "skip":
        draw.circle((x, y), 16 * FINE, None, PAPER, line)
        draw.line(points(-10, 10, 10, -10), PAPER, line)
    elif badge == "reverse":
        for way in (1, -1):
            draw.line(points(-13 * way, -7 * way, 6 * way, -7 * way), PAPER, line)
            draw.polygon(points(4 * way, -15 * way, 17 * way, -7 * way, 4 * way, way), PAPER)
    elif badge == "again":
        draw.arc(points(-14, -14, 14, 14), 10, 290, PAPER, line)
        draw.polygon(points(3, -19, 16, -6, -1, -3), PAPER)
    else:
        tips = ((18 if tip % 2 == 0 else 8, tip * pi / 5) for tip in range(10))
        draw.polygon(
            points(*(each for far, turn in tips for each in (far * sin(turn), -far * cos(turn)))), INKS["S"]
        )


@cache
def back(height: int, ground: Colour = PANEL) -> Sprite:
    width = height * CARD_WIDTH // CARD_HEIGHT
    image, draw = rounded(width, height, height // 9, BACK, PAPER, max(height // 24, 2))
    if height > 60:
        inset = height // 7 * FINE
        draw.rounded_rectangle(
            (inset, inset, image.width - inset, image.height - inset), 4 * FINE, None, ROSE, 5
        )
    return _finished(image, ground)


@lru_cache(maxsize=128)
def plate(
    width: int, height: int, fill: Colour | None, edge: Colour | None = None, ground: Colour = FELT
) -> Sprite:
    """A rounded rectangle: a seat, a badge, a bar, or the place where the stock was."""
    return _finished(
        rounded(width, height, min(height // 2, width // 2, 18), fill, edge, 5 * bool(edge))[0], ground
    )


@cache
def token(suit: str, size: int) -> Sprite:
    """A counter that shows the suit that a wild has named."""
    image, draw = rounded(size, size, size // 2, PAPER, GOLD, 6)
    draw_suit(draw, suit, image.width / 2, image.height / 2, image.width * 0.29)
    return _finished(image)


@cache
def direction(*, clockwise: bool) -> Sprite:
    """An arrow round a circle. It is gold while the order is reversed."""
    image, draw = _sheet(56, 56)
    ink = DIMMED if clockwise else GOLD
    draw.arc([each * FINE for each in (6, 8, 48, 50)], 20, 285, ink, 6 * FINE)
    draw.polygon([each * FINE for each in (29, 0, 48, 14, 27, 24)], ink)
    return _finished(image if clockwise else ImageOps.mirror(image))


@cache
def crown(width: int = 84, ink: Colour = GOLD, ground: Colour = FELT) -> Sprite:
    (image, draw), scale = _sheet(width, width * 58 // 84), FINE * width / 84
    draw.polygon([each * scale for each in (12, 57, 5, 16, 27, 33, 42, 7, 57, 33, 79, 16, 72, 57)], ink)
    for x, y in ((6, 15), (42, 6), (78, 15)):
        draw.circle((x * scale, y * scale), 5.5 * scale, ink)
    return _finished(image, ground)


@cache
def dot(ink: Colour, ground: Colour, *, filled: bool) -> Sprite:
    return _finished(rounded(18, 18, 9, ink if filled else None, ink, 2)[0], ground)


@cache
def triangle(size: int, ink: Colour, ground: Colour, *, up: bool) -> Sprite:
    image, draw = _sheet(size, size)
    draw.polygon([(0, image.height), (image.width / 2, 0), image.size], ink)
    return _finished(image if up else ImageOps.flip(image), ground)


def course(ratings: Sequence[int], width: int, height: int) -> Sprite:
    """A line through two ratings or more, over a dotted one at the rating that everyone starts with."""
    (image, draw), start, edge = _sheet(width, height), Career().rating, 12 * FINE
    low, high = min(*ratings, start - 10), max(*ratings, start + 10)

    def level(rating: int) -> float:
        return edge + (image.height - 2 * edge) * (high - rating) / (high - low)

    for x in range(edge, image.width - edge, 14 * FINE):
        draw.circle((x, level(start)), 1.5 * FINE, DIMMED)
    step = (image.width - 2 * edge) / (len(ratings) - 1)
    points = [(edge + step * place, level(rating)) for place, rating in enumerate(ratings)]
    draw.line(points, GOLD, 6 * FINE, joint="curve")
    draw.circle(points[-1], 10 * FINE, PAPER, GOLD, 4 * FINE)
    return _finished(image)
