"""The menus that set rules, for a lobby or for a server's preset, and what a choice in them means."""

from collections.abc import Sequence
from typing import Any

from discord import ui

from bot.locales import Words
from bot.model.ids import PresetId
from bot.model.refusal import Reason, Refusal
from bot.model.server import LONGEST_PRESET_NAME, Server
from bot.model.terms import MAX_STAKE, Pace, Terms
from bot.rules.ruleset import OPTIONS, PRESETS, RuleSet
from bot.screens import rules as words
from bot.screens.controls.base import Dialog, Menu
from bot.screens.controls.lobby import Owner, Set, SetSwitches, Setting
from bot.screens.layout import Item, question, select
from bot.screens.naming import menu_names

LENGTHS: dict[str, dict[str, int]] = {
    **{f"rounds-{rounds}": {"rounds": rounds} for rounds in (1, 2, 3, 4, 5, 7, 10)},
    **{f"target-{target}": {"target": target} for target in (30, 50, 75, 100, 150, 200, 300, 500)},
}
SWITCHES = {"queens_skip": True, "aces_reverse": True, "partners": False}
"""The options that share one menu, each with the value that ticking it sets."""
GROWS = "auto"
HOUSE_MENUS: tuple[Setting, ...] = ("cards", "drawing", "empty_stock", "twos", "packs")


def option_chosen(field: str, value: str) -> dict[str, Any]:
    choices = LENGTHS if field == "length" else {str(each): {field: each} for each in OPTIONS.get(field, ())}
    if value not in choices:
        raise Refusal(Reason.OLD_SCREEN)
    return choices[value]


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
    options = {str(value): words.option(say, menu.field, value) for value in OPTIONS[menu.field]}
    return select(options, menu, chosen=[str(getattr(rules, menu.field))])


def length_menus(
    say: Words, rules: RuleSet, owner: Owner, number: int, terms: Terms | None = None
) -> list[Item]:
    options = {value: words.length(say, rules.changed(**length)) for value, length in LENGTHS.items()}
    may_grow = terms and terms.pace is not Pace.LIVE and rules.rounds != 1
    at_once = {GROWS: say("option-at-once-grows")} if may_grow else {}
    at_once |= {str(count): words.option(say, "at_once", count) for count in OPTIONS["at_once"]}
    return [
        select(
            options, Set(owner, number, "length"), chosen=[f"target-{rules.target}", f"rounds-{rules.rounds}"]
        ),
        select(
            at_once,
            Set(owner, number, "at_once"),
            chosen=[GROWS if terms and terms.grows else str(rules.at_once)],
        ),
    ]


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
