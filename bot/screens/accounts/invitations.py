"""Being left alone: declining, blocking, and what a host is told of the limit."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.people import Who
from bot.model.standings.views import Inviters
from bot.screens.controls import accounts as controls
from bot.screens.layout import MOST_OPTIONS, Item, Screen, button, notice, row, screen, select
from bot.screens.naming import bold, labels, menu_names, person
from bot.screens.text import lines, listed, small


def declined(say: Words, inviter: Who | None) -> Screen:
    block = inviter and button(say("button-block"), controls.Block(inviter.player_id))
    return notice(say("lobby-declined"), block)


def not_pinged(say: Words, names: Sequence[str]) -> Screen:
    return notice(say("invite-not-pinged", names=listed(say, [person(say, name) for name in names])))


def invitations_screen(say: Words, inviters: Inviters) -> Screen:
    who = labels(say, [*inviters.recent, *inviters.blocked])

    def menu(people: Sequence[Who], blocking: bool) -> Item | None:
        options = menu_names({each.player_id: who[each.player_id] for each in people[:MOST_OPTIONS]})
        placeholder = say("invite-block" if blocking else "invite-unblock")
        return select(options, controls.ChooseInviter(blocking), placeholder=placeholder) if people else None

    blocked = [bold(who[each.player_id]) for each in inviters.blocked[:MOST_OPTIONS]]
    return screen(
        lines(
            f"### {say('button-invitations')}",
            say("invite-blocked", names=listed(say, blocked)) if blocked else say("invite-none-blocked"),
            small(say("invite-how")),
        ),
        menu(inviters.recent, blocking=True),
        menu(inviters.blocked, blocking=False),
        row(button(say("button-back"), controls.ShowPreferences())),
    )
