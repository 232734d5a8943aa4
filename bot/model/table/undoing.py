"""The one rule for undoing a result.

Once every player has seen their cards, a rated match ends with a result, unless all its players agree
otherwise, or a moderator who never had a seat in it steps in. Whoever has left, timed out or been unseated is
still one of its players. Only a rated match can have a stake.
"""

from dataclasses import replace
from enum import StrEnum

from bot.model.people import Actor, Former, Player
from bot.model.refusal import Reason, Refusal
from bot.model.table import matches
from bot.model.table.events import Happened
from bot.model.table.phases import Closed, Closing, InPlay, Table, closed
from bot.model.table.seats import Person, Present, may_play


class Fate(StrEnum):
    """What becomes of an undecided match, as its seats stand."""

    GOES_ON = "goes-on"
    PAUSED = "paused"
    PLAYED_OUT = "played-out"
    """The stand-in finishes it now."""
    CALLED_OFF = "called-off"
    ABANDONED = "abandoned"
    UNOPENED = "unopened"


def fate(match: InPlay) -> Fate:
    if _gone_unseen(match):
        return Fate.UNOPENED
    if (asked := voters(match)) and all(seat.wants_off for seat in asked):
        return Fate.CALLED_OFF
    if any(isinstance(seat, Present) for seat in match.seats):
        return Fate.GOES_ON
    if match.policy.pauses and any(map(may_play, match.seats)):
        return Fate.PAUSED
    return fate_of_deserted(match)


def fate_of_deserted(match: InPlay) -> Fate:
    """For a match that nobody is coming back to."""
    return Fate.PLAYED_OUT if match.terms.rated else Fate.ABANDONED


def as_shown(match: InPlay, shown: Fate) -> InPlay:
    """Refuse a change whose confirmation said that it would do something else."""
    if fate(match) is not shown:
        raise Refusal(Reason.OUTCOME_CHANGED)
    return match


def voters(match: InPlay) -> list[Person]:
    """Those who must agree to call a match off or to offer a seat; or nobody, if one of them cannot.

    Where nothing is at stake, those who are playing wait for no one else.
    """
    people = [seat for seat in match.seats if isinstance(seat, Person)]
    if match.terms.rated:
        return [] if any(isinstance(seat, Former) for seat in match.seats) else people
    return [seat for seat in people if isinstance(seat, Present)] or [*filter(may_play, people)]


def may_have_sat(table: Table, moderator: Actor) -> bool:
    """Whether one of its former players could be this moderator, erased and come back."""
    return any(isinstance(seat, Former) and seat.id in moderator.might_be for seat in table.seats)


def vote_off(match: InPlay, place: int, wanted: bool) -> InPlay:
    seat = matches.person(match, place)
    if wanted == seat.wants_off:
        return match
    match = matches.with_seat(match, place, replace(seat, wants_off=wanted))
    return match.noting(Happened.VOTED_OFF, by=seat.player.id) if wanted else match


def without_lapsed_votes(match: InPlay) -> InPlay:
    """A vote goes when its voter is no longer asked."""
    asked = voters(match)
    for place, seat in enumerate(match.seats):
        if isinstance(seat, Person) and (seat.wants_off or seat.offers) and seat not in asked:
            match = matches.with_seat(match, place, replace(seat, wants_off=False, offers=frozenset()))
    return match


def played_on_by(match: InPlay, place: int) -> InPlay:
    """A move is a no from the only player yet to agree, who could otherwise wait to see the result."""
    mover = matches.person(match, place)
    others = [seat for seat in voters(match) if seat is not mover]
    declines = not mover.wants_off and all(seat.wants_off for seat in others)
    refused = {whose for seat in others for whose in seat.offers if all(whose in it.offers for it in others)}
    for each, seat in enumerate(match.seats):
        if isinstance(seat, Person) and seat in others and (declines or refused - mover.offers):
            kept = replace(
                seat, wants_off=seat.wants_off and not declines, offers=seat.offers - (refused - mover.offers)
            )
            match = matches.with_seat(match, each, kept)
    return match


def called_off(match: InPlay, moderator: Player | None = None) -> Closed:
    """The match closed by a moderator; or with none, by the players' vote."""
    by = (moderator,) if moderator else tuple(seat.player for seat in voters(match))
    ended = closed(match, Closing.CALLED_OFF, moderator.id if moderator else None)
    return replace(ended, by=tuple(sorted(by, key=lambda player: player.id)))


def voided_unopened(match: InPlay) -> Closed:
    return replace(closed(match, Closing.UNOPENED), by=_gone_unseen(match))


def _gone_unseen(match: InPlay) -> tuple[Player | Former, ...]:
    """Those whom the stand-in would play for, though they have never opened their hand."""
    seats = (match.seats[place] for place in match.cards.unopened)
    gone = (
        seat.player if isinstance(seat, Person) else seat
        for seat in seats
        if isinstance(seat, Person | Former) and (not isinstance(seat, Present) or seat.timeouts)
    )
    return tuple(sorted(gone, key=lambda player: player.id))
