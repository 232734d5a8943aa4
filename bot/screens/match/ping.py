"""The message that calls a player back. It shows no card."""

from bot.locales import Words
from bot.model.views import Ping, TableView
from bot.screens.controls.match import MyHand
from bot.screens.layout import BLUE, GOLD, Screen, button, row, screen
from bot.screens.naming import moment
from bot.screens.rules import rules_name
from bot.screens.text import dotted, lines, small


def ping_screen(table: TableView, ping: Ping, *, direct: bool) -> Screen:
    say = Words((direct and ping.language) or table.location.language)
    text = say(
        "ping-reminder" if ping.reminder else "ping", mention=f"<@{ping.user_id}>", when=moment(ping.deadline)
    )
    where = dotted(
        rules_name(say, table.rules),
        say("table-number", id=str(table.id)),
        f"<#{table.location.channel_id}>" if direct and table.location.guild_id else None,
    )
    return screen(
        lines(text, small(where)),
        row(button(say("button-my-hand"), MyHand(table.id), style=BLUE)),
        colour=GOLD,
    )
