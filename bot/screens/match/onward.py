"""What a player is offered once they have nothing more to play: a reaction, and their next table."""

from bot.locales import Words
from bot.model.table.actions import Action
from bot.model.table.views import PlayView, ResultView
from bot.screens.controls.match import NextTable, React
from bot.screens.layout import BLUE, Button, Item, button, row
from bot.screens.naming import EMOJIS, person
from bot.screens.text import dotted

MOST_NAMED = 2


def reaction_row(match: PlayView | ResultView) -> Item | None:
    table, over = match.table, isinstance(match, ResultView)
    if Action.REACT not in table.actions:
        return None
    return row(*(button(sign, React(table.id, emoji, over)) for emoji, sign in EMOJIS.items()))


def onward_line(say: Words, match: PlayView | ResultView) -> str | None:
    """With whom the next table is and how many wait, or that none does."""
    onward = match.onward
    if onward is None:
        return None
    if not onward.here:
        return say("onward-elsewhere", count=onward.elsewhere) if onward.elsewhere else say("onward-none")
    company = [person(say, name) for name in onward.company] or [f"**{say('computer')}**"]
    named = ", ".join(company[:MOST_NAMED] + ["…"] * (len(company) > MOST_NAMED))
    return dotted(say("onward-next", names=named), say("onward-waiting", count=onward.here))


def next_table_button(say: Words, match: PlayView | ResultView) -> Button | None:
    if not (match.onward and match.onward.here):
        return None
    control = NextTable(match.table.id, beside=isinstance(match, ResultView))
    return button(say("button-next-table"), control, style=BLUE)
