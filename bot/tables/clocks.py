"""Each player's one clock at a table: when it runs, when it is stopped, and when to call them back."""

from bot.store.model import DAY, HOUR, MINUTE, Pace, Pings, Seat, Status
from bot.tables.game import Game
from bot.tables.quiet import quiet_span, when_awake

AT_TABLE = 2 * MINUTE
"""For this long after a tap, a player counts as being at the table."""
REMINDER = {Pace.LIVE: 20, Pace.DAILY: 4 * HOUR, Pace.SLOW: 12 * HOUR}
BEDTIME_NOTICE = 30 * MINUTE
AWAY_ALLOWANCE = 14 * DAY
OFFER_AFTER = HOUR


def stop(game: Game, seat: Seat) -> None:
    """The seat's turn is over. If another waits, `wind` starts a full clock."""
    seat.waiting_since = seat.deadline = seat.time_left = None
    seat.reminded = False
    hang_up(game, seat)


def hang_up(game: Game, seat: Seat) -> None:
    if seat.call:
        seat.call = 0
        game.table.call_version += 1


def wind(game: Game) -> list[int]:
    """Bring every clock and call in line with the table. Returns the moments at which that will change."""
    table = game.table
    moments: list[int | None] = []
    for place, seat in enumerate(table.seats):
        playing = table.status is Status.PLAYING and seat.person_playing
        moments.append(_keep_away(game, seat, playing))
        if not (playing and game.waiting_for(place)):
            stop(game, seat)
            continue
        if seat.waiting_since is None:
            seat.waiting_since, seat.time_left = game.now, table.pace.seconds
        moments.append(_offer(game, seat.waiting_since))
        _run_unless_away(seat, game.now)
        if seat.deadline is None or not seat.user_id or seat.preferences.pings is Pings.NONE:
            hang_up(game, seat)
        else:
            moments.append(_call(game, seat, seat.deadline))
        moments.append(seat.deadline)
    return [moment for moment in moments if moment is not None]


def _run_unless_away(seat: Seat, now: int) -> None:
    left = (seat.time_left or 0) if seat.deadline is None else max(seat.deadline - now, 0)
    if seat.away_since is not None:
        seat.deadline, seat.time_left = None, left
    elif seat.deadline is None:
        seat.deadline, seat.time_left = now + left, None


def _keep_away(game: Game, seat: Seat, playing: bool) -> int | None:
    """Charge time away to the seat's allowance. Returns when that runs out."""
    used = seat.away_used + (0 if seat.away_since is None else game.now - seat.away_since)
    away = playing and seat.preferences.away and game.table.pace is not Pace.LIVE and used < AWAY_ALLOWANCE
    if away != (seat.away_since is not None):
        seat.away_since, seat.away_used = game.now if away else None, used
        game.touch()
    return game.now + AWAY_ALLOWANCE - used if away else None


def _offer(game: Game, waiting_since: int) -> int | None:
    if game.table.offered:
        return None
    if game.now < waiting_since + OFFER_AFTER:
        return waiting_since + OFFER_AFTER
    game.table.offered = True
    game.touch()
    return None


def _call(game: Game, seat: Seat, deadline: int) -> int | None:
    """Ping or remind the player if it is time to. Returns when it will next be."""
    table, now = game.table, game.now
    reachable = when_awake(seat.preferences, max(now, seat.seen_at + AT_TABLE))
    reminder = deadline - REMINDER[table.pace]
    asleep = quiet_span(seat.preferences, reminder)
    if asleep and asleep[1] + BEDTIME_NOTICE > deadline and table.pace is not Pace.LIVE:
        reminder = asleep[0] - BEDTIME_NOTICE
    if reachable > now:
        if not seat.call:
            return reachable
    elif not seat.call or (now >= reminder and not seat.reminded):
        table.call_version += 1
        seat.call, seat.reminded = table.call_version, now >= reminder
    return None if seat.reminded else max(reminder, reachable)
