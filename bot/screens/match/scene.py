"""A hand as the table's picture shows it, and the alt text that says all the same things."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.locales import Words
from bot.model.names import visible
from bot.model.table.views.values import TableView
from bot.rules.effects import Effect
from bot.rules.view import View
from bot.screens.layout import Item, picture
from bot.screens.naming import card_spoken, key_to, names, plain_names, short_names
from bot.screens.pictures.lettering import drawable
from bot.screens.pictures.table import NAME_ROOM, PILE_SHOWN, Scene, Seat, table_picture
from bot.screens.rules import what_loses
from bot.screens.text import dotted, lines, listed, number

PICTURE = "table.png"


class Pictured(NamedTuple):
    item: Item
    uploads: dict[str, bytes]
    key: str
    """Who is meant by each number that stands for a name, if any does."""


def pictured(say: Words, table: TableView, view: View, *, paused: bool = False) -> Pictured:
    """The same for every viewer who reads that language."""
    rules, count = table.rules, len(table.seats)
    who, turn = plain_names(say, table), None if paused else view.turn
    seats = tuple(
        Seat(
            name,
            view.counts[place],
            None if rules.rounds == 1 else view.totals[place],
            place % 2 if rules.partnered(count) else None,
        )
        for place, name in enumerate(picture_names(say, table))
    )
    scene = Scene(
        seats,
        turn,
        rules.target,
        view.pile[-PILE_SHOWN:],
        view.suit if view.top.rank == rules.wild and not view.outcome else None,
        view.stock,
        view.penalty,
        view.direction if Effect.REVERSE in rules.effects.values() and count > 2 else None,
    )
    item = picture(PICTURE, lines(_alt(say, scene, who), what_loses(say, rules)))
    return Pictured(item, {PICTURE: table_picture(say, scene)}, number_key(say, table, range(count)))


def picture_names(say: Words, table: TableView) -> tuple[str, ...]:
    """Each seat's name as a picture has it. One that cannot be drawn, or told from another, is its number."""
    return drawable(tuple(short_names(say, table)), NAME_ROOM)


def number_key(say: Words, table: TableView, seats: Iterable[int]) -> str:
    """The names of those among the seats who are drawn as a number."""
    drawn, who = picture_names(say, table), names(say, table)
    return key_to((drawn[seat], who[seat]) for seat in seats)


def _alt(say: Words, scene: Scene, who: Sequence[str]) -> str:
    who = list(map(visible, who))
    pile = dotted(
        say("pile-top", card=card_spoken(say, scene.pile[-1])),
        say("pile-named", suit=say(f"suit-{scene.named}")) if scene.named else None,
        say("pile-stock", count=scene.stock),
        say("pile-reversed") if scene.direction == -1 else None,
        say("pile-penalty", count=scene.penalty) if scene.penalty else None,
    )
    seats = (
        dotted(
            say("turn-of", names=who[place], count=1) if place == scene.turn else who[place],
            say("seat-cards", count=seat.cards),
            None if seat.total is None else say("seat-total", total=seat.total, shown=number(seat.total)),
        )
        for place, seat in enumerate(scene.seats)
    )
    partnered = scene.seats[0].side is not None
    return lines(
        pile,
        *seats,
        say("sides", first=listed(say, who[0::2]), second=listed(say, who[1::2])) if partnered else None,
    )
