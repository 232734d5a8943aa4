"""The pictures of the application's own emojis. They are read at 22 px, so each has only an index."""

from PIL import Image

from bot.screens.pictures import sprites
from bot.screens.pictures.canvas import BACK, EDGE, INKS, PAPER, ROSE, png
from bot.screens.pictures.lettering import font
from bot.screens.pictures.sprites import FINE

SIDE = 128
CARD_WIDTH = 106
"""The rest is the gap between two cards."""
_GREY = (146, 152, 156)


def _squared(drawn: Image.Image) -> bytes:
    small, square = drawn.reduce(FINE), Image.new("RGBA", (SIDE, SIDE))
    square.paste(small, ((SIDE - small.width) // 2, (SIDE - small.height) // 2))
    return png(square)


def face(rank: str, suit: str, *, dim: bool) -> bytes:
    image, draw = sprites.rounded(CARD_WIDTH, SIDE, 12, _GREY if dim else PAPER, EDGE, 3)
    draw.text((image.width / 2, 62 * FINE), rank, INKS[suit], font(70 * FINE), "ms")
    sprites.draw_suit(draw, suit, image.width / 2, 95 * FINE, 26 * FINE)
    return _squared(image)


def suit_disc(suit: str) -> bytes:
    image, draw = sprites.rounded(SIDE, SIDE, SIDE // 2, PAPER, EDGE, 3)
    sprites.draw_suit(draw, suit, image.width / 2, image.height / 2, image.width * 0.33)
    return _squared(image)


def back() -> bytes:
    image, draw = sprites.rounded(96, SIDE, 12, BACK, PAPER, 7)
    inset = 20 * FINE
    draw.rounded_rectangle((inset, inset, image.width - inset, image.height - inset), 12, None, ROSE, 12)
    return _squared(image)


def badge(effect: str) -> bytes:
    """It stands at the left of its square, against the card that it follows."""
    image, draw = sprites.rounded(64, 64, 0, None)
    draw.circle((26 * FINE, 32 * FINE), 26 * FINE, PAPER)
    sprites.draw_badge(draw, effect, 26 * FINE, 32 * FINE)
    return png(image.resize((SIDE, SIDE), Image.Resampling.LANCZOS))
