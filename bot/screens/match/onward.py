"""What a player is offered once they have nothing more to play: a reaction, and their next table."""

from typing import Literal

from bot.locales import Words
from bot.model.notices.agenda import Onward
from bot.model.table.actions import Action
from bot.model.table.views.values import PlayView, ResultView
from bot.screens.controls.accounts import NextTable
from bot.screens.controls.match import React
from bot.screens.layout import BLUE, Button, Item, Screen, button, row, section
from bot.screens.naming import EMOJIS, bold, plain_list
from bot.screens.text import dotted

MOST_NAMED = 2


def reaction_row(match: PlayView | ResultView) -> Item | None:
    table, over = match.table, isinstance(match, ResultView)
    if Action.REACT not in table.actions:
        return None
    return row(*(button(sign, React(table.id, emoji, over)) for emoji, sign in EMOJIS.items()))


def onward_line(say: Words, onward: Onward | None) -> str | None:
    """What is next and how many wait, or that nothing does."""
    if onward is None:
        return None
    if not (entry := onward.next):
        return say("onward-elsewhere", count=onward.elsewhere) if onward.elsewhere else say("onward-none")
    company = [bold(name) for place, name in enumerate(plain_list(say, entry.seats)) if place != entry.seat]
    named = ", ".join(company[:MOST_NAMED] + ["…"] * (len(company) > MOST_NAMED))
    named = say(f"games-{entry.kind}") if entry.kind else named or say("button-lobby")
    return dotted(say("onward-next", names=named), say("onward-waiting", count=onward.here))


def next_table_button(say: Words, onward: Onward | None, *, beside: bool = False) -> Button | None:
    if not (onward and onward.next and onward.after):
        return None
    kind: Literal["table", "competition"] = "table" if onward.after.kind == "table" else "competition"
    return button(say("button-next-table"), NextTable(kind, onward.after.id, beside), style=BLUE)


def leading_on(say: Words, shown: Screen, onward: Onward | None) -> Screen:
    """A screen, with the way on beneath it if anything else waits."""
    if not (way_on := next_table_button(say, onward)):
        return shown
    return shown._replace(parts=[*shown.parts, section(onward_line(say, onward) or "", way_on)])
