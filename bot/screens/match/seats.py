"""The lines that the table and the hand have in common: who sits where, and where a hand stands."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.names import looks, unmarked
from bot.model.seats import Motion
from bot.model.views import OptionsView, PlayView, SeatView, Sheet, TableView
from bot.rules.scoring import running_totals
from bot.rules.view import View
from bot.screens.naming import card_spoken, cards_text, moment, suit_text
from bot.screens.text import dotted, lines, listed


def seat_lines(say: Words, match: PlayView, names: Sequence[str], view: View) -> str:
    """Each seat's cards in the hand in view, its total, and anything unusual about it."""
    table, waiting = match.table, unscored(match.table, match.sheet)
    found = [
        dotted(
            f"{'▸ ' if view.turn == place else ''}{names[place]}",
            say("seat-you") if place == table.seat and _has_namesake(table, place) else None,
            say("seat-cards", count=view.counts[place]),
            _total(say, match.sheet.score.totals[place], waiting[place]) if match.sheet.results else None,
            say(f"level-{seat.level}") if seat.level else None,
            say(f"seat-{seat.note}") if seat.note else None,
            say("seat-offered")
            if any(offer.place == place and offer.stands for offer in match.offers)
            else None,
        )
        for place, seat in enumerate(table.seats)
    ]
    sides = [
        listed(say, [names[seat] for seat in side]) for side in table.rules.sides(len(names)) if side[1:]
    ]
    return lines(*found, f"-# {say('sides', first=sides[0], second=sides[1])}" if sides else None)


def unscored(table: TableView, sheet: Sheet) -> tuple[int, ...]:
    """What each seat was charged in hands that have ended, but wait for an earlier one to be scored."""
    ended = [each.outcome for each in sheet.results if each.number > len(sheet.score.hands)]
    return [(0,) * len(table.seats), *running_totals(table.rules, ended)][-1]


def _total(say: Words, total: int, waiting: int) -> str:
    return (
        say("seat-total-waiting", total=total, waiting=waiting) if waiting else say("seat-total", total=total)
    )


def _has_namesake(table: TableView, place: int) -> bool:
    stems = [looks(unmarked(seat.name)) for seat in table.seats if seat.name]
    return sum(map(looks(unmarked(table.seats[place].name or "")).like, stems)) > 1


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


def turn_line(say: Words, match: PlayView, names: Sequence[str], place: int) -> str:
    seat = match.table.seats[place]
    if match.void_at:
        return say("turn-paused", when=moment(match.void_at))
    if seat.level:
        return say("turn-thinking", name=names[place])
    return dotted(say("turn-of", name=names[place]), clock(say, seat))


def clock(say: Words, seat: SeatView) -> str:
    return say("clock-stopped") if seat.deadline is None else say("clock", when=moment(seat.deadline))


def proposals(say: Words, match: PlayView | OptionsView) -> str:
    undecided = any(offer.agreed and not offer.stands for offer in match.offers)
    return lines(
        *(
            say(
                "offer-off" if vote.motion is Motion.CALL_OFF else "offer-five",
                agreed=vote.agreed,
                players=vote.voters,
            )
            for vote in match.votes
        ),
        say("offer-proposed") if undecided else None,
    )


def cut_text(say: Words, match: PlayView, who: Sequence[str]) -> str:
    cuts = [", ".join(f"{who[seat]} {cards_text(say, [card])}" for seat, card in cut) for cut in match.cut]
    again = (say("cut-again", cards=cards) for cards in cuts[1:])
    return " ".join([say("cut", cards=cuts[0]), *again, say("cut-dealer", name=who[match.dealer])])
