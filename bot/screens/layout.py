"""The pieces that screens are made of.

They are plain values, easy to measure and change, until `Screen.view` makes discord.py's items of them.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple, Protocol, TypeVar

import discord
from discord import ui

from bot.locales import Words
from bot.model.table.actions import Action
from bot.screens.controls import base
from bot.screens.emojis import with_emojis
from bot.screens.naming import escaped
from bot.screens.pictures.lettering import font

V = TypeVar("V")
Item = dict[str, Any]
Button = Item

BLUE, GREEN, GREY, RED = (
    discord.ButtonStyle.primary,
    discord.ButtonStyle.success,
    discord.ButtonStyle.secondary,
    discord.ButtonStyle.danger,
)
FELT, GOLD, SLATE = 0x2E8B62, 0xF0B232, 0x80848E
MOST_OPTIONS = 25
LONGEST_ALT = 1024
ACROSS = 4
"""Buttons in a row."""
ROW = 235 + 8
"""Pixels across a message on a 360 px phone, and the gap that the last button does not need."""
_SIGN = re.compile("[♣♦♥♠→]\ufe0e?")
_SIGN_WIDTH = 24


_MENU_NUMBERS = count()
"""The demo's page remembers a choice by its menu's number, so each menu that is drawn gets a new one."""


def _built(part: Item) -> Any:
    """Make discord.py's item: a piece is a class, the pieces in it, and its other arguments."""
    given = dict(part)
    kind, inner = given.pop("type"), given.pop("components", ())
    if "accessory" in given:
        given["accessory"] = _built(given["accessory"])
    return kind(*map(_built, inner), **given)


class Screen(NamedTuple):
    parts: Sequence[Item]
    colour: int
    uploads: Mapping[str, bytes]
    number: int | None = None
    """To know its message by later."""
    above: str | None = None
    """News that stands in a box of its own."""

    @property
    def view(self) -> ui.LayoutView:
        own = _container(self.parts, self.colour) | ({} if self.number is None else {"id": self.number})
        view = ui.LayoutView(timeout=None)
        view.stop()  # Taps are routed by id, so discord.py has no need to keep it.
        for part in with_emojis([_container([_text(self.above)], FELT), own] if self.above else [own]):
            view.add_item(_built(part))
        return view

    def files(self) -> list[discord.File]:
        return [discord.File(BytesIO(data), name, spoiler=False) for name, data in self.uploads.items()]

    def headed(self, text: str) -> "Screen":
        return self._replace(parts=[_text(text), *self.parts]) if text else self

    def without_pictures(self) -> "Screen | None":
        """With each picture's alt text in its place; or None, if it has no picture."""
        parts = [_unpictured(item) for item in self.parts]
        return None if parts == self.parts else self._replace(parts=parts, uploads={})


def _container(parts: Sequence[Item], colour: int) -> Item:
    return {"type": ui.Container, "accent_colour": colour, "components": parts}


def _unpictured(item: Item) -> Item:
    if item["type"] is not ui.MediaGallery:
        return item
    alt = item["components"][0]["description"]
    return _text("\n".join(escaped(line, LONGEST_ALT) for line in alt.splitlines()))


def screen(
    *items: Item | str | None, colour: int = FELT, uploads: Mapping[str, bytes] | None = None
) -> Screen:
    parts = [_text(item) if isinstance(item, str) else item for item in items if item]
    return Screen(parts, colour, uploads or {})


def _text(content: str) -> Item:
    return {"type": ui.TextDisplay, "content": content}


def section(text: str, accessory: Item) -> Item:
    """Text with a button beside it."""
    return {"type": ui.Section, "components": [_text(text)], "accessory": accessory}


def separator() -> Item:
    return {"type": ui.Separator}


def notice(text: str, *buttons: Button | None) -> Screen:
    return screen(text, *packed(*buttons), colour=SLATE)


