"""Planning a turn ahead: plain cards in order, of which the first that fits is played."""

from collections.abc import Sequence

from bot.model.refusal import Reason, Refusal
from bot.model.table.match import matches
from bot.model.table.phases import InPlay
from bot.model.table.seats import Present
from bot.rules import Card
from bot.rules.events import Did
from bot.rules.view import View


def plannable(view: View) -> list[Card]:
    """Dearest first. None while it is the seat's own turn."""
    plain = [card for card in dict.fromkeys(view.cards) if card.rank != view.rules.wild and not view.legal]
    return sorted(plain, key=view.rules.value, reverse=True)


def position(view: View) -> int:
    """How much a seat has done in a hand. A plan's buttons carry it, so that they plan one turn only."""
    return sum(
        event.seat == view.seat and event.did in (Did.PLAY, Did.DRAW, Did.PENALTY) for event in view.events
    )


def extended(match: InPlay, place: int, number: int, seen: int, card: str | None) -> InPlay:
    """The plans with that card next in the plan, or with None all that are not yet in it."""
    plan, free = _plan(match, place, number, seen), plannable(match.cards.view(number, place))
    added = [each for each in free if card in (None, each)]
    if not added:
        raise Refusal(Reason.OLD_SCREEN)
    return _with(match, place, number, list(dict.fromkeys([*plan, *added])))


def withdrawn(match: InPlay, place: int, number: int, seen: int) -> InPlay:
    if not _plan(match, place, number, seen):
        raise Refusal(Reason.OLD_SCREEN)
    return _with(match, place, number, ())


def _plan(match: InPlay, place: int, number: int, seen: int) -> tuple[Card, ...]:
    """The plan so far. Refused unless the seat's `position` is the one that was seen."""
    if number not in match.cards.open or position(match.cards.view(number, place)) != seen:
        raise Refusal(Reason.OLD_SCREEN)
    return _seat(match, place).plan_for(number)


def _seat(match: InPlay, place: int) -> Present:
    seat = match.seats[place]
    assert isinstance(seat, Present)
    return seat


def _with(match: InPlay, place: int, number: int, cards: Sequence[Card]) -> InPlay:
    return matches.with_seat(match, place, _seat(match, place).planning(number, cards))
