"""A rule set in words: its name, a line for the lobby, and the whole explanation."""

from collections.abc import Collection, Sequence

from bot.locales import Words
from bot.model.server import LONGEST_PRESET_NAME
from bot.model.table import lengths
from bot.model.table.terms import Terms
from bot.model.table.views import TableView
from bot.rules.ruleset import MAX_RESHUFFLES, PRESETS, EmptyStock, RuleSet, Twos
from bot.screens.controls.lobby import Explain
from bot.screens.layout import (
    Screen,
    screen,
    select,
)
from bot.screens.naming import escaped
from bot.screens.text import dotted, lines, paragraphs, small

LENGTH = ("target", "rounds")


def rules_name(say: Words, rules: RuleSet) -> str:
    name = say(f"rules-{rules.name}")
    return say("rules-house", name=name) if rules.options.keys() - {"at_once", *LENGTH} else name


def game_name(say: Words, table: TableView) -> str:
    return escaped(table.preset, LONGEST_PRESET_NAME) if table.preset else rules_name(say, table.rules)


def length(say: Words, rules: RuleSet) -> str:
    return (
        say("length-target", target=rules.target)
        if rules.target
        else say("length-rounds", rounds=rules.rounds or 0)
    )


def option(say: Words, key: str, value: object) -> str:
    """One option's value as a phrase, for the lobby's list and the menus that set it."""
    if key in ("cards", "at_once") and isinstance(value, int):
        return say(f"option-{key.replace('_', '-')}", count=value)
    return say(f"option-{key}-{value}".lower().replace("_", "-"))


def differences(say: Words, rules: RuleSet) -> str | None:
    changed = [
        option(say, key, value) for key, value in rules.options.items() if key not in (*LENGTH, "at_once")
    ]
    return say("rules-differences", list=dotted(*changed)) if changed else None


def action_cards(say: Words, rules: RuleSet, but: Collection[str] = ()) -> str:
    on = {
        "twos": rules.twos is not Twos.PLAIN,
        "queens_skip": rules.queens_skip,
        "aces_reverse": rules.aces_reverse,
    }
    return dotted(*(option(say, key, getattr(rules, key)) for key in on if on[key] and key not in but))


def unusual(say: Words, rules: RuleSet) -> str:
    """The house rules, and the wild and action cards that are the game's own."""
    wild = say("rules-jacks-wild") if rules.wild == "J" else None
    return lines(differences(say, rules), dotted(wild, action_cards(say, rules, but=rules.options)))


def stake_line(say: Words, terms: Terms) -> str:
    if terms.practice:
        return say("stake-practice")
    if terms.friendly:
        return say("stake-friendly")
    return say("stake", chips=terms.stake) if terms.rules.pays else say("stake-none")


def goal(say: Words, rules: RuleSet) -> str:
    """How the game is won, for someone who has never played."""
    return (
        say("goal-target", target=rules.target)
        if rules.target
        else say("goal-rounds", rounds=rules.rounds or 0)
    )


def fixed_at_once(say: Words, terms: Terms) -> str | None:
    """The number of hands at once, at a table that could have followed its players and does not."""
    could_grow = terms.assists and terms.rules.rounds != 1
    fixed = not terms.grows and (could_grow or terms.rules.at_once > 1)
    return option(say, "at_once", terms.rules.at_once) if fixed else None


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
    if terms.grows:
        special["at_once"] = say("option-at-once-grows")
    return dotted(*(special.get(key) or option(say, key, getattr(rules, key)) for key in changed))


def expected_time(say: Words, table: TableView) -> str:
    """How long a match takes at a sitting, and also over days if it can be played so."""
    terms, seats = table.terms, len(table.seats)
    minutes = lengths.minutes(terms, seats)
    if table.solo or not terms.assists:
        return say("time-at-a-sitting", minutes=minutes)
    days = lengths.days(terms, seats)
    longer = say("time-weeks", count=round(days / 7)) if days > 6 else say("time-days", count=days)
    return say("time-either", minutes=minutes, longer=longer)


def explanation(say: Words, rules: RuleSet, *, paid: bool = True) -> str:
    reshuffles = {"count": MAX_RESHUFFLES} if rules.empty_stock is EmptyStock.RESHUFFLE else {}
    actions = [
        say(f"explain-twos-{rules.twos}") if rules.twos is not Twos.PLAIN else None,
        say("explain-queens") if rules.queens_skip else None,
        say("explain-aces") if rules.aces_reverse else None,
    ]
    play = [
        say("explain-deal", count=rules.cards) if rules.cards else say("explain-deal-usual"),
        say("explain-fit"),
        say("explain-wild", wild=rules.wild),
        say(f"explain-drawing-{rules.drawing}"),
        say(f"explain-stock-{rules.empty_stock}", **reshuffles),
        *actions,
        say("explain-action-corners") if any(actions) else None,
        say(f"explain-packs-{rules.packs}".lower()) if rules.packs != 1 else None,
        say("explain-partners") if rules.partners else None,
    ]
    scoring = [
        say("explain-values", wild=rules.wild),
        say("explain-target", target=rules.target)
        if rules.target
        else say("explain-rounds", rounds=rules.rounds or 0),
        say("explain-collects") if rules.collects else None,
        say("explain-at-once", count=rules.at_once) if rules.at_once > 1 else None,
        say("explain-settling" if rules.pays and paid else "explain-no-settling"),
    ]
    return paragraphs(
        lines(
            f"## {rules_name(say, rules)}",
            say("explain-aim", most=rules.max_seats),
            small(differences(say, rules)),
        ),
        lines(f"**{say('explain-play')}**", *(f"- {line}" for line in play if line)),
        lines(f"**{say('explain-scoring')}**", *(f"- {line}" for line in scoring if line)),
    )


def rules_screen(say: Words, rules: RuleSet, table: TableView | None = None) -> Screen:
    """A table's own rules also say how it is played over days, and whether it is paid."""
    others = {name: say(f"choice-rules-{name}") for name in PRESETS}
    return screen(
        explanation(say, rules, paid=table is None or table.terms.rated),
        assistance(say, table.terms) if table and not table.solo else None,
        select(others, Explain(), placeholder=say("explain-another")),
    )
