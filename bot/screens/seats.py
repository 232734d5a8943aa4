"""The lines that the table and the hand have in common: who sits where, and where a hand stands."""

from collections.abc import Sequence

from bot.locales import Words
from bot.rules.view import View
from bot.screens.kit import BLUE, Button, button, dotted, lines
from bot.screens.naming import card_spoken, cards_text, moment, suit_text
from bot.screens.story import listed
from bot.store.model import Presence, Seat, Status, Table
from bot.tables.sequel import MOST_AT_ONCE
from bot.tables.sight import Sight


def seat_lines(say: Words, sight: Sight, names: Sequence[str], view: View | None) -> str:
    """Each seat's cards in the hand in view, its total, and anything unusual about it."""
    table = sight.table
    found = [
        dotted(
            f"{'▸ ' if view and view.turn == place else ''}{names[place]}",
            say("seat-cards", count=view.counts[place]) if view else None,
            say("seat-total", total=sight.score.totals[place]) if table.rules.rounds != 1 else None,
            _state(say, seat),
        )
        for place, seat in enumerate(table.seats)
    ]
    sides = [
        listed(say, [names[seat] for seat in side]) for side in table.rules.sides(len(names)) if side[1:]
    ]
    return lines(*found, f"-# {say('sides', first=sides[0], second=sides[1])}" if sides else None)


def _state(say: Words, seat: Seat) -> str | None:
    if seat.level:
        return say(f"level-{seat.level}")
    if seat.presence is not Presence.PRESENT:
        return say(f"seat-{seat.presence}")
    if seat.away_since is not None:
        return say("seat-away")
    return say("seat-timed-out") if seat.timeouts else None


def pile_line(say: Words, view: View) -> str:
    return dotted(
        say("pile-top", card=cards_text(say, [view.top])),
        say(f"suit-{view.suit}")
        if view.top.rank != view.rules.wild
        else say("pile-named", suit=suit_text(say, view.suit)),
        say("pile-stock", count=view.stock),
        say("pile-reversed") if view.direction < 0 else None,
        say("pile-penalty", count=view.penalty) if view.penalty else None,
    )


def pile_alt(say: Words, view: View) -> str:
    return say("alt-table", card=card_spoken(say, view.top), suit=say(f"suit-{view.suit}"), count=view.stock)


def turn_line(say: Words, table: Table, names: Sequence[str], place: int) -> str:
    seat = table.seats[place]
    if table.status is Status.PAUSED:
        return say("turn-paused", when=moment(table.expires_at or 0))
    if seat.level:
        return say("turn-thinking", name=names[place])
    return dotted(say("turn-of", name=names[place]), clock(say, seat))


def clock(say: Words, seat: Seat) -> str:
    return say("clock-stopped") if seat.deadline is None else say("clock", when=moment(seat.deadline))


def five_offered(table: Table) -> bool:
    return bool(table.offered) and table.rules.at_once < MOST_AT_ONCE and table.rules.rounds != 1


def five_button(say: Words, table: Table) -> Button:
    return button(say("button-five"), "five", table.id, style=BLUE)


def proposals(say: Words, table: Table) -> str:
    playing = [seat for seat in table.seats if seat.person_playing]
    voters = [seat for seat in table.seats if seat.user_id and seat.presence is not Presence.LEFT]
    off = sum(seat.wants_off for seat in voters)
    agreed = sum(seat.wants_five for seat in playing)
    return lines(
        say("offer-five", agreed=agreed, players=len(playing)) if five_offered(table) else None,
        say("offer-off", agreed=off, players=len(voters)) if off else None,
    )
