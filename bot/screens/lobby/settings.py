"""The host's private screens: the table's settings, its house rules and its computers."""

from functools import partial
from typing import Literal

from bot.computer.choice import Level
from bot.locales import Words
from bot.model.server import choice_of
from bot.model.table.views.values import SettingsView
from bot.screens import rules
from bot.screens.controls.door import ShowPlayers
from bot.screens.controls.lobby import (
    AskStake,
    AskToSaveRules,
    Cancel,
    Owner,
    Set,
    SetLevel,
    ShowComputers,
    ShowSettings,
    SwitchFriendly,
)
from bot.screens.layout import Screen, button, packed, screen, select
from bot.screens.lobby.rule_menus import at_once_menu, game_menus, house_menus, length_menu, pace_menu
from bot.screens.naming import moment, short_names
from bot.screens.text import dotted, lines, small


def settings_screen(say: Words, view: SettingsView) -> Screen:
    table, server = view.lobby.table, view.server
    friendly = table.terms.friendly
    flip = button(
        say("button-rated" if friendly else "button-friendly"), SwitchFriendly(table.id, not friendly)
    )
    closes = say("lobby-closes", when=moment(view.lobby.expires_at))
    same = [key for key, game in server.choices.items() if game == table.rules]
    same = [choice_of(key) for key, preset in server.presets.items() if preset.name == table.preset] or same
    return screen(
        lines(f"### {say('terms-title')}", small(say("terms-ask-again"))),
        *game_menus(say, server, same[0] if same else table.rules.name, partial(Set, Owner.TABLE, table.id)),
        length_menu(say, table.rules, Set(Owner.TABLE, table.id, "length")),
        at_once_menu(say, table.rules, view.lobby.grows, Set(Owner.TABLE, table.id, "at_once"))
        if table.terms.assists or table.rules.at_once > 1
        else None,
        pace_menu(say, table.terms.pace, Set(Owner.TABLE, table.id, "pace")),
        lines(
            rules.differences(say, table.rules),
            rules.stake_line(say, table.terms),
            rules.expected_time(say, table),
        ),
        *packed(
            button(say("button-house-rules"), ShowSettings(table.id, "house")),
            button(say("button-save-rules"), AskToSaveRules(table.id))
            if table.rules.house and not table.preset
            else None,
            button(say("button-players"), ShowPlayers(table.id)),
            button(say("button-stake"), AskStake(table.id)),
            button(say("button-computers"), ShowComputers(table.id)) if view.lobby.computers else flip,
            button(say("button-cancel-confirm"), Cancel(table.id)),
        ),
        small(dotted(say("table-number", id=str(table.id)), closes)),
    )


def house_screen(say: Words, view: SettingsView, note: str | None = None) -> Screen:
    table = view.lobby.table
    return screen(
        lines(f"### {say('button-house-rules')}", small(say("terms-ask-again")), note),
        *house_menus(say, table.rules, Owner.TABLE, table.id),
        *packed(
            button(say("button-back"), ShowSettings(table.id, "back")),
            button(say("button-save-rules"), AskToSaveRules(table.id))
            if table.rules.house and not table.preset
            else None,
        ),
    )


def computers_screen(say: Words, view: SettingsView, note: str | None = None) -> Screen:
    lobby, table = view.lobby, view.lobby.table
    places = (place for place in range(lobby.computers.bit_length()) if lobby.computers >> place & 1)
    menus = []
    for seat, name in zip(table.seats, short_names(say, table), strict=True):
        if seat.level:
            options: dict[Level | Literal["remove"], str] = {
                level: dotted(name, say(f"choice-level-{level}")) for level in Level
            }
            options["remove"] = say("computer-remove")
            menus.append(
                select(options, SetLevel(table.id, next(places), lobby.computers), chosen=[seat.level])
            )
    without = lobby.terms_without_computers
    stake = rules.stake_line(say, without)
    otherwise = say("computer-without", stake=stake) if without.rated else say("computer-without-friendly")
    return screen(
        lines(say("computer-levels" if menus else "computer-none"), note),
        *menus,
        small(otherwise) if menus else stake,
    )
