"""Planning a turn ahead: plain cards in order, of which the first that fits is played."""

from collections.abc import Sequence

from bot.model import matches
from bot.model.refusal import Reason, Refusal
from bot.model.seats import Present
from bot.model.table import InPlay
from bot.rules import Card
from bot.rules.view import View


def plannable(view: View) -> list[Card]:
    """Dearest first. None while it is the seat's own turn."""
    plain = [card for card in dict.fromkeys(view.cards) if card.rank != view.rules.wild and not view.legal]
    return sorted(plain, key=view.rules.value, reverse=True)


def extended(match: InPlay, place: int, number: int, card: str | None) -> InPlay:
    """With that card next in the plan, or with None all that are not yet in it."""
    seat, free = _seat(match, place, number), plannable(match.cards.view(number, place))
    added = [each for each in free if card in (None, each)]
    if not added:
        raise Refusal(Reason.OLD_SCREEN)
    return _with(match, place, number, list(dict.fromkeys([*seat.plan_for(number), *added])))


def withdrawn(match: InPlay, place: int, number: int) -> InPlay:
    if not _seat(match, place, number).plan_for(number):
        raise Refusal(Reason.OLD_SCREEN)
    return _with(match, place, number, ())


def _seat(match: InPlay, place: int, number: int) -> Present:
    seat = match.seats[place]
    if number not in match.cards.open or not isinstance(seat, Present):
        raise Refusal(Reason.OLD_SCREEN)
    return seat


def _with(match: InPlay, place: int, number: int, cards: Sequence[Card]) -> InPlay:
    return matches.with_seat(match, place, _seat(match, place, number).planning(number, cards))
