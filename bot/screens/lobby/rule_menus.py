"""The menus that set rules, for a lobby or for a server's preset, and what a choice in them means."""

from collections.abc import Callable, Sequence
from typing import Literal

from discord import ui

from bot.locales import Words
from bot.model.ids import PresetId
from bot.model.refusal import Reason, Refusal
from bot.model.server import Server, choice_of
from bot.model.table.terms import MAX_STAKE, Edit, Pace
from bot.rules import Card
from bot.rules.cards import SUITS
from bot.rules.effects import KEYS, Effect
from bot.rules.ruleset import OPTIONS, PRESETS, RuleSet
from bot.screens import effects
from bot.screens import rules as words
from bot.screens.controls import base
from bot.screens.controls.base import Dialog, Menu
from bot.screens.controls.lobby import ChooseCard, Owner, Set, SetEffect, SwitchGame
from bot.screens.layout import (
    MOST_OPTIONS,
    RED,
    Item,
    Screen,
    button,
    notice,
    question,
    row,
    screen,
    select,
    separator,
)
from bot.screens.naming import menu_names
from bot.screens.text import capital, dotted, lines

LENGTHS = (("rounds", 1), ("rounds", 3), ("rounds", 5), ("target", 50), ("target", 100), ("target", 200))
DEALS = (None, 5, 7, 10)
"""The lengths and deal sizes that are offered. A menu also has any other that its rules were stored with."""
GROWS, ONE_HAND = "auto", "1"
HOUSE_MENUS = [key for key in OPTIONS if key not in (*words.LENGTH, "actions", "at_once")]
NO_EFFECT = "none"


def option_chosen(field: str, value: str) -> Edit:
    if field == "length":
        field, _, value = value.partition("-")
    values = {str(each): each for each in OPTIONS.get(field, ())}
    if value not in values:
        raise Refusal(Reason.OLD_SCREEN)
    return Edit({field: values[value]})


def grows_chosen(value: str) -> bool:
    if value not in (GROWS, ONE_HAND):
        raise Refusal(Reason.OLD_SCREEN)
    return value == GROWS


def effect_chosen(menu: SetEffect, value: Effect | Literal["none"]) -> Edit:
    return Edit(card=card_chosen(menu.card), effect=Effect(value) if value != NO_EFFECT else None)


def card_chosen(key: str) -> str:
    if key not in KEYS:
        raise Refusal(Reason.OLD_SCREEN)
    return key


def preset_names(say: Words, server: Server) -> dict[PresetId, str]:
    names = {number: words.preset_name(say, preset.name) for number, preset in server.presets.items()}
    return menu_names(names, words.LONGEST_MARKED)


def game_menus(
    say: Words, server: Server, chosen: str, menu: Callable[[Literal["game", "preset"]], Menu[str]]
) -> list[Item]:
    """Presets have a menu of their own only if one cannot hold them all."""
    games = {name: say(f"choice-rules-{name}") for name in PRESETS}
    presets = {choice_of(number): name for number, name in preset_names(say, server).items()}
    if len(games) + len(presets) <= MOST_OPTIONS:
        games, presets = games | presets, {}
    found = [select(games, menu("game"), chosen=[chosen], placeholder=say("terms-start-from"))]
    if presets:
        found.append(select(presets, menu("preset"), chosen=[chosen], placeholder=say("preset-choose")))
    return found


def pace_menu(say: Words, chosen: Pace, menu: Menu[str]) -> Item:
    return select({pace.value: say(f"pace-{pace}") for pace in Pace}, menu, chosen=[chosen])


def stake_question(say: Words, dialog: Dialog) -> ui.Modal:
    return question(say("stake-title"), say("stake-question", most=MAX_STAKE), dialog, longest=8)


