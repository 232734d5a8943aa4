"""The pieces that screens are made of."""

from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from typing import Any, NamedTuple
from zlib import crc32

import discord
from discord import ui

from bot.locales import Words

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


def control_id(*parts: object) -> str:
    return ":".join(map(str, parts))


def button(label: str, *parts: object, style: discord.ButtonStyle = GREY, disabled: bool = False) -> Button:
    return ui.Button(label=label, custom_id=control_id(*parts), style=style, disabled=disabled)


def row(*buttons: Button | None) -> Item | None:
    present = [each for each in buttons if each]
    return ui.ActionRow(*present) if present else None


def rows(buttons: Sequence[Button]) -> list[Item | None]:
    return [row(*buttons[start : start + 5]) for start in range(0, len(buttons), 5)]


def select(
    options: Mapping[Any, str],
    *parts: object,
    chosen: Iterable[object] = (),
    placeholder: str | None = None,
    several: bool = False,
) -> Item:
    marked = set(map(str, chosen))
    menu: ui.Select[Any] = ui.Select(
        # The demo's page keeps what a menu shows for as long as its number stays the same.
        id=crc32(control_id(*parts, *sorted(marked)).encode()) >> 1,
        custom_id=control_id(*parts),
        placeholder=placeholder,
        min_values=0 if several else 1,
        max_values=len(options) if several else 1,
        options=[
            discord.SelectOption(label=label, value=str(value), default=str(value) in marked)
            for value, label in options.items()
        ],
    )
    return ui.ActionRow(menu)


def picture(name: str, alt: str) -> Item:
    return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))


def question(title: str, label: str, *parts: object, longest: int, default: str | None = None) -> ui.Modal:
    """A dialog with one line to fill in."""
    modal = ui.Modal(title=title, custom_id=control_id(*parts), timeout=None)
    field: ui.TextInput[Any] = ui.TextInput(custom_id="answer", max_length=longest, default=default)
    modal.add_item(ui.Label(text=label, component=field))
    modal.stop()
    return modal


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def small(text: str | None) -> str:
    return "\n".join(f"-# {line}" for line in (text or "").splitlines())


def latest(texts: Sequence[str], room: int, most: int) -> list[str]:
    """As many of the last texts as there is room for."""
    kept = list(texts[-most:])
    while kept and sum(len(text) + 4 for text in kept) > room:
        del kept[0]
    return kept


def pager(say: Words, page: int, more: bool, *parts: object) -> list[Button | None]:
    """The buttons to the pages on either side. The page is the last part of their ids."""
    return [
        button(say("button-previous"), *parts, page - 1) if page else None,
        button(say("button-next"), *parts, page + 1) if more else None,
    ]
