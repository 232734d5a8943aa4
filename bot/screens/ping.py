"""The message that calls a player back. It shows no card."""

from bot.locales import Words
from bot.screens.kit import BLUE, GOLD, Screen, button, dotted, lines, row, screen, small
from bot.screens.naming import moment
from bot.screens.rules import rules_name
from bot.store.model import Seat, Table


def ping_screen(table: Table, seat: Seat, *, direct: bool) -> Screen:
    say = Words((direct and seat.preferences.language) or table.public_language)
    call = say(
        "ping-reminder" if seat.reminded else "ping",
        mention=f"<@{seat.user_id}>",
        when=moment(seat.deadline or 0),
    )
    where = dotted(
        rules_name(say, table.rules),
        say("table-number", id=str(table.id)),
        f"<#{table.channel_id}>" if direct and table.guild_id else None,
    )
    return screen(
        lines(call, small(where)),
        row(button(say("button-my-hand"), "hand", table.id, style=BLUE)),
        colour=GOLD,
    )
