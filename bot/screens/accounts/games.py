"""The list of a user's tables, and of the lobbies that they could join."""

from collections.abc import Sequence
from math import ceil

from bot.locales import Words
from bot.model.durations import DAY
from bot.model.table.views import Listing, Phase, SeatStatus
from bot.screens.controls.accounts import ShowGames
from bot.screens.controls.lobby import ShowLobby
from bot.screens.controls.match import MoveTable, MyHand
from bot.screens.layout import (
    BLUE,
    GREY,
    Item,
    Screen,
    button,
    notice,
    pager,
    row,
    screen,
    section,
)
from bot.screens.naming import called, escaped, moment
from bot.screens.rules import name_of
from bot.screens.text import dotted, lines, small

TABLES_ON_A_PAGE = 7
_TO_ANSWER = (SeatStatus.INVITED, SeatStatus.ASKED_AGAIN)


def games_screen(say: Words, tables: Sequence[Listing], now: int, page: int = 0) -> Screen:
    if not tables:
        return notice(say("no-no-tables"))
    start = min(page, (len(tables) - 1) // TABLES_ON_A_PAGE) * TABLES_ON_A_PAGE
    shown = tables[start : start + TABLES_ON_A_PAGE]
    lost = [each for each in shown if each.movable][:5]
    mine = [_entry(say, each, now) for each in shown if each.standing is not SeatStatus.WELCOME]
    open_to_me = [_entry(say, each, now) for each in shown if each.standing is SeatStatus.WELCOME]
    return screen(
        f"### {say('games-title', count=sum(map(_waits, tables)))}" if mine else None,
        *mine,
        f"### {say('games-open')}" if open_to_me else None,
        *open_to_me,
        row(*(button(say("button-move-table", id=str(each.id)), MoveTable(each.id)) for each in lost)),
        row(*pager(say, start // TABLES_ON_A_PAGE, len(tables) > start + len(shown), ShowGames)),
    )


def _waits(table: Listing) -> bool:
    return table.waiting or table.vote_waits or table.standing in _TO_ANSWER


def _state(say: Words, table: Listing, now: int) -> str | None:
    if table.standing is SeatStatus.WELCOME:
        return None
    if table.standing:
        return dotted(
            say(f"games-{table.standing}"), say("games-paused") if table.phase is Phase.PAUSED else None
        )
    return dotted(
        say("games-your-turn" if table.waiting else f"games-{table.phase}"),
        say("clock", when=moment(table.deadline)) if table.deadline else None,
        say("games-away", days=ceil((table.away_until - now) / DAY)) if table.away_until else None,
    )


def _entry(say: Words, table: Listing, now: int) -> Item:
    others = ", ".join(escaped(called(say, name)) for name in table.others[:3]) + (
        ", …" if table.others[3:] else ""
    )
    channel = f"<#{table.channel_id}>" if table.guild_id else None
    text = lines(
        _state(say, table, now),
        say("games-vote") if table.vote_waits else None,
        dotted(name_of(say, table.rules, table.preset), others),
        small(
            dotted(
                say("table-number", id=str(table.id)),
                say("games-unreachable") if table.unreachable else channel,
            )
        ),
    )
    style = BLUE if _waits(table) else GREY
    if table.phase is Phase.LOBBY:
        return section(text, button(say("button-lobby"), ShowLobby(table.id), style=style))
    return section(text, button(say("button-my-hand"), MyHand(table.id), style=style))
