"""Words and numbers in pictures, in the bundled Noto Sans Bold. Its licence is `OFL.txt`, beside it."""

from functools import lru_cache
from importlib.resources import files
from unicodedata import normalize

import regex
from PIL import Image, ImageDraw, ImageFont

from bot.model.names import looks, visible
from bot.screens.pictures.canvas import PANEL, PAPER, Colour, Sprite

SMALLEST = 26
_OVERHANG = 6
"""Pixels by which a letter such as j may reach past its width."""

_UNSHAPED = regex.compile(r"(?V1)[[\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}]--[\p{M}\p{C}]]+")
"""Scripts that can be drawn a letter at a time."""


@lru_cache(maxsize=12)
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


@lru_cache(maxsize=128)
def label(text: str, size: int, ink: Colour = PAPER, ground: Colour = PANEL, room: int = 600) -> Sprite:
    """One line, made smaller if it is wider than `room`. Its middle is that of a capital letter."""
    size = min(size, int(size * room / sum(_letter(each, size)[1] for each in text)))
    letters = [_letter(each, size) for each in text]
    cover, x = Image.new("L", (round(sum(width for _, width in letters)) + 4, size * 3 // 2)), 0.0
    for drawn, width in letters:
        cover.paste(255, (round(x) + 2 - _OVERHANG, 0), drawn)
        x += width
    return Sprite.inked(cover, ink, ground)


@lru_cache(maxsize=1024)
def _letter(letter: str, size: int) -> tuple[Image.Image, float]:
    """A letter's shape and its width. Kept letters make a name at a third of the cost of drawing it."""
    width = font(size).getlength(letter)
    drawn = Image.new("L", (round(width) + 2 * _OVERHANG, size * 3 // 2))
    ImageDraw.Draw(drawn).text((_OVERHANG, size * 1.1), letter, 255, font(size), "ls")
    return drawn, width