def _option_menu(say: Words, rules: RuleSet, menu: Set) -> Item:
    chosen = getattr(rules, menu.field)
    only: dict[str, Sequence[object]] = {"cards": (*DEALS, chosen), "wild": tuple(rules.ranks)}
    offered = (each for each in OPTIONS[menu.field] if each in only.get(menu.field, [each]))
    options = {str(value): words.option(say, rules, menu.field, value) for value in offered}
    return select(options, menu, chosen=[str(chosen)])


def _length_of(rules: RuleSet) -> tuple[str, int]:
    return ("target", rules.target) if rules.target else ("rounds", rules.rounds or 0)


def length_menu(say: Words, rules: RuleSet, menu: Set) -> Item:
    kind, size = _length_of(rules)
    lengths = sorted({*LENGTHS, _length_of(PRESETS[rules.name]), (kind, size)})
    options = {f"{key}-{value}": words.length(say, rules.changed(**{key: value})) for key, value in lengths}
    return select(options, menu, chosen=[f"{kind}-{size}"])


def at_once_menu(say: Words, rules: RuleSet, grows: bool, menu: Set) -> Item | None:
    """A lobby that was stored with some other number shows it until one of the two is chosen."""
    options = {GROWS: say("option-at-once-grows"), ONE_HAND: words.option(say, rules, "at_once", 1)}
    chosen, now = GROWS if grows else str(rules.at_once), words.option(say, rules, "at_once", rules.at_once)
    return select(options, menu, chosen=[chosen], placeholder=now) if rules.rounds != 1 else None


def house_menus(say: Words, rules: RuleSet, owner: Owner, number: int) -> list[Item | str | None]:
    """First the cards and what they do, and then the deal."""
    menus = {field: _option_menu(say, rules, Set(owner, number, field)) for field in HOUSE_MENUS}
    effective = rules.effects
    ranks = [rank for rank in rules.ranks if rank != rules.wild]
    offered = [*dict.fromkeys([*ranks, *effective])][:MOST_OPTIONS]
    cards = {
        key: dotted(
            effects.key_label(say, key), effects.phrase(say, effective[key]) if key in effective else None
        )
        for key in KEYS
        if key in offered
    }
    stacking = menus.pop("stacking")
    return [
        menus.pop("pack"),
        menus.pop("wild"),
        effects.summary(say, rules),
        select(cards, ChooseCard(owner, number), placeholder=say("effect-choose-card")),
        stacking if effects.has_penalties(rules) else None,
        separator(),
        *menus.values(),
    ]


def confirm_switching(say: Words, rules: RuleSet, switch: SwitchGame, back: base.Button) -> Screen:
    return notice(
        lines(say("no-loses-cards"), effects.summary(say, rules)),
        button(say("button-switch-game"), switch, style=RED),
        button(say("button-back"), back),
    )


def effect_screen(
    say: Words, rules: RuleSet, key: str, owner: Owner, number: int, back: base.Button
) -> Screen:
    """What one rank does, or one of its cards."""
    rank, one_card = key[0], bool(key[1:])
    which = {rank: say("effect-whole-rank", rank=rank)}
    which |= {rank + suit: say("effect-one-card", card=effects.key_label(say, rank + suit)) for suit in SUITS}
    doing: dict[Effect | Literal["none"], str] = {
        "none": say("effect-as-rank" if one_card else "effect-none")
    }
    doing |= {effect: effects.phrase(say, effect) for effect in Effect}
    labels = {value: capital(label) for value, label in doing.items()}
    mixed = not one_card and any(rank + suit in rules.effects for suit in SUITS)
    chosen = [value for value in doing if value == rules.effects.get(key, NO_EFFECT) and not mixed]
    return screen(
        f"### {effects.key_label(say, key) if one_card else say('effect-rank', rank=rank)}",
        effects.summary(say, rules, [Card(rank + suit) for suit in SUITS]) if mixed else None,
        select(labels, SetEffect(owner, number, key), chosen=chosen, placeholder=say("effect-choose-card")),
        select(which, ChooseCard(owner, number), chosen=[key]),
        row(button(say("button-back"), back)),
    )
