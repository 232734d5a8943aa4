"""The changes that can be made to a match. Each makes its one change; `consequences` does the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.computer.plain import plain_move
from bot.model.ids import PlayerId, UserId
from bot.model.people import Former, Occupant, Player
from bot.model.refusal import Reason, Refusal
from bot.model.table.clocks.states import IDLE, Running
from bot.model.table.events import Happened
from bot.model.table.match.cards import Cards
from bot.model.table.match.decks import Shuffle
from bot.model.table.match.movers import Mover
from bot.model.table.phases import Header, InPlay, Playing
from bot.model.table.seats import Absent, Left, MatchSeat, Person, Present, may_play, time_away
from bot.model.table.terms import can_deal, too_few_cards
from bot.model.tuples import replaced
from bot.rules import IllegalMove, Move, Unreadable
from bot.rules.cards import DRAW
from bot.rules.events import Did

DRAW_UNTIL = "draw-until"
TIMEOUTS_IN_A_ROW = 3


def begin(
    header: Header, occupants: Sequence[Occupant], seen: Mapping[PlayerId, int], shuffle: Shuffle
) -> Playing:
    """`seen` says when each player last tapped, if they have."""
    rules = header.settings.rules
    if not can_deal(rules, len(occupants)):
        raise too_few_cards(rules, len(occupants))
    seats = tuple(
        Present(each, seen.get(each.id, 0)) if isinstance(each, Player) else each for each in occupants
    )
    cards = Cards.cut_for(header.id, rules, len(seats), header.decks, shuffle)
    match = Playing(header, seats, cards).noting(Happened.STARTED)
    unopened = frozenset(range(len(seats)) if match.terms.rated else ())
    return replace(match, cards=replace(cards, unopened=unopened))


def with_seat(match: InPlay, place: int, seat: MatchSeat) -> Playing:
    """The match with that seat. It is paused again by `consequences` if nobody is playing."""
    seats: tuple[MatchSeat, ...] = match.seats
    return Playing(match.header, replaced(seats, place, seat), match.cards)


def person(match: InPlay, place: int) -> Person:
    seat = match.seats[place]
    assert isinstance(seat, Person)
    return seat


def require_turn(match: InPlay, place: int, number: int, count: int) -> None:
    """Refuse unless the hand is still as a button saw it, and is one that this seat may move in."""
    if number not in match.cards.open or len(match.cards.hand(number).moves) != count:
        raise Refusal(Reason.OLD_SCREEN)
    if match.cards.hand(number).turn != place:
        raise Refusal(Reason.NOT_YOUR_TURN)
    if not match.cards.may_move_in(number, place):
        raise Refusal(Reason.ANOTHER_HAND_FIRST)


def move(match: InPlay, place: int, number: int, text: str, now: int) -> Playing:
    """Make a player's own move, which takes their seat back from the stand-in."""
    try:
        cards = _made(match.cards, number, text, match.next_version)
    except (IllegalMove, Unreadable):
        raise Refusal(Reason.ILLEGAL) from None
    match = come_back(match, place, now)
    seat = person(match, place)
    assert isinstance(seat, Present)
    clock = seat.clock if cards.mid_turn(number) else IDLE
    lapsed = seat.vote_lapsed and match.cards.mid_turn(number)
    moved = with_seat(match, place, replace(seat, timeouts=0, clock=clock, vote_lapsed=lapsed))
    if (ends := moved.header.pause_ends) is None:
        return replace(moved, cards=cards)
    header = moved.header._replace(pause_left=max(ends - now, 0), pause_ends=None)
    return replace(moved, header=header, cards=cards)


def _made(cards: Cards, number: int, text: str, version: int) -> Cards:
    cards = cards.play(number, DRAW if text == DRAW_UNTIL else Move.parse(text), Mover.PLAYER, version)
    while text == DRAW_UNTIL and cards.mid_turn(number) and cards.hand(number).legal == (DRAW,):
        cards = cards.play(number, DRAW, Mover.PLAYER, version)
    return cards


def leave(match: InPlay, place: int, now: int) -> Playing:
    """The stand-in takes the seat. The result stays the leaver's."""
    seat = person(match, place)
    left = Left(seat.player, seat.seen_at, time_away(seat, now), seat.wants_off, seat.vote_lapsed)
    return with_seat(match, place, left).noting(Happened.LEFT, seat.player.id, by=seat.player.id)


def unseat(match: InPlay, user_id: UserId, by: Player, now: int) -> Playing:
    """As if they had left, but with no way back."""
    place = match.seat_of(user_id)
    if place is None or not may_play(match.seats[place]):
        raise Refusal(Reason.OLD_SCREEN)
    seat = person(match, place)
    left = Left(seat.player, seat.seen_at, time_away(seat, now), seat.wants_off, unseated=True)
    return with_seat(match, place, left).noting(Happened.UNSEATED, seat.player.id, by=by.id)


def come_back(match: InPlay, place: int, now: int) -> InPlay:
    seat = person(match, place)
    if isinstance(seat, Present):
        return match
    back = Present(seat.player, now, seat.away_used, vote_lapsed=seat.vote_lapsed or seat.wants_off)
    return with_seat(match, place, back).noting(Happened.RETURNED, seat.player.id, by=seat.player.id)


def erase(match: InPlay, place: int) -> Playing:
    player_id = person(match, place).player.id
    return with_seat(match, place, Former(player_id)).noting(Happened.LEFT, player_id, by=player_id)


def time_out(match: Playing, now: int) -> Playing:
    """The stand-in plays the turns that were waiting for each player whose time is up."""
    late = [
        (place, seat, match.cards.waiting_for(place))
        for place, seat in enumerate(match.seats)
        if isinstance(seat, Present) and isinstance(seat.clock, Running) and seat.clock.deadline <= now
    ]
    if late:
        match = replace(match, header=match.header._replace(reactions=()))
    for place, seat, numbers in late:
        for number in numbers:
            match = replace(match, cards=_stood_in(match.cards, number, place, match.next_version))
        if seat.timeouts + 1 < TIMEOUTS_IN_A_ROW:
            match = with_seat(match, place, replace(seat, clock=IDLE, timeouts=seat.timeouts + 1))
            match = match.noting(Happened.TIMED_OUT, seat.player.id)
        else:
            match = give_to_stand_in(match, place)
    return match


def give_to_stand_in(match: InPlay, place: int) -> Playing:
    seat = match.seats[place]
    assert isinstance(seat, Present)
    absent = Absent(seat.player, seat.seen_at, seat.away_used, seat.wants_off, seat.vote_lapsed)
    return with_seat(match, place, absent).noting(Happened.STAND_IN_SEATED, seat.player.id)


def _stood_in(cards: Cards, number: int, place: int, version: int) -> Cards:
    while number in cards.open:
        cards = cards.play(number, plain_move(cards.view(number, place)), Mover.STAND_IN, version)
        if not (cards.mid_turn(number) or cards.hand(number).events[-1].did is Did.AGAIN):
            break
    return cards
