"""Offering a seat that the stand-in keeps to anyone, and taking it. A seat is named by whose it is."""

from dataclasses import replace

from bot.model.ids import PlayerId
from bot.model.people import Former, Player
from bot.model.refusal import Reason, Refusal
from bot.model.table import matches
from bot.model.table.events import Happened
from bot.model.table.phases import InPlay, Playing, Table
from bot.model.table.seats import Absent, Left, Person, Present
from bot.model.table.undoing import voters


def kept(table: Table | None) -> dict[PlayerId, int]:
    """The places that the stand-in keeps, where they could be offered."""
    if not isinstance(table, Playing) or not table.policy.offers_seats or not voters(table):
        return {}
    return {
        seat.id if isinstance(seat, Former) else seat.player.id: place
        for place, seat in enumerate(table.seats)
        if isinstance(seat, Absent | Left | Former)
    }


def offered(table: Table | None) -> dict[PlayerId, int]:
    """The seats that all the voters have agreed to offer."""
    return {
        whose: place
        for whose, place in kept(table).items()
        if isinstance(table, Playing) and all(whose in seat.offers for seat in voters(table))
    }


def vote(match: InPlay, place: int, whose: PlayerId, wanted: bool) -> InPlay:
    seat = matches.person(match, place)
    if whose not in kept(match):
        raise Refusal(Reason.OLD_SCREEN)
    if wanted == (whose in seat.offers):
        return match
    match = matches.with_seat(match, place, replace(seat, offers=seat.offers ^ {whose}))
    return match.noting(Happened.VOTED_TO_OFFER, whose, by=seat.player.id) if wanted else match


def take(match: InPlay, whose: PlayerId, newcomer: Player, now: int) -> Playing:
    """The match goes on as a friendly. The newcomer accepts it as it stands, with its other offers."""
    standing = offered(match)
    if whose not in standing:
        raise Refusal(Reason.NOT_OFFERED)
    place = standing[whose]
    taken = matches.with_seat(match, place, Present(newcomer, now, offers=frozenset(standing)))
    taken = replace(taken, cards=taken.cards.handed_over(place))
    taken = taken.with_settings(replace(taken.header.settings, friendly=True))
    return taken.noting(Happened.SEAT_TAKEN, by=newcomer.id).noting(Happened.SEAT_LOST, whose, by=newcomer.id)


def update_offers(before: Table | None, match: Playing) -> Playing:
    """Votes lapse once a seat cannot be offered. A new offer posts the table afresh, so that it is seen."""
    still = kept(match).keys()
    for place, seat in enumerate(match.seats):
        if isinstance(seat, Person) and seat.offers - still:
            match = matches.with_seat(match, place, replace(seat, offers=seat.offers.intersection(still)))
    fresh = sorted(offered(match).keys() - offered(before).keys())
    for whose in fresh:
        match = match.noting(Happened.SEAT_OFFERED, whose)
    return match.reposted() if fresh else match
