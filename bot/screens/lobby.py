"""The lobby, and the small private screens that come from it."""

from bot.computer.choice import Level
from bot.locales import Words
from bot.screens import rules
from bot.screens.kit import (
    BLUE,
    GREEN,
    RED,
    Item,
    Screen,
    button,
    dotted,
    lines,
    notice,
    row,
    screen,
    select,
    small,
)
from bot.screens.naming import moment, names, plain, plain_names
from bot.screens.story import listed
from bot.store.model import Presence, Table
from bot.tables.visits import estimate

REMOVE = "remove"


def lobby_screen(say: Words, table: Table) -> Screen:
    game = table.rules
    seats = len(table.seats)
    terms = lines(
        f"## {rules.rules_name(say, game)}",
        say("lobby-line", wild=game.wild, length=rules.length(say, game)),
        rules.differences(say, game) or rules.action_cards(say, game),
        rules.stake_line(say, table),
        dotted(
            say(f"pace-{table.pace}"),
            rules.option(say, "at_once", game.at_once) if game.at_once > 1 else None,
        ),
        small(say("lobby-visits", count=estimate(game, max(seats, 2)))),
    )
    ready = sum(seat.presence is Presence.PRESENT for seat in table.seats)
    return screen(
        terms,
        lines(say("lobby-seats", count=seats, most=game.max_seats), *_seats(say, table), _sides(say, table)),
        small(say("lobby-ready" if ready > 1 else "lobby-waiting")),
        _partner_menu(say, table),
        row(
            button(say("button-join"), "join", table.id, table.terms, style=BLUE),
            button(say("button-start"), "start", table.id, style=GREEN),
            button(say("button-leave"), "leave", table.id),
        ),
        row(
            button(say("button-add-computer"), "computer", table.id),
            button(say("button-settings"), "edit", table.id, "main"),
            button(say("button-rules"), "rules", table.id),
            button(say("button-cancel"), "cancel", table.id),
        ),
        small(
            dotted(
                say("table-number", id=str(table.id)), say("lobby-closes", when=moment(table.expires_at or 0))
            )
        ),
    )


def _seats(say: Words, table: Table) -> list[str]:
    return [
        dotted(
            f"{place}. {name}",
            say(f"level-{seat.level}") if seat.level else None,
            say("seat-host") if seat.player_id == table.host else None,
            say("seat-asked", mention=f"<@{seat.user_id}>") if seat.presence is Presence.ASKED else None,
        )
        for place, (seat, name) in enumerate(zip(table.seats, names(say, table), strict=True), 1)
    ]


def _sides(say: Words, table: Table) -> str | None:
    if not table.rules.partnered(len(table.seats)):
        return None
    who = names(say, table)
    return "\n" + say("sides", first=listed(say, who[0::2]), second=listed(say, who[1::2]))


def _partner_menu(say: Words, table: Table) -> Item | None:
    if not table.rules.partnered(len(table.seats)):
        return None
    options = {place: plain(name) for place, name in enumerate(plain_names(say, table))}
    return select(options, "partner", table.id, table.version, placeholder=say("lobby-partner"))


def not_all_joined(say: Words, table: Table) -> Screen:
    asked = [
        name
        for name, seat in zip(names(say, table), table.seats, strict=True)
        if seat.presence is Presence.ASKED
    ]
    return notice(
        say("lobby-not-all-joined", names=listed(say, asked), count=len(asked)),
        button(say("button-start-without"), "start-without", table.id, style=RED),
    )


def computers_screen(say: Words, table: Table) -> Screen:
    menus = [
        select(
            {level: f"{name}: {say(f'choice-level-{level}')}" for level in Level}
            | {REMOVE: say("computer-remove")},
            "level",
            table.id,
            place,
            chosen=[seat.level],
        )
        for place, (seat, name) in enumerate(zip(table.seats, plain_names(say, table), strict=True))
        if seat.level
    ]
    return screen(say("computer-levels" if menus else "computer-none"), *menus)
