"""Cards and suits, drawn once. They share one palette, which makes a picture small and quick to save."""

from functools import cache
from itertools import product

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]

WIDTH, HEIGHT = 72, 100
SUIT_ENDS = 57
"""How far across a card its large suit reaches."""
FELT, PAPER, DIMMED, GOLD = (27, 94, 66), (255, 255, 255), (203, 212, 208), (250, 190, 50)
EDGE, BACK = (52, 66, 62), (150, 38, 52)
INKS = {"C": (10, 122, 52), "D": (18, 92, 214), "H": (212, 28, 44), "S": (20, 20, 26)}

_FINE = 4
"""Sprites are drawn this many times too large and scaled down, for smooth edges."""


def _blend(start: Colour, end: Colour, steps: int) -> list[int]:
    return [a + (b - a) * step // steps for step in range(steps + 1) for a, b in zip(start, end, strict=True)]


_PALETTE = Image.new("P", (1, 1))
_PALETTE.putpalette(
    [
        *_blend(FELT, PAPER, 8),
        *(
            value
            for ink in (*INKS.values(), EDGE)
            for ground in (PAPER, DIMMED)
            for value in _blend(ink, ground, 6)
        ),
        *_blend(GOLD, PAPER, 4),
        *_blend(GOLD, FELT, 4),
        *_blend(BACK, PAPER, 6),
    ]
)


def felt(width: int, height: int) -> Image.Image:
    """A crop fills what it lacks with the first colour, and keeps the palette."""
    return _PALETTE.crop((0, 0, width, height))


def _finished(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    return image.resize(size, Image.Resampling.BOX).quantize(palette=_PALETTE, dither=Image.Dither.NONE)


def _draw_suit(draw: ImageDraw.ImageDraw, suit: str, x: float, y: float, radius: float) -> None:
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


def _blank(fill: Colour, edge: Colour, thickness: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (WIDTH * _FINE, HEIGHT * _FINE), FELT)
    draw = ImageDraw.Draw(image)
    box = (0, 0, image.width - 1, image.height - 1)
    draw.rounded_rectangle(box, 8 * _FINE, fill=fill, outline=edge, width=thickness * _FINE)
    return image, draw


@cache
def outline() -> Image.Image:
    """The mask that lets one card overlap another."""
    mask = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 7, fill=1)
    return mask


@cache
def face(rank: str, suit: str, *, lit: bool = False, dim: bool = False, covered: bool = False) -> Image.Image:
    """`rank` is the index as printed: `10`, `K`. A covered card has no large suit to be cut in half."""
    image, draw = _blank(DIMMED if dim else PAPER, GOLD if lit else EDGE, 3 if lit else 1)
    font = ImageFont.load_default((30 if len(rank) == 1 else 26) * _FINE)
    draw.text((19 * _FINE, 31 * _FINE), rank, INKS[suit], font, "ms", stroke_width=3)
    _draw_suit(draw, suit, 19 * _FINE, 48 * _FINE, 11 * _FINE)
    if not covered:
        _draw_suit(draw, suit, (SUIT_ENDS - 16) * _FINE, 78 * _FINE, 15 * _FINE)
    return _finished(image, (WIDTH, HEIGHT))


@cache
def back(*, empty: bool) -> Image.Image:
    """The stock, or the place where it was."""
    image, draw = _blank(FELT if empty else BACK, PAPER, 1 if empty else 4)
    if not empty:
        for x, y in product(range(18, WIDTH - 10, 18), range(18, HEIGHT - 10, 16)):
            corners = ((x - 6, y), (x, y - 7), (x + 6, y), (x, y + 7))
            draw.polygon([(across * _FINE, down * _FINE) for across, down in corners], outline=PAPER, width=5)
    return _finished(image, (WIDTH, HEIGHT))


@cache
def token(suit: str, size: int) -> Image.Image:
    """A counter that shows the suit in force."""
    fine = size * _FINE
    image = Image.new("RGB", (fine, fine), FELT)
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, 0, fine - 1, fine - 1), PAPER, GOLD, fine // 16)
    _draw_suit(draw, suit, fine / 2, fine / 2, fine * 0.29)
    return _finished(image, (size, size))
