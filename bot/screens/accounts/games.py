"""The list of a user's tables."""

from collections.abc import Sequence

from discord import ui

from bot.locales import Words
from bot.model.views import Listing, Phase
from bot.screens.controls.accounts import ShowGames
from bot.screens.controls.lobby import ShowLobby
from bot.screens.controls.match import MoveTable, MyHand
from bot.screens.layout import BLUE, GREY, Item, Screen, button, notice, pager, row, screen
from bot.screens.naming import called, escaped, moment
from bot.screens.text import dotted, lines, small

TABLES_ON_A_PAGE = 7


def games_screen(say: Words, tables: Sequence[Listing], page: int = 0) -> Screen:
    if not tables:
        return notice(say("no-no-tables"))
    start = min(page, (len(tables) - 1) // TABLES_ON_A_PAGE) * TABLES_ON_A_PAGE
    shown = tables[start : start + TABLES_ON_A_PAGE]
    lost = [each for each in shown if each.movable][:5]
    return screen(
        f"### {say('games-title', count=sum(each.waiting for each in tables))}",
        *(_entry(say, each) for each in shown),
        row(*(button(say("button-move-table", id=str(each.id)), MoveTable(each.id)) for each in lost)),
        row(*pager(say, start // TABLES_ON_A_PAGE, len(tables) > start + len(shown), ShowGames)),
    )


def _entry(say: Words, table: Listing) -> Item:
    state = say("games-your-turn" if table.waiting else f"games-{table.phase}")
    others = ", ".join(escaped(called(say, name)) for name in table.others[:3]) + (
        ", …" if table.others[3:] else ""
    )
    channel = f"<#{table.channel_id}>" if table.guild_id else None
    text = lines(
        dotted(state, say("clock", when=moment(table.deadline)) if table.deadline else None),
        dotted(say(f"rules-{table.rules}"), others),
        small(
            dotted(
                say("table-number", id=str(table.id)),
                say("games-unreachable") if table.unreachable else channel,
            )
        ),
    )
    if table.phase is Phase.LOBBY:
        return ui.Section(text, accessory=button(say("button-lobby"), ShowLobby(table.id)))
    style = BLUE if table.waiting else GREY
    return ui.Section(text, accessory=button(say("button-my-hand"), MyHand(table.id), style=style))
