"""For a lobby's host or a moderator: who sits there and who may, and the question before cancelling."""

from discord import ui

from bot.locales import Words
from bot.model.actions import Action
from bot.model.views import LobbyView
from bot.screens.controls import door as controls
from bot.screens.controls.lobby import ShowLobby, ShowSettings
from bot.screens.layout import RED, Item, Screen, button, notice, offering, row, screen, switch
from bot.screens.naming import names
from bot.screens.text import dotted, lines, listed, small


def players_screen(say: Words, lobby: LobbyView, note: str | None = None) -> Screen:
    table, door = lobby.table, lobby.door
    people = [
        _person(say, lobby, place, name)
        for place, name in enumerate(names(say, table))
        if place != table.seat
    ]
    return screen(
        lines(f"### {dotted(say('button-players'), say('table-number', id=str(table.id)))}", note),
        switch(say, say("door-open"), door.open, controls.SetDoor(table.id, not door.open)),
        *people,
        small(say("door-removing" if any(people) else "door-nobody-else")),
        row(offering(table.actions)(Action.SET_TERMS, say("button-back"), ShowSettings(table.id, "main"))),
    )


def _person(say: Words, lobby: LobbyView, place: int, name: str) -> Item | None:
    user_id, held = lobby.table.seats[place].user_id, place in lobby.door.held
    if user_id is None:
        return None
    return ui.Section(
        dotted(name, say("seat-host") if place == lobby.host else None, say("seat-held") if held else None),
        accessory=button(
            say("button-free-seat" if held else "button-remove"),
            controls.Remove(lobby.table.id, user_id, held),
        ),
    )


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
        button(say("button-back"), ShowLobby(table.id)),
    )
