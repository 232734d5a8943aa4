"""The screens of `/preferences` and `/setup`."""

from typing import Any

import discord
from discord import ui

from bot.locales import LANGUAGES, Words
from bot.screens.kit import (
    GREEN,
    GREY,
    RED,
    Item,
    Screen,
    button,
    control_id,
    lines,
    notice,
    row,
    screen,
    select,
    small,
)
from bot.screens.naming import plain
from bot.screens.terms import pace_menu, rules_menu
from bot.store.model import Pings, Preferences
from bot.store.servers import Server
from bot.tables.settings import LONGEST_PRESET_NAME

AUTOMATIC = "auto"
_TABLE_CHANNELS = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.forum,
    discord.ChannelType.voice,
]


def _language_menu(say: Words, automatic: str, chosen: str | None, *parts: object) -> Item:
    options = {AUTOMATIC: say(automatic)} | {language: Words(language)("language") for language in LANGUAGES}
    return select(options, *parts, chosen=[chosen or AUTOMATIC])


def _switch(say: Words, key: str, on: bool, *parts: object) -> Item:
    label = say("button-on" if on else "button-off")
    return ui.Section(say(key), accessory=button(label, *parts, int(not on), style=GREEN if on else GREY))


def _hour_menu(say: Words, field: str, chosen: int) -> Item:
    options = {hour: say(f"prefer-{field.replace('_', '-')}", time=f"{hour:02}:00") for hour in range(24)}
    return select(options, "prefer-menu", field, chosen=[chosen])


def preferences_screen(say: Words, chosen: Preferences) -> Screen:
    quiet = chosen.quiet_from != chosen.quiet_until
    return screen(
        f"### {say('prefer-title')}",
        _switch(say, "prefer-obvious", chosen.obvious, "prefer", "obvious"),
        _switch(say, "prefer-away", chosen.away, "prefer", "away"),
        _switch(say, "prefer-quiet", quiet, "prefer", "quiet"),
        _hour_menu(say, "quiet_from", chosen.quiet_from) if quiet else None,
        _hour_menu(say, "quiet_until", chosen.quiet_until) if quiet else None,
        ui.Section(
            say("prefer-zone", zone=f"`{chosen.zone}`"), accessory=button(say("button-change"), "zone")
        ),
        select(
            {pings: say(f"prefer-pings-{pings}") for pings in Pings},
            "prefer-menu",
            "pings",
            chosen=[chosen.pings],
        ),
        _language_menu(say, "prefer-language", chosen.language, "prefer-menu", "language"),
        row(button(say("button-my-data"), "my-data"), button(say("button-erase"), "erase")),
    )


def confirm_erasing(say: Words) -> Screen:
    return notice(
        say("confirm-erase"),
        button(say("button-erase-confirm"), "erase-now", style=RED),
        button(say("button-back"), "preferences"),
    )


def setup_screen(say: Words, server: Server) -> Screen:
    channels: ui.ChannelSelect[Any] = ui.ChannelSelect(
        custom_id=control_id("setup", "channels"),
        channel_types=_TABLE_CHANNELS,
        placeholder=say("setup-any-channel"),
        min_values=0,
        max_values=25,
        default_values=[discord.Object(channel) for channel in server.channels],
    )
    presets = {number: plain(preset.name, LONGEST_PRESET_NAME) for number, preset in server.presets.items()}
    return screen(
        lines(f"### {say('setup-title')}", say("setup-defaults")),
        rules_menu(say, server, server.rules, "setup", "rules"),
        pace_menu(say, server.pace, "setup", "pace"),
        ui.Section(say("stake", chips=server.stake), accessory=button(say("button-change"), "setup-stake")),
        _switch(say, "setup-threads", server.threads, "setup-threads"),
        say("setup-channels"),
        ui.ActionRow(channels),
        say("setup-language"),
        _language_menu(say, "setup-language-automatic", server.language, "setup", "language"),
        lines(say("setup-presets"), small(say("setup-presets-how"))),
        select(presets, "preset", placeholder=say("setup-edit-preset")) if presets else None,
        row(button(say("button-new-preset"), "preset-new"), button(say("button-export"), "export")),
    )
