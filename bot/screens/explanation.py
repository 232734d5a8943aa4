"""How to play: a rule set, explained in full."""

from enum import StrEnum

from bot.locales import Words
from bot.model.table.terms import most_seats
from bot.model.table.views.values import TableView
from bot.rules import Card, RuleSet
from bot.rules.cards import PACK
from bot.rules.ruleset import MAX_RESHUFFLES, PRESETS
from bot.screens import effects, welcome
from bot.screens.controls.lobby import Explain
from bot.screens.layout import Screen, packed, screen, select
from bot.screens.lobby.lobby import terms_line
from bot.screens.rules import assistance, differences, name_of
from bot.screens.text import lines, listed, paragraphs, small


def explanation(say: Words, rules: RuleSet, *, paid: bool = True, preset: str | None = None) -> str:
    ways = {key: value for key, value in rules.resolved().items() if isinstance(value, StrEnum)}
    play = [
        say("explain-pack", count=rules.pack, rank=rules.ranks[0]) if rules.pack != len(PACK) else None,
        say("explain-deal", count=rules.cards) if rules.cards else say("explain-deal-usual"),
        say("explain-fit"),
        say("explain-wild", wild=rules.wild),
        *(say(f"explain-{key.replace('_', '-')}-{way}", count=MAX_RESHUFFLES) for key, way in ways.items()),
        *effects.explained(say, rules),
        say(f"explain-packs-{rules.packs}".lower(), seats=rules.two_packs_from) if rules.packs != 1 else None,
        say("explain-partners") if rules.partners else None,
    ]
    scoring = [
        say("explain-values", values=_values(say, rules)),
        say("explain-bonus", wild=rules.wild, points=rules.bonus, twice=2 * rules.bonus)
        if rules.bonus
        else None,
        say("explain-resets" if rules.resets else "explain-target", target=rules.target)
        if rules.target
        else say("explain-rounds", rounds=rules.rounds or 0),
        say("explain-collects") if rules.collects else None,
        say("explain-at-once", count=rules.at_once) if rules.at_once > 1 else None,
        say("explain-settling" if rules.pays and paid else "explain-no-settling"),
    ]
    return paragraphs(
        lines(
            f"## {name_of(say, rules, preset)}",
            say("explain-aim", most=most_seats(rules)),
            small(differences(say, rules)),
        ),
        lines(f"**{say('explain-play')}**", *(f"- {line}" for line in play if line)),
        lines(f"**{say('explain-scoring')}**", *(f"- {line}" for line in scoring if line)),
    )


def _values(say: Words, rules: RuleSet) -> str:
    """The ranks that do not cost their number, the dearest first."""
    ranks: dict[int, list[str]] = {}
    for rank in rules.ranks:
        if str(value := rules.value(Card(f"{rank}S"))) != rank.replace("T", "10"):
            ranks.setdefault(value, []).append(say("explain-rank", rank=rank))
    return ", ".join(f"{listed(say, ranks[value])} {value}" for value in sorted(ranks, reverse=True))


def rules_screen(
    say: Words,
    rules: RuleSet,
    table: TableView | None = None,
    *,
    choice: str | None = None,
    preset: str | None = None,
    in_server: bool = True,
) -> Screen:
    """A table's own rules also say its pace and stake, which its lobby may give in another language.

    Those that are a `choice` of the server's lead on to a table of them.
    """
    others = {name: say(f"choice-rules-{name}") for name in PRESETS}
    return screen(
        explanation(
            say, rules, paid=table is None or table.terms.rated, preset=table.preset if table else preset
        ),
        lines(terms_line(say, table), assistance(say, table.terms)) if table and not table.solo else None,
        *packed(
            welcome.learn_button(say) if rules.name == "eights" else None,
            welcome.play_button(say, in_server=in_server, rules=choice) if choice else None,
        ),
        select(others, Explain(), placeholder=say("explain-another")),
    )
