"""For a lobby's host or a moderator: who sits there and who may, and the question before cancelling."""

from bot.locales import Words
from bot.model.table.actions import Action
from bot.model.table.views.values import LobbyView
from bot.screens.controls import door as controls
from bot.screens.controls.lobby import Cancel, ShowSettings
from bot.screens.layout import RED, Item, Screen, button, notice, offering, row, screen, switch
from bot.screens.naming import names, plain, plain_names
from bot.screens.text import dotted, lines, listed


def players_screen(say: Words, lobby: LobbyView, note: str | None = None) -> Screen:
    table, door, offer = lobby.table, lobby.door, offering(lobby.table.actions)
    removals = [_removal(say, lobby, place, name) for place, name in enumerate(plain_names(say, table))]
    return screen(
        lines(f"### {dotted(say('button-players'), say('table-number', id=str(table.id)))}", note),
        switch(say, say("door-open"), door.open, controls.SetDoor(table.id, not door.open)),
        say("door-removing" if any(removals) else "door-nobody-else"),
        *removals,
        row(
            offer(Action.SET_TERMS, say("button-back"), ShowSettings(table.id, "back"))
            or offer(Action.CANCEL, say("button-cancel-confirm"), Cancel(table.id))
        ),
    )


def _removal(say: Words, lobby: LobbyView, place: int, name: str) -> Item | None:
    """The name is on the button, since a phone would put a button beside a name under it."""
    user_id, held = lobby.table.seats[place].user_id, place in lobby.door.held
    if user_id is None or place == lobby.table.seat:
        return None
    label = say("door-free-seat" if held else "door-remove", name=plain(name))
    return row(button(label, controls.Remove(lobby.table.id, user_id, held)))


def confirm_cancelling(say: Words, lobby: LobbyView) -> Screen:
    table = lobby.table
    others = [
        name
        for place, name in enumerate(names(say, table))
        if table.seats[place].user_id and place != table.seat and place not in lobby.door.held
    ]
    return notice(
        say("confirm-cancel", names=listed(say, others), count=len(others)),
        button(say("button-cancel-confirm"), controls.CancelNow(table.id), style=RED),
        button(say("button-back"), ShowSettings(table.id, "back")),
    )
