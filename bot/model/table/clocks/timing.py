"""Keeping each clock in line with the match, and saying when one will next change."""

from collections.abc import Iterator
from dataclasses import replace

from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.table.clocks.states import IDLE, Held, Idle, Running, Untimed
from bot.model.table.lobby.lobbies import LOBBY_LASTS
from bot.model.table.match.automatic import obvious_from
from bot.model.table.phases import PAUSE_LASTS, Lobby, Paused, Playing, Table
from bot.model.table.seats import MatchSeat, Person, Present, time_away
from bot.model.table.terms import Pace

REMINDER = {Pace.LIVE: 20, Pace.DAILY: 4 * HOUR, Pace.SLOW: 12 * HOUR}
AWAY_ALLOWANCE = 14 * DAY
GROWS_AFTER = 10 * MINUTE
SOLO_WAITS = 30 * DAY
EXPIRY_WARNING = DAY
UNRECORDED_RESTS = DAY


def update_clocks(match: Playing, now: int) -> Playing:
    if not match.policy.public:
        return match
    seats = list(match.seats)
    for place, seat in enumerate(seats):
        if isinstance(seat, Present):
            waited_for = bool(match.cards.waiting_for(place))
            seats[place] = (
                _untimed(seat, waited_for, now)
                if match.solo
                else _with_clock(seat, waited_for, match.terms.pace, now)
            )
    return replace(match, seats=tuple(seats))


def holding_those_away(match: Playing, now: int) -> Playing:
    """Someone may have gone away since the table was last saved, and in time."""
    newly = any(
        isinstance(it, Present) and it.player.preferences.away and not it.away_since for it in match.seats
    )
    return update_clocks(match, now) if newly else match


def _untimed(seat: Present, waited_for: bool, now: int) -> Present:
    """The month starts again with each turn, and for whoever looks in after being warned of its end."""
    clock = seat.clock
    if not isinstance(clock, Untimed) or seat.seen_at >= clock.since + SOLO_WAITS - EXPIRY_WARNING:
        clock = Untimed(now)
    return replace(seat, clock=clock if waited_for else IDLE)


def solo_expires_at(table: Table) -> int | None:
    """When a match that waits for someone alone with computers is given up."""
    for seat in table.seats:
        if isinstance(seat, Present) and isinstance(seat.clock, Untimed):
            return seat.clock.since + SOLO_WAITS
    return None


def _with_clock(seat: Present, waited_for: bool, pace: Pace, now: int) -> Present:
    used = time_away(seat, now)
    away = seat.player.preferences.away and pace is not Pace.LIVE and used < AWAY_ALLOWANCE
    if away != (seat.away_since is not None):
        seat = replace(seat, away_since=now if away else None, away_used=used)
    clock = seat.clock if waited_for else IDLE
    if waited_for and isinstance(clock, Idle):
        clock = Running(now, now + pace.seconds)
    if away and isinstance(clock, Running):
        clock = clock.held(now)
    elif not away and isinstance(clock, Held):
        clock = clock.running(now)
    return seat if clock is seat.clock else replace(seat, clock=clock)


def away_until(seat: Present, now: int) -> int:
    """When a seat's days away run out, if it is away from now on."""
    return now + AWAY_ALLOWANCE - time_away(seat, now)


def grows_at(match: Playing) -> int | None:
    """When the table goes to five hands at once, unless the turns that wait are played first."""
    clocks = [seat.clock for seat in match.seats if isinstance(seat, Present)]
    waiting = [clock.since for clock in clocks if not isinstance(clock, Idle)]
    return min(waiting) + GROWS_AFTER if waiting and match.terms.grows and match.assists else None


def moments(table: Table, now: int) -> Iterator[int]:
    """When something will change at the table even if nobody acts."""
    if not table.policy.recorded:
        yield now + UNRECORDED_RESTS
    if isinstance(table, Lobby | Paused):
        yield table.expires_at
    if not isinstance(table, Playing):
        return
    yield from filter(None, (table.header.closes_at, grows_at(table), solo_expires_at(table)))
    for place, seat in enumerate(table.seats):
        if not isinstance(seat, Present):
            continue
        if seat.away_since is not None:
            yield away_until(seat, now)
        if not isinstance(seat.clock, Idle) and (moment := obvious_from(table, place, seat)) and moment > now:
            yield moment
        if isinstance(seat.clock, Running):
            yield seat.clock.deadline


def after_outage(table: Table, owed: int, back_at: int) -> Table:
    """Move every clock on by the seconds that it is owed, but never past a whole turn from the bot's return.

    That limit also mends the times that a system clock running ahead has left in the future.
    """

    def later(moment: int, most: int = 0) -> int:
        return min(moment + owed, back_at + most)

    def moved(seat: MatchSeat) -> MatchSeat:
        if isinstance(seat, Person):
            seat = replace(seat, seen_at=min(seat.seen_at, back_at))
        if not isinstance(seat, Present):
            return seat
        clock = seat.clock
        if isinstance(clock, Running):
            clock = Running(later(clock.since), later(clock.deadline, table.header.settings.pace.seconds))
        elif not isinstance(clock, Idle):
            clock = replace(clock, since=later(clock.since))
        return replace(seat, clock=clock, away_since=seat.away_since and later(seat.away_since))

    ends = table.header.closes_at, table.header.pause_ends
    closes_at, pause_ends = (moment and later(moment, PAUSE_LASTS) for moment in ends)
    table = replace(table, header=table.header._replace(closes_at=closes_at, pause_ends=pause_ends))
    if isinstance(table, Playing):
        return replace(table, seats=tuple(map(moved, table.seats)))
    if isinstance(table, Lobby | Paused):
        lasts = LOBBY_LASTS if isinstance(table, Lobby) else PAUSE_LASTS
        return replace(table, expires_at=later(table.expires_at, lasts))
    return table
