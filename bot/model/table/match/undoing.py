"""The one rule for undoing a result.

Once every player has seen their cards, a rated match ends with a result, unless all its players agree
otherwise, or a moderator who never had a seat in it steps in. Whoever has left, timed out or been unseated is
still one of its players. Only a rated match can have a stake.
"""

from collections.abc import Collection
from dataclasses import replace
from enum import StrEnum

from bot.model.ids import PlayerId
from bot.model.people import Actor, Computer, Former, Player
from bot.model.refusal import Reason, Refusal
from bot.model.table.events import Happened
from bot.model.table.match import matches, offers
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
    """Those who must agree to call a match off; or nobody, if one of them cannot.

    Where nothing is at stake, those who are playing wait for no one else.
    """
    people = [seat for seat in match.seats if isinstance(seat, Person)]
    if match.terms.rated:
        return [] if any(isinstance(seat, Former) for seat in match.seats) else people
    return [seat for seat in people if isinstance(seat, Present)] or [*filter(may_play, people)]


def has_sat(table: Table, actor: Actor) -> bool:
    """Whether the actor has a seat at a table or ever had, even as a player whom they have since erased."""
    return any(
        who.user_id == actor.user_id if isinstance(who, Player) else who.id in actor.former
        for who in (*table.occupants, *(each.whose for each in table.header.takeovers))
        if not isinstance(who, Computer)
    )


def vote_off(match: InPlay, place: int, wanted: bool) -> InPlay:
    seat = matches.person(match, place)
    if wanted == seat.wants_off:
        return match
    match = matches.with_seat(match, place, replace(seat, wants_off=wanted, vote_lapsed=False))
    return match.noting(Happened.VOTED_OFF, by=seat.player.id) if wanted else match


def without_lapsed_votes(before: Table | None, match: InPlay) -> InPlay:
    """A vote is for one position. It lapses when its seat moves, a hand ends, or its voter is not asked."""
    agreed = frozenset(offers.offered(before))
    for place, seat in enumerate(match.seats):
        if not (isinstance(seat, Person) and isinstance(before, InPlay) and has_vote(seat, agreed)):
            continue
        if seat not in voters(match) or match.cards.has_moved_on(before.cards, place):
            seat = replace(seat, offers=seat.offers & agreed) if isinstance(seat, Present) else seat
            match = matches.with_seat(match, place, replace(seat, wants_off=False, vote_lapsed=True))
    return match


def has_vote(seat: Person, agreed: Collection[PlayerId]) -> bool:
    """Whether a seat has a vote that waits for others. The offers that are `agreed` no longer do."""
    return seat.wants_off or (isinstance(seat, Present) and not seat.offers.issubset(agreed))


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
