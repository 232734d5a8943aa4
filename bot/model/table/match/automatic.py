"""The deals and moves that wait for nobody: the stand-in's, planned ones and obvious ones."""

from dataclasses import replace

from bot.computer.plain import obvious_move, plain_move
from bot.model.people import Computer, Obvious
from bot.model.table.match import offers, undoing
from bot.model.table.match.decks import Shuffle
from bot.model.table.match.movers import Mover
from bot.model.table.phases import Playing
from bot.model.table.seats import Present, may_play, player_in
from bot.model.tuples import replaced
from bot.rules import Move


def apply_automatic_moves(match: Playing, now: int, shuffle: Shuffle, *, moving: bool = True) -> Playing:
    """Deal what is due, and if `moving`, make every move that needs no tap."""
    while True:
        cards = match.cards.dealt_up(match.header.decks, shuffle, match.next_version)
        match = match if cards is match.cards else replace(match, cards=cards)
        for number in cards.open if moving else ():
            if moved := _moved(match, number, now):
                match = moved
                break
        else:
            return match


def obvious_from(match: Playing, place: int, seat: Present) -> int | None:
    """The moment from which obvious moves are made for a seat, if they are. One would lapse its vote."""
    if (seat.wants_off or seat.offers) and undoing.has_vote(seat, offers.offered(match)):
        return None
    people = (player_in(each) for each in match.seats if may_play(each))
    allowed = all(each and each.preferences.obvious is not Obvious.NEVER for each in people)
    return seat.gone_at if match.assists and allowed and place not in match.cards.unopened else None


def _moved(match: Playing, number: int, now: int) -> Playing | None:
    cards = match.cards
    place = cards.hand(number).turn
    seat = match.seats[place]

    def after(match: Playing, move: Move, mover: Mover) -> Playing:
        return replace(match, cards=cards.play(number, move, mover, match.next_version))

    if isinstance(seat, Computer):
        return None
    if not isinstance(seat, Present):
        return after(match, plain_move(cards.view(number, place)), Mover.STAND_IN)
    if plan := seat.plan_for(number):
        card = next((card for card in plan if Move(card) in cards.hand(number).legal), None)
        seat = seat.planning(number, ())
        seat = replace(seat, timeouts=0) if card else replace(seat, plan_lapsed=match.next_version)
        match = replace(match, seats=replaced(match.seats, place, seat))
        return after(match, Move(card), Mover.PLANNED) if card else match
    since = obvious_from(match, place, seat)
    if since is None or since > now:
        return None
    move = obvious_move(cards.view(number, place))
    return after(match, move, Mover.OBVIOUS) if move else None