def button(
    label: str, control: base.Button, *, style: discord.ButtonStyle = GREY, disabled: bool = False
) -> Button:
    return {
        "type": ui.Button,
        "style": style,
        "label": label,
        "custom_id": control.id,
        "disabled": disabled,
    }


class Offer(Protocol):
    def __call__(
        self, action: Action, label: str, control: base.Button, *, style: discord.ButtonStyle = GREY
    ) -> Button | None: ...


def offering(allowed: Collection[Action]) -> Offer:
    """Makes a button only for an action that is allowed."""

    def offer(
        action: Action, label: str, control: base.Button, *, style: discord.ButtonStyle = GREY
    ) -> Button | None:
        return button(label, control, style=style) if action in allowed else None

    return offer


def switch(say: Words, text: str, on: bool, flip: base.Button) -> Item:
    label = say("button-on" if on else "button-off")
    return section(text, button(label, flip, style=GREEN if on else GREY))


def row(*buttons: Button | None) -> Item | None:
    present = [each for each in buttons if each]
    return {"type": ui.ActionRow, "components": present} if present else None


def packed(*buttons: Button | None) -> list[Item | None]:
    """Buttons in order, as many to a row as fit in this language."""
    found: list[list[Button]] = []
    for each in filter(None, buttons):
        if found and fit([*found[-1], each]):
            found[-1].append(each)
        else:
            found.append([each])
    return [row(*each) for each in found]


def fit(buttons: Sequence[Button]) -> bool:
    """Whether a phone shows these in one row."""
    return len(buttons) <= ACROSS and sum(_width(each["label"]) for each in buttons) <= ROW


@lru_cache(maxsize=1024)
def _width(label: str) -> float:
    """At most what a button takes of a row, with the gap after it.

    Labels are 14 px, and less bold than our font. A suit or an arrow takes the room of an emoji.
    """
    letters, signs = _SIGN.subn("", label)
    return font(1400).getlength(letters) / 100 + _SIGN_WIDTH * signs + 32


def rows(buttons: Sequence[Button]) -> list[Item | None]:
    return [row(*buttons[start : start + 5]) for start in range(0, len(buttons), 5)]


def select(
    options: Mapping[V, str],
    control: base.Menu[V],
    *,
    chosen: Iterable[V] = (),
    placeholder: str | None = None,
    notes: Mapping[V, str] = {},
) -> Item:
    marked = set(map(str, chosen))
    return menu_row(
        ui.Select,
        id=next(_MENU_NUMBERS) % 2**30 + 1000,
        custom_id=control.id,
        placeholder=placeholder,
        options=[
            discord.SelectOption(
                label=label, value=str(value), description=notes.get(value), default=str(value) in marked
            )
            for value, label in options.items()
        ],
    )


def menu_row(kind: type[ui.Item[Any]], **arguments: Any) -> Item:
    return {"type": ui.ActionRow, "components": [{"type": kind, **arguments}]}


def picture(name: str, alt: str) -> Item:
    item = {
        "type": discord.MediaGalleryItem,
        "media": f"attachment://{name}",
        "description": alt[:LONGEST_ALT],
    }
    return {"type": ui.MediaGallery, "components": [item]}


def download(name: str) -> Item:
    return {"type": ui.File, "media": f"attachment://{name}"}


def question(title: str, label: str, control: base.Dialog, *, longest: int) -> ui.Modal:
    """A dialog with one line to fill in."""
    modal = ui.Modal(title=title, custom_id=control.id, timeout=None)
    field: ui.TextInput[Any] = ui.TextInput(custom_id="answer", max_length=longest)
    modal.add_item(ui.Label(text=label, component=field))
    modal.stop()
    return modal


def pager(say: Words, page: int, more: bool, to_page: Callable[[int], base.Button]) -> list[Button | None]:
    """The buttons to the pages on either side."""
    return [
        button(say("button-previous"), to_page(page - 1)) if page else None,
        button(say("button-next"), to_page(page + 1)) if more else None,
    ]
