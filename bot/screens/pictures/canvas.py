"""Felt to lay sprites on. Everything shares one palette, which makes a picture small and quick to save."""

from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

Colour = tuple[int, int, int]

WIDTH = 640
"""Of every picture. A phone shows it at about a third of that, so no letter is under 26 pixels."""
HEIGHT = 408
"""The least, above buttons. A picture that is wider than 11:7 is reported to vanish and come back."""

FELT, PANEL, SHADOW = (24, 100, 68), (10, 48, 36), (12, 58, 42)
PAPER, DIMMED, EDGE = (255, 255, 255), (188, 204, 196), (52, 66, 62)
GOLD, ALARM, BACK = (252, 196, 56), (228, 44, 56), (150, 38, 52)
SKY, ROSE = (140, 205, 255), (255, 170, 190)
BRONZE, MINT = (222, 158, 104), (120, 232, 160)
INKS = {"C": (10, 122, 52), "D": (18, 92, 214), "H": (212, 28, 44), "S": (20, 20, 26)}

_SHADES = 14
"""The first colours of the palette are the felt's, from its middle outwards."""


def _blend(start: Colour, end: Colour, steps: int) -> list[int]:
    return [a + (b - a) * step // steps for step in range(steps + 1) for a, b in zip(start, end, strict=True)]


_PALETTE = Image.new("P", (1, 1))
_PALETTE.putpalette(
    [
        *_blend((38, 134, 90), (16, 74, 52), _SHADES - 1),
        *SHADOW,
        *(
            value
            for inks, grounds in (
                ((*INKS.values(), EDGE), (PAPER, DIMMED)),
                ((PAPER, DIMMED, GOLD, ALARM, SKY, ROSE, BRONZE, MINT), (PANEL, FELT)),
                ((GOLD, ALARM, BACK), (PAPER,)),
            )
            for ink in inks
            for ground in grounds
            for value in _blend(ink, ground, 5)
        ),
    ]
)


_SOLID = [255 * (alpha > 48) for alpha in range(256)]


def _in_palette(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_PALETTE, dither=Image.Dither.NONE)


@cache
def _shades(ink: Colour, ground: Colour) -> bytes:
    """The palette's nearest colour to each of 256 steps from the ground to the ink."""
    return _in_palette(Image.frombytes("RGB", (256, 1), bytes(_blend(ground, ink, 255)))).tobytes()


class Sprite(NamedTuple):
    image: Image.Image
    mask: Image.Image

    @staticmethod
    def of(drawn: Image.Image, ground: Colour) -> "Sprite":
        """From an RGBA drawing, whose soft edges are blended with the colour that it will lie on."""
        flat = Image.new("RGB", drawn.size, ground)
        flat.paste(drawn, mask=drawn)
        return Sprite(_in_palette(flat), drawn.getchannel("A").point(_SOLID, "1"))

    @staticmethod
    def inked(cover: Image.Image, ink: Colour, ground: Colour) -> "Sprite":
        """From a greyscale drawing of how much of one ink covers each pixel."""
        image = Image.frombytes("P", cover.size, cover.tobytes().translate(_shades(ink, ground)))
        return Sprite(image, cover.point(_SOLID, "1"))

    @property
    def width(self) -> int:
        return self.image.width

    def turned(self, degrees: float) -> "Sprite":
        """Clockwise."""
        return Sprite(*(each.rotate(-degrees, expand=True) for each in self)) if degrees else self


@cache
def _felt(height: int) -> Image.Image:
    glow = Image.radial_gradient("L").resize((WIDTH, height), Image.Resampling.BILINEAR)
    felt = glow.point(lambda distance: min(distance * _SHADES // 230, _SHADES - 1))
    felt.putpalette(_PALETTE.getpalette() or [])
    return felt


class Canvas:
    def __init__(self, height: int) -> None:
        self._image = _felt(height).copy()

    def put(self, sprite: Sprite, x: float, y: float, *, align: float = 0.5, shadow: bool = False) -> None:
        """Lay a sprite with its middle at a point; or with an `align` of 0 or 1, its left or right side."""
        left, top = round(x - sprite.width * align), round(y - sprite.image.height / 2)
        if shadow:
            self._image.paste(_SHADES, (left - 3, top + 5), sprite.mask)
        self._image.paste(sprite.image, (left, top), sprite.mask)

    def png(self) -> bytes:
        return png(self._image)


def png(image: Image.Image) -> bytes:
    out = BytesIO()
    image.save(out, "PNG", compress_level=1)
    return out.getvalue()
