"""The pieces that screens are made of."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from io import BytesIO
from typing import Any, NamedTuple, Protocol, TypeVar
from zlib import crc32

import discord
from discord import ui

from bot.locales import Words
from bot.model.actions import Action
from bot.model.ids import UserId
from bot.screens.controls import base

V = TypeVar("V")
Item = ui.Item[Any]
Button = ui.Button[Any]

BLUE, GREEN, GREY, RED = (
    discord.ButtonStyle.primary,
    discord.ButtonStyle.success,
    discord.ButtonStyle.secondary,
    discord.ButtonStyle.danger,
)
FELT, GOLD, SLATE = 0x2E8B62, 0xF0B232, 0x80848E
MOST_TEXT = 4000
MOST_OPTIONS = 25


class Screen(NamedTuple):
    view: ui.LayoutView
    uploads: Mapping[str, bytes]

    def files(self) -> list[discord.File]:
        return [discord.File(BytesIO(data), name) for name, data in self.uploads.items()]

    def without_pictures(self) -> "Screen | None":
        """None if it has none."""
        items = list(self.view.walk_children())
        if not any(isinstance(item, ui.MediaGallery | ui.Thumbnail) for item in items):
            return None
        (container,) = self.view.children
        assert isinstance(container, ui.Container)
        parts = [part for item in container.children for part in _unpictured(item)]
        return screen(*parts, colour=int(container.accent_colour or FELT))


def _unpictured(item: Item) -> Sequence[Item]:
    if isinstance(item, ui.Section) and isinstance(item.accessory, ui.Thumbnail):
        return item.children
    return [] if isinstance(item, ui.MediaGallery) else [item]


Headline = Callable[[Words], str]
"""What a phone shows of a ping. A direct message has it in its reader's language."""


class Bulletin(NamedTuple):
    """A competition's public message."""

    screen: Screen
    calls: Mapping[UserId, Headline] = {}
    """Whom it pings when it is posted afresh."""


def screen(
    *items: Item | str | None, colour: int = FELT, uploads: Mapping[str, bytes] | None = None
) -> Screen:
    parts = [ui.TextDisplay(item) if isinstance(item, str) else item for item in items if item]
    view = ui.LayoutView(timeout=None).add_item(ui.Container(*parts, accent_colour=colour))
    # Taps are routed by id, so discord.py has no need to keep the view.
    view.stop()
    return Screen(view, uploads or {})


def notice(text: str, *buttons: Button | None) -> Screen:
    return screen(text, row(*buttons), colour=SLATE)


def button(
    label: str, control: base.Button, *, style: discord.ButtonStyle = GREY, disabled: bool = False
) -> Button:
    return ui.Button(label=label, custom_id=control.id, style=style, disabled=disabled)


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
    return ui.Section(text, accessory=button(label, flip, style=GREEN if on else GREY))


def row(*buttons: Button | None) -> Item | None:
    present = [each for each in buttons if each]
    return ui.ActionRow(*present) if present else None


def rows(buttons: Sequence[Button]) -> list[Item | None]:
    return [row(*buttons[start : start + 5]) for start in range(0, len(buttons), 5)]


def select(
    options: Mapping[V, str],
    control: base.Menu[V],
    *,
    chosen: Iterable[V] = (),
    placeholder: str | None = None,
    several: bool = False,
) -> Item:
    marked = set(map(str, chosen))
    menu: ui.Select[Any] = ui.Select(
        # The demo's page keeps what a menu shows for as long as its number stays the same.
        id=crc32(":".join([control.id, *sorted(marked)]).encode()) >> 1,
        custom_id=control.id,
        placeholder=placeholder,
        min_values=0 if several else 1,
        required=not several,
        max_values=len(options) if several else 1,
        options=[
            discord.SelectOption(label=label, value=str(value), default=str(value) in marked)
            for value, label in options.items()
        ],
    )
    return ui.ActionRow(menu)


def picture(name: str, alt: str) -> Item:
    return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))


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
