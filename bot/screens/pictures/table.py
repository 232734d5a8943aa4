"""The table from above: its seats around the stock and the pile. It shows only what everyone may see."""

from functools import lru_cache
from math import ceil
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

SEAT_WIDTH, PADDING, GAP = 196, 14, 8
NAME_ROOM = SEAT_WIDTH - 2 * PADDING
PILE_X, STOCK_X = 360, 250
TILTS = (-11, 7)
"""Of the cards under the top one."""
PILE_SHOWN = len(TILTS) + 1
_TRACK = (66, 98, 86)


class Seat(NamedTuple):
    name: str
    cards: int
    total: int | None
    """None in a match of one hand."""
    side: int | None
    """Set for partners, who share a colour."""


class Scene(NamedTuple):
    seats: tuple[Seat, ...]
    turn: int | None
    target: int | None
    pile: tuple[Card, ...]
    """Its last few cards."""
    named: str | None
    """The suit that a wild on top has named."""
    stock: int
    penalty: int
    direction: int | None
    """None where it cannot change, or makes no difference."""


class _Shape(NamedTuple):
    """A seat's height, and for each of its lines the size and how far down it is."""

    height: int
    name: tuple[int, int]
    cards: tuple[int, int]
    total: tuple[int, int]


_TALL = _Shape(320, name=(42, 50), cards=(80, 142), total=(44, 238))
_HALF = _Shape(184, name=(34, 32), cards=(52, 84), total=(32, 136))
_SLIM = _Shape(126, name=(26, 22), cards=(34, 57), total=(26, 92))


def table_picture(say: Words, scene: Scene) -> bytes:
    return _table(say.language, scene)


@lru_cache(maxsize=16)
def _table(language: str, scene: Scene) -> bytes:
    say, count = Words(language), len(scene.seats)
    shape = _TALL if count == 2 else _HALF if count <= 4 else _SLIM
    if count > 4 and scene.seats[0].total is None:
        shape = shape._replace(height=85)
    height = max(HEIGHT, ceil(count / 2) * (shape.height + GAP) + GAP)
    canvas = Canvas(height)
    # Play passes clockwise: down the right side, and up the left to the first seat.
    right = list(range(1, ceil(count / 2) + 1))
    left = [0, *range(count - 1, right[-1], -1)]
    for x, column in ((GAP, left), (WIDTH - GAP - SEAT_WIDTH, right)):
        top = (height + GAP - len(column) * (shape.height + GAP)) // 2
        for down, place in enumerate(column):
            _draw_seat(canvas, say, scene, place, shape, x, top + down * (shape.height + GAP))
    _draw_middle(canvas, say, scene, height // 2)
    return canvas.png()


def _draw_seat(canvas: Canvas, say: Words, scene: Scene, place: int, shape: _Shape, x: int, y: int) -> None:
    seat, on_turn = scene.seats[place], place == scene.turn
    left, right = x + PADDING, x + SEAT_WIDTH - PADDING
    canvas.put(
        sprites.plate(SEAT_WIDTH, shape.height, PANEL, GOLD if on_turn else None),
        x,
        y + shape.height / 2,
        align=0,
    )
    ink = (SKY, ROSE)[seat.side] if seat.side is not None else GOLD if on_turn else PAPER
    canvas.put(label(seat.name, shape.name[0], ink, room=NAME_ROOM), (left + right) / 2, y + shape.name[1])
    _draw_cards(canvas, say, seat.cards, shape.cards[0], left, right, y + shape.cards[1])
    if seat.total is None:
        return
    size, down = shape.total
    points = say("picture-points", total=seat.total, shown=str(seat.total).replace("-", "–"))
    canvas.put(label(points, size, DIMMED, room=NAME_ROOM), (left + right) / 2, y + down)
    if scene.target:
        _draw_bar(canvas, seat.total / scene.target, left, NAME_ROOM, size // 3, y + down + size * 7 // 8)


def _draw_cards(canvas: Canvas, say: Words, count: int, size: int, left: int, right: int, y: int) -> None:
    """A seat's cards face down, and how many. The last is a red badge."""
    back, room = sprites.back(size), right - left
    if count == 1:
        word = say("picture-last-card")
        canvas.put(sprites.plate(room, size * 5 // 6 + 4, ALARM, ground=PANEL), left, y, align=0)
        canvas.put(label(word, min(size - 4, 34), PAPER, ALARM, room - 16), left + room / 2, y)
        return
    number = label(str(count), size * 3 // 4 + 4)
    step = min(back.width * 0.45, (room - number.width - back.width - 6) / max(count - 1, 1))
    shown = count if step >= 4 else int(step * (count - 1) / 4) + 1
    for place in range(shown):
        canvas.put(back, left + place * max(step, 4), y, align=0)
    canvas.put(number, right, y, align=1)


def _draw_bar(canvas: Canvas, share: float, left: int, width: int, height: int, y: int) -> None:
    """How far a side is on its way to the target. It reddens as it fills."""
    canvas.put(sprites.plate(width, height, _TRACK, ground=PANEL), left, y, align=0)
    if share > 0:
        ink = ALARM if share >= 0.75 else GOLD if share >= 0.5 else PAPER
        filled = max(round(width * min(share, 1)), height)
        canvas.put(sprites.plate(filled, height, ink, ground=PANEL), left, y, align=0)


def _draw_middle(canvas: Canvas, say: Words, scene: Scene, y: int) -> None:
    stock = sprites.back(96, FELT) if scene.stock else sprites.plate(68, 96, None, PANEL)
    canvas.put(stock, STOCK_X, y - 8, shadow=bool(scene.stock))
    canvas.put(label(str(scene.stock), 30, PAPER, FELT), STOCK_X, y + 66)
    if scene.direction:
        canvas.put(sprites.direction(clockwise=scene.direction > 0), STOCK_X, y - 94)
    *under, top = scene.pile
    for card, tilt in zip(under, TILTS[len(TILTS) - len(under) :], strict=True):
        canvas.put(sprites.discard(rank_label(say, card.rank), card.suit, tilt), PILE_X, y, shadow=True)
    canvas.put(sprites.face(rank_label(say, top.rank), top.suit, covered=bool(scene.named)), PILE_X, y)
    if scene.named:
        canvas.put(sprites.token(scene.named, 92), PILE_X + 20, y + 58)
    if scene.penalty:
        canvas.put(sprites.plate(84, 52, ALARM), PILE_X + 28, y - 92, shadow=True)
        canvas.put(label(f"+{scene.penalty}", 38, PAPER, ALARM, 72), PILE_X + 28, y - 92)
