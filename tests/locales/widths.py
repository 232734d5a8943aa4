"""How much of a label a closed menu shows on a phone, by the font that the demo draws it in.

In Chromium at 390 px, a closed menu leaves 215 px for 16 px Noto Sans. Over 62 menus compared, these widths
were at most 1.2 px above Chromium's and 0.1 px below. They use the basic layout, which every Pillow has.
"""

from functools import cache
from importlib.resources import files

from PIL import ImageFont
from simcord.components import walk_components

ROOM, SIZE = 215, 16
_FINE = 100
"""Measured so many times larger, so that no advance is rounded to a pixel."""


@cache
def _font():
    path = files("simcord") / "preview" / "static" / "fonts" / "noto-sans-latin-v2.015.ttf"
    return ImageFont.truetype(str(path), SIZE * _FINE, layout_engine=ImageFont.Layout.BASIC)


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
    for request in room.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        for part in walk_components((body.get("data") or body).get("components") or []):
            options = [option["label"] for option in part.get("options", ())]
            ours = [text for text in (part.get("placeholder", ""), *options) if users_text not in text]
            faults |= {f"cut: {text}" for text in ours if width(text) > ROOM}
            shown = list(map(as_shown, options))
            faults |= {f"alike: {text}" for text in shown if shown.count(text) > 1}
    return faults
