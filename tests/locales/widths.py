"""What a closed menu and a row of buttons show on a phone, by the font that the demo draws it in.

In Chromium at 360 px, a closed menu leaves 185 px for 16 px Noto Sans. Over 62 menus compared, these widths
were at most 1.2 px above Chromium's and 0.1 px below. They use the basic layout, which every Pillow has.
"""

from functools import cache
from importlib.resources import files

from PIL import ImageFont
from simcord.components import walk_components

ROOM, SIZE = 185, 16
ROW, GAP, PADDING, BUTTON_SIZE, BUTTON_WEIGHT = 235, 8, 24, 14, 500
SIGNS = dict.fromkeys("♣♦♥♠→", 14) | {"\ufe0e": 0}
EMOJI = 17.5
"""These come from other fonts, and are as wide as Chromium draws them on a button."""
_FINE = 100
"""Measured so many times larger, so that no advance is rounded to a pixel."""


@cache
def _font(size=SIZE, weight=None):
    path = files("simcord") / "preview" / "static" / "fonts" / "noto-sans-latin-v2.015.ttf"
    font = ImageFont.truetype(str(path), size * _FINE, layout_engine=ImageFont.Layout.BASIC)
    if weight:
        font.set_variation_by_axes([weight, 100])
    return font


@cache
def width(text):
    return _font().getlength(text) / _FINE


def as_shown(text):
    if width(text) <= ROOM:
        return text
    return next(cut for end in range(len(text), 0, -1) if width(cut := f"{text[:end]}…") <= ROOM)


def menu_faults(room, users_text):
    """Of every menu sent so far: its own words that are cut, and options that read alike once cut."""
    faults = set()
    for part in _parts_sent(room):
        options = [option["label"] for option in part.get("options", ())]
        ours = [text for text in (part.get("placeholder", ""), *options) if users_text not in text]
        faults |= {f"cut: {text}" for text in ours if width(text) > ROOM}
        shown = list(map(as_shown, options))
        faults |= {f"alike: {text}" for text in shown if shown.count(text) > 1}
    return faults


def wrapped_rows(room, users_text):
    """The labels of each row sent that is too wide."""
    rows = {
        tuple(each["label"] for each in part["components"] if each["type"] == 2)
        for part in _parts_sent(room)
        if part["type"] == 1
    }
    return {row for row in rows if users_text not in "".join(row) and row_width(row) > ROW}


def row_width(labels):
    return sum(_label_width(label) + PADDING + GAP for label in labels) - GAP


def _label_width(label):
    signs = {letter: SIGNS.get(letter, EMOJI) for letter in label if letter in SIGNS or letter > "\uffff"}
    letters = "".join(letter for letter in label if letter not in signs)
    drawn = _font(BUTTON_SIZE, BUTTON_WEIGHT).getlength(letters) / _FINE
    return drawn + sum(signs.get(letter, 0) for letter in label)


def _parts_sent(room):
    for request in room.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        yield from walk_components((body.get("data") or body).get("components") or [])
