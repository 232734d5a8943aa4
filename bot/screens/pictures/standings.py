"""A leaderboard and a player's card, as pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.screens.pictures import sprites
from bot.screens.pictures.canvas import (
    BRONZE,
    DIMMED,
    FELT,
    GOLD,
    HEIGHT,
    MINT,
    PANEL,
    PAPER,
    ROSE,
    WIDTH,
    Canvas,
    Colour,
)
from bot.screens.pictures.lettering import label

NAME_ROOM = 190
_MARGIN, _ROW, _PODIUM, _FOOTER, _BANNER, _TILE = 16, 62, 262, 42, 54, 112
_ACROSS = WIDTH - 2 * _MARGIN
_STEPS = {1: (GOLD, 150), 2: (DIMMED, 124), 3: (BRONZE, 104)}


class Row(NamedTuple):
    rank: int
    name: str
    figure: str
    form: str
    moved: int
    mine: bool


class Tile(NamedTuple):
    figure: str
    caption: str
    golden: bool = False


def _number(text: str) -> str:
    """With the one kind of minus that the font has."""
    return text.replace("−", "–")


def board_picture(podium: Sequence[Row], rows: Sequence[Row], footer: str | None) -> bytes:
    """Up to three on a podium, and a row for each of the others."""
    below = _ROW * len(rows) + _FOOTER * bool(footer) + _MARGIN // 2
    height = max(HEIGHT, below + (_PODIUM if podium else _MARGIN))
    canvas, top = Canvas(height), height - below if podium else _MARGIN
    places = (222, 418) if len(podium) == 2 else (WIDTH // 2, 116, WIDTH - 116)
    for row, x in zip(podium, places, strict=False):
        _draw_step(canvas, row, x, top - 8, taller=(top - _PODIUM) * 2 // 3)
    for place, row in enumerate(rows):
        _draw_row(canvas, row, top + _ROW * place + _ROW // 2 - 2)
    if footer:
        canvas.put(label(footer, 26, DIMMED, FELT, _ACROSS), WIDTH // 2, height - _FOOTER // 2 - 6)
    return canvas.png()


def _draw_step(canvas: Canvas, row: Row, x: int, floor: int, taller: int) -> None:
    colour, height = _STEPS[row.rank]
    top = floor - height - taller
    canvas.put(sprites.plate(190, floor - top, colour, PAPER if row.mine else None), x, (top + floor) / 2)
    canvas.put(label(_number(row.figure), 54 if row.rank == 1 else 46, PANEL, colour, 166), x, top + 40)
    _draw_form(canvas, row.form, x + 54 + 26 * bool(row.moved), floor - 22, colour)
    if row.moved:
        _draw_movement(canvas, row.moved, x - 84, floor - 22, colour)
    canvas.put(label(row.name, 38, GOLD if row.rank == 1 else PAPER, FELT, NAME_ROOM), x, top - 28)
    if row.rank == 1:
        canvas.put(sprites.crown(48), x, top - 74, shadow=True)


def _draw_row(canvas: Canvas, row: Row, y: int) -> None:
    canvas.put(sprites.plate(_ACROSS, _ROW - 6, PANEL, PAPER if row.mine else None), WIDTH // 2, y)
    canvas.put(label(str(row.rank), 32, DIMMED, room=56), 58, y)
    name = label(row.name, 34, room=NAME_ROOM + 14)
    canvas.put(name, 94, y, align=0)
    if row.moved:
        _draw_movement(canvas, row.moved, 102 + name.width, y, PANEL)
    _draw_form(canvas, row.form, 486, y, PANEL)
    canvas.put(label(_number(row.figure), 36, room=108), WIDTH - 32, y, align=1)


def _draw_form(canvas: Canvas, form: str, right: int, y: int, ground: Colour) -> None:
    """A dot for each win and a ring for each loss, the latest on the right."""
    won, lost = (GOLD, DIMMED) if ground in (PANEL, FELT) else (PANEL, PANEL)
    for back, letter in enumerate(reversed(form)):
        dot = sprites.dot(won if letter == "W" else lost, ground, filled=letter == "W")
        canvas.put(dot, right - 22 * back, y, align=1)


def _draw_movement(canvas: Canvas, change: int, left: int, y: int, ground: Colour, size: int = 26) -> None:
    ink = (MINT if change > 0 else ROSE) if ground in (PANEL, FELT) else PANEL
    canvas.put(arrow := sprites.triangle(size * 2 // 3, ink, ground, up=change > 0), left, y, align=0)
    canvas.put(label(str(abs(change)), size, ink, ground), left + arrow.width, y, align=0)


def card_picture(
    ratings: Sequence[int], rating: Tile, season: str, form: str, titles: Sequence[str], tiles: Sequence[Tile]
) -> bytes:
    """The rating with its course and the place in the season, a banner for each title, and the tiles."""
    rows = [tiles[start : start + 3] for start in range(0, len(tiles), 3)]
    chart = 130 - 30 * len(titles)
    height = max(HEIGHT, 134 + chart + _BANNER * len(titles) + _TILE * len(rows) + _MARGIN // 2)
    canvas, y = Canvas(height), height - _MARGIN // 2 - _TILE * len(rows) - _BANNER * len(titles)
    canvas.put(figure := label(rating.figure, 72, PAPER, FELT), 24, 52, align=0)
    if change := ratings[-1] - ratings[-2]:
        _draw_movement(canvas, change, 36 + figure.width, 62, FELT, 32)
    canvas.put(label(rating.caption, 26, DIMMED, FELT, 320), 26, 102, align=0)
    canvas.put(label(season, 34, PAPER, FELT, 290), WIDTH - 24, 46, align=1)
    _draw_form(canvas, form, WIDTH - 26, 92, FELT)
    canvas.put(sprites.course(ratings, _ACROSS, y - 130), WIDTH // 2, (y + 118) / 2)
    for title in titles:
        words = label(title, 30, PANEL, GOLD, _ACROSS - 90)
        canvas.put(sprites.plate(_ACROSS, _BANNER - 8, GOLD), WIDTH // 2, y + 23)
        canvas.put(sprites.crown(38, PANEL, GOLD), (WIDTH - words.width) / 2 - 2, y + 22)
        canvas.put(words, WIDTH // 2 + 24, y + 23)
        y += _BANNER
    for row in rows:
        width = (_ACROSS + 8) // len(row)
        for place, tile in enumerate(row):
            _draw_tile(canvas, tile, _MARGIN - 4 + width * place + width // 2, y, width - 8)
        y += _TILE
    return canvas.png()


def _draw_tile(canvas: Canvas, tile: Tile, x: int, top: int, width: int) -> None:
    ink = GOLD if tile.golden else PAPER
    canvas.put(sprites.plate(width, _TILE - 8, PANEL, GOLD if tile.golden else None), x, top + 52)
    canvas.put(label(_number(tile.figure), 44, ink, room=width - 24), x, top + 36)
    canvas.put(label(tile.caption, 26, ink if tile.golden else DIMMED, room=width - 18), x, top + 77)
