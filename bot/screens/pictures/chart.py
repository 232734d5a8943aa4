"""A rating over a player's last matches, as a picture."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from bot.screens.pictures.canvas import FELT, GOLD, PAPER, png

_WIDTH, _HEIGHT = 880, 400
_LEFT, _RIGHT, _TOP, _BOTTOM = 110, 840, 34, 330
_GRID = (66, 128, 102)


def rating_picture(ratings: Sequence[int], played: int) -> bytes:
    """At least two ratings, the last of them after `played` matches. The axes carry numbers and no words."""
    step = next(step for step in (10, 25, 50, 100, 250, 1000) if max(ratings) - min(ratings) <= 4 * step)
    low, high = min(ratings) // step * step, (max(ratings) // step + 1) * step
    image = Image.new("RGB", (_WIDTH, _HEIGHT), FELT)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(30)

    def height(rating: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (rating - low) / (high - low)

    for level in range(low, high + 1, step):
        draw.line([(_LEFT, height(level)), (_RIGHT, height(level))], _GRID, 2)
        draw.text((_LEFT - 14, height(level)), str(level), PAPER, font, "rm")
    last = len(ratings) - 1
    points = [
        (_LEFT + (_RIGHT - _LEFT) * place / last, height(rating)) for place, rating in enumerate(ratings)
    ]
    for place in {0, last // 2, last}:
        draw.text((points[place][0], _BOTTOM + 18), str(played - last + place), PAPER, font, "mt")
    draw.line(points, GOLD, 6, joint="curve")
    draw.circle(points[-1], 11, PAPER, GOLD, 4)
    return png(image)
