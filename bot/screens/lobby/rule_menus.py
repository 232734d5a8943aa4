"""The menus that set rules, for a lobby or for a server's preset, and what a choice in them means."""

from collections.abc import Sequence
from typing import Any

from discord import ui

from bot.locales import Words
from bot.model.ids import PresetId
from bot.model.refusal import Reason, Refusal
from bot.model.server import LONGEST_PRESET_NAME, Server
from bot.model.table.terms import MAX_STAKE, Pace
from bot.rules.ruleset import OPTIONS, PRESETS, RuleSet
from bot.screens import rules as words
from bot.screens.controls.base import Dialog, Menu
from bot.screens.controls.lobby import Owner, Set, SetSwitches, Setting
from bot.screens.layout import Item, question, select
from bot.screens.naming import menu_names

LENGTHS = (("rounds", 1), ("rounds", 3), ("rounds", 5), ("target", 50), ("target", 100), ("target", 200))
DEALS = (None, 5, 7, 10)
"""The lengths and deal sizes that are offered. A menu also has any other that its rules were stored with."""
SWITCHES = {"queens_skip": True, "aces_reverse": True, "partners": False}
"""The options that share one menu, each with the value that ticking it sets."""
GROWS, ONE_HAND = "auto", "1"
HOUSE_MENUS: tuple[Setting, ...] = ("cards", "drawing", "empty_stock", "twos", "packs")


def option_chosen(field: str, value: str) -> dict[str, Any]:
    if field == "length":
        field, _, value = value.partition("-")
    values = {str(each): each for each in OPTIONS.get(field, ())}
    if value not in values:
        raise Refusal(Reason.OLD_SCREEN)
    return {field: values[value]}


def grows_chosen(value: str) -> bool:
    if value not in (GROWS, ONE_HAND):
        raise Refusal(Reason.OLD_SCREEN)
    return value == GROWS


def switches_changed(menu: SetSwitches, values: Sequence[str]) -> dict[str, bool]:
    """Only those that were ticked or unticked, since the others may have changed since the menu was drawn."""
    return {
        key: ticked == (key in values)
        for bit, (key, ticked) in enumerate(SWITCHES.items())
        if (key in values) != bool(menu.ticked >> bit & 1)
    }


def preset_names(server: Server) -> dict[PresetId, str]:
    return menu_names({number: preset.name for number, preset in server.presets.items()}, LONGEST_PRESET_NAME)


def game_menu(say: Words, server: Server, chosen: str, menu: Menu[str]) -> Item:
    options = {name: say(f"choice-rules-{name}") for name in PRESETS}
    options |= {str(number): name for number, name in preset_names(server).items()}
    return select(options, menu, chosen=[chosen], placeholder=say("terms-start-from"))


def pace_menu(say: Words, chosen: Pace, menu: Menu[str]) -> Item:
    return select({pace.value: say(f"pace-{pace}") for pace in Pace}, menu, chosen=[chosen])


def stake_question(say: Words, dialog: Dialog) -> ui.Modal:
    return question(say("stake-title"), say("stake-question", most=MAX_STAKE), dialog, longest=8)


def _option_menu(say: Words, rules: RuleSet, menu: Set) -> Item:
    chosen = getattr(rules, menu.field)
    offered = (each for each in OPTIONS[menu.field] if menu.field != "cards" or each in (*DEALS, chosen))
    options = {str(value): words.option(say, menu.field, value) for value in offered}
    return select(options, menu, chosen=[str(chosen)])


def length_menu(say: Words, rules: RuleSet, menu: Set) -> Item:
    kind, size = ("target", rules.target) if rules.target else ("rounds", rules.rounds or 0)
    lengths = sorted({*LENGTHS, (kind, size)})
    options = {f"{key}-{value}": words.length(say, rules.changed(**{key: value})) for key, value in lengths}
    return select(options, menu, chosen=[f"{kind}-{size}"])


def at_once_menu(say: Words, rules: RuleSet, grows: bool, menu: Set) -> Item | None:
    """A lobby that was stored with some other number shows it until one of the two is chosen."""
    options = {GROWS: say("option-at-once-grows"), ONE_HAND: words.option(say, "at_once", 1)}
    chosen, now = GROWS if grows else str(rules.at_once), words.option(say, "at_once", rules.at_once)
    return select(options, menu, chosen=[chosen], placeholder=now) if rules.rounds != 1 else None


def house_menus(say: Words, rules: RuleSet, owner: Owner, number: int) -> list[Item]:
    on = [key for key, ticked in SWITCHES.items() if getattr(rules, key) == ticked]
    switches = select(
        {key: words.option(say, key, ticked) for key, ticked in SWITCHES.items()},
        SetSwitches(owner, number, sum(1 << bit for bit, key in enumerate(SWITCHES) if key in on)),
        chosen=on,
        placeholder=say("terms-switches"),
        several=True,
    )
    return [*(_option_menu(say, rules, Set(owner, number, field)) for field in HOUSE_MENUS), switches]
