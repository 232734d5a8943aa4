"""Words and numbers in pictures, in the bundled Noto Sans Bold. Its licence is `OFL.txt`, beside it."""

from functools import cache, lru_cache
from importlib.resources import files
from unicodedata import normalize

import regex
from PIL import Image, ImageDraw, ImageFont

from bot.model.names import looks, visible
from bot.screens.pictures.canvas import PANEL, PAPER, Colour, Sprite

SMALLEST = 26

_UNSHAPED = regex.compile(r"(?V1)[[\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}]--[\p{M}\p{C}]]+")
"""Scripts that can be drawn a letter at a time."""


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    path = str(files(__package__) / "NotoSans-Bold.ttf")
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _glyph(letter: str) -> bytes:
    return bytes(font(SMALLEST).getmask(letter))


def cut_to_fit(name: str, room: int) -> str | None:
    """A name, cut to fit so many pixels at the smallest size; or None if the font cannot draw it."""
    name = normalize("NFC", name)
    if not _UNSHAPED.fullmatch(name) or _glyph("\uffff") in map(_glyph, name):
        return None
    cuts = (name, *(f"{name[:end].rstrip()}…" for end in range(len(name) - 1, 0, -1)))
    return next(cut for cut in cuts if font(SMALLEST).getlength(cut) <= room)


@lru_cache(maxsize=1024)
def drawable(names: tuple[str, ...], room: int, first: int = 1) -> tuple[str, ...]:
    """Names as a picture has them. One that cannot be drawn, or told from another, is its number."""
    cuts = [cut_to_fit(visible(name), room) for name in names]
    shapes = [looks(cut) for cut in cuts if cut]
    return tuple(
        cut if cut and not cut.startswith("#") and sum(map(looks(cut).like, shapes)) == 1 else f"#{place}"
        for place, cut in enumerate(cuts, first)
    )


@lru_cache(maxsize=4096)
def text_width(text: str, size: int = 16) -> float:
    """At most the pixels that a line of a message takes. A letter that our font lacks counts as square."""
    lacking = sum(_glyph(letter) == _glyph("\uffff") for letter in text)
    return font(1000).getlength(text) * size / 1000 + lacking * size / 2


@lru_cache(maxsize=768)
def label(text: str, size: int, ink: Colour = PAPER, ground: Colour = PANEL, room: int = 600) -> Sprite:
    """One line, made smaller if it is wider than `room`. Its middle is that of a capital letter."""
    size = min(size, int(size * room / font(size).getlength(text)))
    drawn = Image.new("RGBA", (round(font(size).getlength(text)) + 4, size * 3 // 2), (*ink, 0))
    ImageDraw.Draw(drawn).text((drawn.width / 2, size * 1.1), text, ink, font(size), "ms")
    return Sprite.of(drawn, ground)
