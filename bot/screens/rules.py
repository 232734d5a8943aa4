"""A rule set in words: its name, and its lines for the lobby."""

from collections.abc import Iterable, Sequence
from functools import cache

from bot.locales import LANGUAGES, Words
from bot.model.names import Looks, is_blank, looks, visible
from bot.model.server import LONGEST_PRESET_NAME
from bot.model.table import lengths
from bot.model.table.terms import Terms
from bot.model.table.views.values import TableView
from bot.rules.cards import PACK
from bot.rules.ruleset import CARD_OPTIONS, PRESETS, RuleSet
from bot.screens import effects
from bot.screens.naming import escaped
from bot.screens.text import dotted, lines

LENGTH = ("target", "rounds")
LONGEST_MARKED = LONGEST_PRESET_NAME + 20


def rules_name(say: Words, rules: RuleSet) -> str:
    name = say(f"rules-{rules.name}")
    return _as_house(say, name) if rules.options.keys() - {"at_once", *LENGTH} else name


def _as_house(say: Words, name: str) -> str:
    return f"{name} ({say('house-rules')})"


def game_name(say: Words, table: TableView) -> str:
    return name_of(say, table.rules, table.preset)


def name_of(say: Words, rules: RuleSet, preset: str | None) -> str:
    return escaped(preset_name(say, preset), LONGEST_MARKED) if preset else rules_name(say, rules)


def preset_name(say: Words, name: str) -> str:
    """It cannot pass for one of the bot's own games, in any language, or be blank."""
    shown = visible(name, LONGEST_PRESET_NAME)
    taken = is_blank(name) or any(looks(name).like(game) for game in _games())
    return say("preset-marked", name=shown) if taken else shown


@cache
def _games() -> list[Looks]:
    names = [(say, say(f"rules-{game}")) for say in map(Words, LANGUAGES) for game in PRESETS]
    return [looks(each) for say, name in names for each in (name, _as_house(say, name))]


def length(say: Words, rules: RuleSet) -> str:
    return (
        say("length-target", target=rules.target)
        if rules.target
        else say("length-rounds", rounds=rules.rounds or 0)
    )


def option(say: Words, rules: RuleSet, key: str, value: object) -> str:
    """One option's value as a phrase, for the lobby's list and the menus that set it."""
    if key in ("cards", "at_once", "pack") and isinstance(value, int):
        return say(f"option-{key.replace('_', '-')}", count=value)
    if key == "wild":
        return say("option-wild", wild=str(value))
    if key == "actions":
        return effects.summary(say, rules) or say("option-actions-none")
    return say(f"option-{key}-{value}".lower().replace("_", "-"), seats=rules.two_packs_from)


def _options(say: Words, rules: RuleSet, keys: Iterable[str]) -> str:
    return dotted(*(option(say, rules, key, getattr(rules, key)) for key in keys))


def cards_line(say: Words, rules: RuleSet) -> str:
    """The pack, the wild and the action cards, where they differ from plain Eights or from their own game."""
    unusual = {
        "pack": rules.pack != len(PACK),
        "wild": rules.wild != "8",
        "actions": bool(rules.effects),
        "stacking": effects.stacks(rules),
    }
    changed = rules.options.keys() - ([] if effects.has_penalties(rules) else ["stacking"])
    return _options(say, rules, (key for key in CARD_OPTIONS if unusual[key] or key in changed))


def differences(say: Words, rules: RuleSet) -> str | None:
    others = [key for key in rules.options if key not in (*LENGTH, *CARD_OPTIONS, "at_once")]
    changed = dotted(
        _options(say, rules, others), cards_line(say, rules) if _has_other_cards(rules) else None
    )
    each = changed.split(" · ")
    listing = lines(say("rules-differences", list="").strip(), *(f"• {it}" for it in each))
    return listing if each[1:] else say("rules-differences", list=changed) if changed else None


def unusual(say: Words, rules: RuleSet) -> str:
    """The house rules, and the cards that are the game's own."""
    return lines(differences(say, rules), None if _has_other_cards(rules) else cards_line(say, rules))


def _has_other_cards(rules: RuleSet) -> bool:
    return not rules.options.keys().isdisjoint(CARD_OPTIONS)


def stake_line(say: Words, terms: Terms) -> str:
    if terms.practice:
        return say("stake-practice")
    if terms.friendly:
        return say("stake-friendly")
    return say("stake", chips=terms.stake) if terms.rules.pays else say("stake-none")


def goal(say: Words, rules: RuleSet) -> str:
    """How the game is won, for someone who has never played."""
    return (
        say("goal-over" if rules.resets else "goal-target", target=rules.target)
        if rules.target
        else say("goal-rounds", rounds=rules.rounds or 0)
    )


def what_loses(say: Words, rules: RuleSet) -> str | None:
    return (
        say("target-over-loses" if rules.resets else "target-loses", target=rules.target)
        if rules.target
        else None
    )


def fixed_at_once(say: Words, terms: Terms) -> str | None:
    """The number of hands at once, at a table that could have followed its players and does not."""
    could_grow = terms.assists and terms.rules.rounds != 1
    fixed = not terms.grows and (could_grow or terms.rules.at_once > 1)
    return option(say, terms.rules, "at_once", terms.rules.at_once) if fixed else None


def assistance(say: Words, terms: Terms) -> str | None:
    return say("lobby-follows" if terms.grows else "lobby-assists") if terms.assists else None


def changed_terms(say: Words, table: TableView, changed: Sequence[str]) -> str:
    """Each as it now stands."""
    terms, rules = table.terms, table.rules
    special = {
        "game": say(f"rules-{rules.name}"),
        "length": length(say, rules),
        "pace": say(f"pace-{terms.pace}"),
        "stake": stake_line(say, terms),
        "sides": say("lobby-new-sides"),
    }
    if rules.effects:
        special["actions"] = say("lobby-new-actions")
    if terms.grows:
        special["at_once"] = say("option-at-once-grows")
    return dotted(*(special.get(key) or option(say, rules, key, getattr(rules, key)) for key in changed))


def expected_time(say: Words, table: TableView) -> str:
    """How long a match takes at a sitting, and also over days if it can be played so."""
    terms, seats = table.terms, len(table.seats)
    minutes = lengths.minutes(terms, seats)
    if table.solo or not terms.assists:
        return say("time-at-a-sitting", minutes=minutes)
    days = lengths.days(terms, seats)
    longer = say("time-weeks", count=round(days / 7)) if days > 6 else say("time-days", count=days)
    return say("time-either", minutes=minutes, longer=longer)
