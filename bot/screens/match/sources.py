"""What a table's screens say of where it comes from."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.locales import Words
from bot.model.table.policy import Source
from bot.model.table.views.values import TableView
from bot.screens.controls.evening import MyEveningHand
from bot.screens.controls.league import ShowLeague
from bot.screens.layout import BLUE, GREY, Button, button


class SourceWords(NamedTuple):
    """Keys of messages."""

    label: str | None = None
    leaving: str | None = None
    unseating: str | None = None
    """What else follows when someone leaves, and when a moderator unseats them."""
    stand_in: str | None = None
    """In place of the usual ping, when the stand-in is given a seat."""


_WORDS = {
    Source.LEAGUE: SourceWords("league-title", "confirm-leave-league", "confirm-unseat-league"),
    Source.EVENING: SourceWords(leaving="confirm-leave-evening", stand_in="evening-sat-out"),
}


def source_words(table: TableView) -> SourceWords:
    return _WORDS.get(table.origin.source, SourceWords())


def source_label(say: Words, table: TableView) -> str | None:
    key = source_words(table).label
    return say(key) if key else None


def standings_button(say: Words, table: TableView, style: ButtonStyle = GREY) -> Button | None:
    league = table.origin.league
    return button(say("button-standings"), ShowLeague(league), style=style) if league else None


def competition_button(say: Words, table: TableView) -> Button | None:
    """The way on from a result, where a competition decides what is played next."""
    if evening := table.origin.evening:
        return button(say("button-my-hand"), MyEveningHand(evening), style=BLUE)
    return standings_button(say, table, BLUE)
