"""The menus that set rules, for a lobby or for a server's preset."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from discord import ui

from bot.locales import Words
from bot.rules.ruleset import OPTIONS, PRESETS, RuleSet
from bot.screens import rules as words
from bot.screens.kit import RED, Item, Screen, button, lines, question, row, screen, select, small
from bot.screens.naming import escaped, plain
from bot.store.model import Pace, Table
from bot.store.servers import Preset, Server
from bot.tables.lobby import MAX_STAKE
from bot.tables.refusal import No, Refusal
from bot.tables.settings import LONGEST_PRESET_NAME
from bot.tables.visits import estimate

LENGTHS: list[dict[str, int]] = [
    *({"rounds": rounds} for rounds in (1, 2, 3, 4, 5, 7, 10)),
    *({"target": target} for target in (30, 50, 75, 100, 150, 200, 300, 500)),
]
SWITCHES = {"queens_skip": True, "aces_reverse": True, "partners": False}
"""The options that share one menu, each with the value that ticking it sets."""
HOUSE_MENUS = ("cards", "drawing", "empty_stock", "twos", "packs")


class Owner(StrEnum):
    TABLE = "table"
    PRESET = "preset"


def options_from(field: str, values: Sequence[str]) -> dict[str, Any]:
    """The rule options that a choice in one of these menus stands for."""
    if field == "switches":
        return {key: ticked == (key in values) for key, ticked in SWITCHES.items()}
    choices = {_length_id(each): each for each in LENGTHS} if field == "length" else {}
    choices |= {str(value): {field: value} for value in OPTIONS.get(field, ())}
    if values[0] not in choices:
        raise Refusal(No.OLD_SCREEN)
    return choices[values[0]]


def _length_id(length: dict[str, int]) -> str:
    return "".join(f"{key}-{value}" for key, value in length.items())


def rules_menu(say: Words, server: Server, chosen: str | None, *parts: object) -> Item:
    options = {name: say(f"choice-rules-{name}") for name in PRESETS}
    options |= {
        str(number): plain(preset.name, LONGEST_PRESET_NAME) for number, preset in server.presets.items()
    }
    return select(options, *parts, chosen=[chosen], placeholder=say("terms-start-from"))


def pace_menu(say: Words, chosen: Pace, *parts: object) -> Item:
    return select({pace: say(f"pace-{pace}") for pace in Pace}, *parts, chosen=[chosen])


def stake_question(say: Words, *parts: object) -> ui.Modal:
    return question(say("stake-title"), say("stake-question", most=MAX_STAKE), *parts, longest=8)


def _option_menu(say: Words, rules: RuleSet, field: str, *where: object) -> Item:
    options = {value: words.option(say, field, value) for value in OPTIONS[field]}
    return select(options, "set", *where, field, chosen=[getattr(rules, field)])


def _length_menus(say: Words, rules: RuleSet, *where: object) -> list[Item]:
    options = {_length_id(each): words.length(say, rules.changed(**each)) for each in LENGTHS}
    chosen = [f"target-{rules.target}", f"rounds-{rules.rounds}"]
    return [
        select(options, "set", *where, "length", chosen=chosen),
        _option_menu(say, rules, "at_once", *where),
    ]


def _house_menus(say: Words, rules: RuleSet, *where: object) -> list[Item]:
    switches = select(
        {key: words.option(say, key, ticked) for key, ticked in SWITCHES.items()},
        *("set", *where, "switches"),
        chosen=[key for key, ticked in SWITCHES.items() if getattr(rules, key) == ticked],
        placeholder=say("terms-switches"),
        several=True,
    )
    return [*(_option_menu(say, rules, field, *where) for field in HOUSE_MENUS), switches]


def terms_screen(say: Words, table: Table, server: Server) -> Screen:
    where = (Owner.TABLE, table.id)
    same = [key for key, rules in server.choices.items() if rules == table.rules]
    return screen(
        lines(f"### {say('terms-title')}", small(say("terms-ask-again"))),
        rules_menu(say, server, same[0] if same else table.rules.name, "set", *where, "rules"),
        *_length_menus(say, table.rules, *where),
        pace_menu(say, table.pace, "set", *where, "pace"),
        lines(
            words.stake_line(say, table),
            small(say("lobby-visits", count=estimate(table.rules, max(len(table.seats), 2)))),
        ),
        row(
            button(say("button-stake"), "stake", table.id),
            button(say("button-house-rules"), "edit", table.id, "house"),
            button(say("button-computers"), "computers", table.id) if table.practice else None,
        ),
    )


def house_screen(say: Words, table: Table) -> Screen:
    where = (Owner.TABLE, table.id)
    return screen(
        lines(f"### {say('button-house-rules')}", small(say("terms-ask-again"))),
        *_house_menus(say, table.rules, *where),
        row(button(say("button-back"), "edit", table.id, "main")),
    )


def preset_screen(say: Words, preset_id: int, preset: Preset) -> Screen:
    where = (Owner.PRESET, preset_id)
    return screen(
        lines(f"### {escaped(preset.name, LONGEST_PRESET_NAME)}", small(say("preset-saved"))),
        rules_menu(say, Server(0), preset.rules.name, "set", *where, "rules"),
        *_length_menus(say, preset.rules, *where),
        *_house_menus(say, preset.rules, *where),
        row(
            button(say("button-back"), "setup-show"),
            button(say("button-delete"), "preset-delete", preset_id, style=RED),
        ),
    )
