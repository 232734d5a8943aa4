"""A match's rarer actions, and the list of a player's tables."""

from collections.abc import Sequence

from discord import ui

from bot.locales import Words
from bot.screens.kit import (
    BLUE,
    GREEN,
    GREY,
    RED,
    Button,
    Item,
    Screen,
    button,
    dotted,
    lines,
    notice,
    pager,
    row,
    screen,
    small,
)
from bot.screens.naming import escaped, moment
from bot.screens.seats import proposals
from bot.screens.table import closed_screen
from bot.store.model import DIRECT, Presence, Status, Table
from bot.store.tables import Listed
from bot.tables.who import Who

TABLES_ON_A_PAGE = 7


def options_screen(say: Words, table: Table, who: Who) -> Screen:
    me = next((seat for seat in table.seats if seat.user_id == who.user_id), None)
    if not table.status.in_play:
        return closed_screen(say, table)
    staying = me is not None and me.presence is not Presence.LEFT
    if me and me.wants_off:
        off = button(say("button-play-on"), "off-now", table.id, 0)
    else:
        off = button(say("button-call-off"), "off", table.id)
    return screen(
        lines(f"### {say('table-number', id=str(table.id))}", small(proposals(say, table))),
        row(
            button(say("button-rules"), "rules", table.id),
            button(say("button-scores"), "scores", table.id),
            button(say("button-move-here"), "here", table.id)
            if me and who.guild_id == table.guild_id != DIRECT
            else None,
        ),
        row(
            button(say("button-leave"), "quit", table.id) if staying else None,
            button(say("button-return"), "return", table.id, style=GREEN)
            if me and not me.person_playing
            else None,
            off if staying or (who.moderator and not me) else None,
        ),
    )


def confirm_leaving(say: Words, table_id: int) -> Screen:
    return notice(
        say("confirm-leave"),
        button(say("button-leave-confirm"), "quit-now", table_id, style=RED),
        _stay(say, table_id),
    )


def has_left(say: Words, table_id: int) -> Screen:
    return notice(say("prompt-stand-in"), button(say("button-return"), "return", table_id, style=GREEN))


def confirm_calling_off(say: Words, table: Table, who: Who) -> Screen:
    table_id = table.id
    return notice(
        say("confirm-off-moderator" if table.seat_of(who.user_id) is None else "confirm-off"),
        button(say("button-call-off"), "off-now", table_id, 1, style=RED),
        _stay(say, table_id),
    )


def _stay(say: Words, table_id: int) -> Button:
    return button(say("button-back"), "options-again", table_id)


def games_screen(say: Words, tables: Sequence[Listed], who: Who, page: int = 0) -> Screen:
    if not tables:
        return notice(say("no-no-tables"))
    start = min(page, (len(tables) - 1) // TABLES_ON_A_PAGE) * TABLES_ON_A_PAGE
    shown = tables[start : start + TABLES_ON_A_PAGE]
    lost = [each for each in shown if each.unreachable and each.guild_id == who.guild_id][:5]
    return screen(
        f"### {say('games-title', count=sum(each.waiting for each in tables))}",
        *(_entry(say, each) for each in shown),
        row(*(button(say("button-move-table", id=str(each.id)), "here", each.id) for each in lost)),
        row(*pager(say, start // TABLES_ON_A_PAGE, len(tables) > start + len(shown), "games")),
    )


def _entry(say: Words, table: Listed) -> Item:
    state = say("games-your-turn" if table.waiting else f"games-{table.status}")
    others = ", ".join(map(escaped, table.others[:3])) + (", …" if table.others[3:] else "")
    where = (
        say("games-unreachable")
        if table.unreachable
        else f"<#{table.channel_id}>"
        if table.guild_id
        else None
    )
    text = lines(
        dotted(state, say("clock", when=moment(table.deadline)) if table.deadline else None),
        dotted(say(f"rules-{table.rules}"), others),
        small(dotted(say("table-number", id=str(table.id)), where)),
    )
    if table.status is Status.LOBBY:
        return ui.Section(text, accessory=button(say("button-lobby"), "lobby", table.id))
    return ui.Section(
        text, accessory=button(say("button-my-hand"), "hand", table.id, style=BLUE if table.waiting else GREY)
    )
