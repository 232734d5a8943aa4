"""The lobby, and the question when someone starts it early."""

from bot.locales import Words
from bot.model.table.actions import Action
from bot.model.table.terms import can_deal, most_seats
from bot.model.table.views.values import LobbyView, SeatNote, TableView
from bot.screens import rules
from bot.screens.controls import lobby as controls
from bot.screens.layout import (
    BLUE,
    GREEN,
    RED,
    Item,
    Screen,
    button,
    notice,
    offering,
    packed,
    screen,
    select,
)
from bot.screens.naming import menu_names, moment, names, plain_names
from bot.screens.text import dotted, lines, listed, small


def lobby_screen(say: Words, lobby: LobbyView, note: str | None = None) -> Screen:
    table, offer = lobby.table, offering(lobby.table.actions)
    return screen(
        lines(
            f"### {rules.game_name(say, table)}",
            small(rules.rules_name(say, table.rules)) if table.preset else None,
            rules.goal(say, table.rules),
            rules.unusual(say, table.rules),
            small(lines(rules.expected_time(say, table), terms_line(say, table))),
        ),
        lines(
            _seats(say, lobby),
            _sides(say, table),
            _changes(say, lobby),
            _asked(say, lobby),
            small(_readiness(say, lobby)),
            note,
        ),
        _partner_menu(say, table) if Action.CHOOSE_PARTNER in table.actions else None,
        *packed(
            offer(Action.JOIN, say("button-join"), controls.Join(table.id, lobby.revision), style=BLUE),
            offer(Action.START, say("button-start"), controls.Start(table.id), style=GREEN),
            offer(Action.STAND_UP, say("button-leave"), controls.StandUp(table.id)),
            offer(Action.SET_TERMS, say("button-add-computer"), controls.AddComputer(table.id)),
            offer(Action.KEEP_DOOR, say("button-settings"), controls.ShowSettings(table.id, "main")),
            button(say("button-rules"), controls.ShowRules(table.id)),
            offer(Action.CALL_FOR_PLAYERS, say("button-call-players"), controls.CallForPlayers(table.id)),
        ),
    )


def terms_line(say: Words, table: TableView) -> str:
    """The pace and the stake. Chips are named only where they differ from units."""
    terms, pace = table.terms, say(f"pace-{table.terms.pace}")
    return dotted(
        say("clock-unless-solo", pace=pace) if table.solo else pace,
        rules.fixed_at_once(say, terms),
        say("stake-plain") if terms.stake == 1 else rules.stake_line(say, terms),
    )


def _changes(say: Words, lobby: LobbyView) -> str | None:
    changes = rules.changed_terms(say, lobby.table, lobby.changed)
    return say("lobby-changed", changes=changes) if changes else None


def must_join(say: Words, lobby: LobbyView) -> str:
    """For someone who tapped what only those who have joined may."""
    seat = lobby.table.seat
    if seat is None or seat in lobby.door.held:
        return say("no-join-first")
    return lines(_changes(say, lobby), say("lobby-join-again"))


def _readiness(say: Words, lobby: LobbyView) -> str | None:
    table, seats = lobby.table, len(lobby.table.seats)
    if seats < 2:
        return None if lobby.door.open else say("lobby-nobody-expected")
    if not can_deal(table.rules, seats):
        return say(
            "lobby-one-more",
            cards=table.rules.cards_each(seats),
            seats=seats,
            enough=table.rules.two_packs_from,
        )
    # Guests may expect their table to start by itself.
    all_joined = all(seat.note is not SeatNote.ASKED for seat in table.seats)
    return say("lobby-ready") if all_joined and not lobby.door.open else None


def _seats(say: Words, lobby: LobbyView) -> str:
    """The host, those who have joined, and who else may."""
    table, found = lobby.table, []
    for place, (seat, name) in enumerate(zip(table.seats, names(say, table), strict=True)):
        role = say(f"level-{seat.level}") if seat.level else say("seat-host") if place == lobby.host else None
        if role or seat.note is not SeatNote.ASKED:
            found.append(f"{name} ({role})" if role else name)
    free = most_seats(table.rules) - len(table.seats)
    door = say("lobby-free", count=free) if lobby.door.open else say("lobby-by-invitation")
    return dotted(", ".join(found), door)


def _asked(say: Words, lobby: LobbyView) -> str | None:
    asked = [f"<@{seat.user_id}>" for seat in lobby.table.seats if seat.note is SeatNote.ASKED]
    if not asked:
        return None
    if lobby.door.starts_itself:
        return say("lobby-starts-itself", names=listed(say, asked), count=len(asked))
    return say("lobby-asked", names=listed(say, asked))


def _sides(say: Words, table: TableView) -> str | None:
    if not table.rules.partnered(len(table.seats)):
        return None
    who = names(say, table)
    return lines(
        say("sides", first=listed(say, who[0::2]), second=listed(say, who[1::2])), small(if_fewer(say, table))
    )


def if_fewer(say: Words, table: TableView) -> str | None:
    """A Join to partnerships also accepts a start without whoever is missing."""
    return say("lobby-if-fewer") if any(seat.note is SeatNote.ASKED for seat in table.seats) else None


def _partner_menu(say: Words, table: TableView) -> Item:
    options = menu_names(dict(enumerate(plain_names(say, table))))
    return select(options, controls.ChoosePartner(table.id, table.version), placeholder=say("lobby-partner"))


def not_all_joined(say: Words, lobby: LobbyView) -> Screen:
    table = lobby.table
    asked = [
        name for name, seat in zip(names(say, table), table.seats, strict=True) if seat.note is SeatNote.ASKED
    ]
    waiting = say("lobby-not-all-joined", names=listed(say, asked), count=len(asked))
    if Action.START_WITHOUT not in table.actions:
        return notice(f"{waiting} {say('lobby-host-decides', when=moment(lobby.host_silent_at))}")
    start = controls.StartWithout(table.id, lobby.missing)
    return notice(waiting, button(say("button-start-without"), start, style=RED))
