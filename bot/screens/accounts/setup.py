"""The screens of `/setup`."""

from functools import partial

import discord
from discord import ui

from bot.locales import Words
from bot.model.ids import PresetId
from bot.model.server import Preset, Server
from bot.screens.accounts.preferences import language_menu
from bot.screens.controls import accounts as controls
from bot.screens.controls.door import BarRole
from bot.screens.controls.lobby import Owner, Set
from bot.screens.layout import (
    RED,
    Screen,
    button,
    menu_row,
    notice,
    packed,
    row,
    screen,
    section,
    select,
    switch,
)
from bot.screens.lobby.rule_menus import (
    at_once_menu,
    game_menus,
    house_menus,
    length_menu,
    pace_menu,
    preset_names,
)
from bot.screens.rules import name_of
from bot.screens.text import lines, small

_TABLE_CHANNELS = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.forum,
    discord.ChannelType.voice,
]


def setup_screen(say: Words, server: Server) -> Screen:
    channels = menu_row(
        ui.ChannelSelect,
        custom_id=controls.ChooseSetup("channels").id,
        channel_types=_TABLE_CHANNELS,
        placeholder=say("setup-any-channel"),
        min_values=0,
        required=False,
        max_values=25,
        default_values=[discord.Object(channel) for channel in server.channels],
    )
    podium = menu_row(
        ui.ChannelSelect,
        custom_id=controls.ChoosePodiumChannel().id,
        channel_types=[discord.ChannelType.text, discord.ChannelType.news],
        placeholder=say("setup-podium-busiest"),
        min_values=0,
        required=False,
        default_values=[discord.Object(server.podium_channel)] if server.podium_channel else [],
    )
    barred = menu_row(
        ui.RoleSelect,
        custom_id=BarRole().id,
        placeholder=say("setup-nobody-barred"),
        min_values=0,
        required=False,
        default_values=[discord.Object(server.barred_role)] if server.barred_role else [],
    )
    presets = preset_names(say, server)
    return screen(
        lines(f"### {say('setup-title')}", say("setup-defaults")),
        *game_menus(say, server, server.rules, controls.ChooseSetup),
        pace_menu(say, server.pace, controls.ChooseSetup("pace")),
        section(
            say("stake", chips=server.stake),
            button(say("button-change"), controls.AskDefaultStake()),
        ),
        switch(say, say("setup-threads"), server.threads, controls.SwitchThreads(not server.threads)),
        say("setup-channels"),
        channels,
        lines(say("setup-barred"), small(say("setup-barred-how"))),
        barred,
        switch(
            say,
            lines(say("setup-podium"), f"⚠️ {say('setup-podium-refused')}" if server.podium_refused else None),
            not server.podium_off,
            controls.SwitchPodium(server.podium_off),
        ),
        None if server.podium_off else podium,
        say("setup-language"),
        language_menu(say("setup-language-automatic"), server.language, controls.ChooseSetup("language")),
        lines(say("setup-presets"), small(say("setup-presets-how"))),
        select(presets, controls.ChoosePreset(), placeholder=say("setup-edit-preset")) if presets else None,
        row(button(say("button-new-preset"), controls.AskPresetName())),
        *packed(
            button(say("button-export"), controls.Export()),
            button(say("button-test-channel"), controls.TryChannel()),
        ),
    )


def preset_screen(say: Words, preset_id: PresetId, preset: Preset, note: str | None = None) -> Screen:
    return screen(
        lines(f"### {name_of(say, preset.rules, preset.name)}", small(say("preset-saved")), note),
        *game_menus(say, Server(), preset.rules.name, partial(Set, Owner.PRESET, preset_id)),
        length_menu(say, preset.rules, Set(Owner.PRESET, preset_id, "length")),
        at_once_menu(say, preset.rules, preset.grows, Set(Owner.PRESET, preset_id, "at_once")),
        *house_menus(say, preset.rules, Owner.PRESET, preset_id),
        row(
            button(say("button-back"), controls.ShowSetup()),
            button(say("button-delete"), controls.AskToDeletePreset(preset_id)),
        ),
    )


def confirm_deleting(say: Words, preset_id: PresetId, preset: Preset) -> Screen:
    return notice(
        say("confirm-delete-preset", name=name_of(say, preset.rules, preset.name)),
        button(say("button-delete"), controls.DeletePreset(preset_id), style=RED),
        button(say("button-back"), controls.ShowPreset(preset_id)),
    )
