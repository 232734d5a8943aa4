"""Offering a seat that the stand-in keeps to anyone, and taking it. A seat is named by whose it is."""

from dataclasses import replace

from bot.model.ids import PlayerId
from bot.model.people import Former, Player
from bot.model.refusal import Reason, Refusal
from bot.model.table.events import Happened
from bot.model.table.match import matches
from bot.model.table.phases import InPlay, Playing, Table, Takeover
from bot.model.table.seats import Absent, Left, Present, player_in


def kept(table: Table | None) -> dict[PlayerId, int]:
    """The places that the stand-in keeps, where they could be offered: only where nothing is at stake."""
    if not isinstance(table, Playing) or not table.policy.offers_seats or table.terms.rated:
        return {}
    return {
        seat.id if isinstance(seat, Former) else seat.player.id: place
        for place, seat in enumerate(table.seats)
        if isinstance(seat, Absent | Left | Former)
    }


def offered(table: Table | None) -> dict[PlayerId, int]:
    """The seats that all who are playing have agreed to offer."""
    return {
        whose: place
        for whose, place in kept(table).items()
        if table and all(whose in seat.offers for seat in table.seats if isinstance(seat, Present))
    }


def vote(match: InPlay, place: int, whose: PlayerId, wanted: bool) -> InPlay:
    seat = matches.person(match, place)
    if whose not in kept(match) or not isinstance(seat, Present):
        raise Refusal(Reason.OLD_SCREEN)
    if wanted == (whose in seat.offers):
        return match
    match = matches.with_seat(match, place, replace(seat, offers=seat.offers ^ {whose}, vote_lapsed=False))
    return match.noting(Happened.VOTED_TO_OFFER, whose, by=seat.player.id) if wanted else match


def take(match: InPlay, whose: PlayerId, newcomer: Player, now: int) -> Playing:
    """The newcomer accepts the match as it stands, with its other offers."""
    standing = offered(match)
    if whose not in standing:
        raise Refusal(Reason.NOT_OFFERED)
    place, hand = standing[whose], min(match.cards.open)
    takeover = Takeover(newcomer, player_in(match.seats[place]) or Former(whose), hand)
    taken = matches.with_seat(match, place, Present(newcomer, now, offers=frozenset(standing)))
    header = taken.header._replace(takeovers=(*taken.header.takeovers, takeover))
    taken = replace(taken, header=header, cards=taken.cards.handed_over(place))
    taken = taken.noting(Happened.SEAT_TAKEN, by=newcomer.id)
    return taken.noting(Happened.SEAT_LOST, whose, by=newcomer.id, hand=hand)


def update_offers(before: Table | None, match: Playing) -> Playing:
    """Votes lapse once a seat cannot be offered. A new offer posts the table afresh, so that it is seen."""
    still = kept(match).keys()
    for place, seat in enumerate(match.seats):
        if isinstance(seat, Present) and seat.offers - still:
            match = matches.with_seat(match, place, replace(seat, offers=seat.offers.intersection(still)))
    fresh = sorted(offered(match).keys() - offered(before).keys())
    for whose in fresh:
        match = match.noting(Happened.SEAT_OFFERED, whose)
    return match.reposted() if fresh else match
