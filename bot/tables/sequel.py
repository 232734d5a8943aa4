"""Everything that follows from a change at a table, worked out before it is saved."""

from bot.computer.plain import obvious_move, plain_move
from bot.rules import Move
from bot.rules.ruleset import OPTIONS
from bot.store.model import DAY, Mover, Presence, Status
from bot.tables import clocks
from bot.tables.game import Game, Shuffle

MOST_AT_ONCE: int = max(OPTIONS["at_once"])
TIMEOUTS_IN_A_ROW = 3
PAUSE_LASTS = 14 * DAY
HOLD = 10
"""Seconds that the table's message may lag behind a turn still going on, so that a turn costs one edit."""


def follow_up(game: Game, shuffle: Shuffle) -> None:
    table = game.table
    if table.status.open:
        _pass_host_on(game)
    if table.status.in_play:
        _pause_or_resume(game)
    if table.status is Status.PLAYING:
        _play_on(game, shuffle)
    if table.status.in_play and game.score.finished:
        game.close(Status.FINISHED)
        game.repost()
    table.thinking = table.status is Status.PLAYING and any(
        table.seats[game.hand(number).turn].level for number in game.open
    )
    moments = [*clocks.wind(game), table.expires_at, game.now + HOLD if game.can_wait else None]
    table.due_at = min((moment for moment in moments if moment is not None), default=None)


def run_out_clocks(game: Game) -> None:
    """Close a table whose time is up, and let the stand-in play for each player whose time is."""
    table = game.table
    if table.expires_at is not None and table.expires_at <= game.now:
        game.close(Status.EXPIRED if table.status is Status.LOBBY else Status.ABANDONED)
    late = [
        (place, game.waiting_for(place))
        for place, seat in enumerate(table.seats)
        if seat.deadline is not None and seat.deadline <= game.now
    ]
    for place, numbers in late:
        for number in numbers:
            while number in game.open and not game.play(
                number, plain_move(game.view(number, place)), Mover.STAND_IN
            ):
                pass
        seat = table.seats[place]
        clocks.stop(game, seat)
        seat.timeouts += 1
        if seat.timeouts >= TIMEOUTS_IN_A_ROW:
            seat.presence = Presence.ABSENT


def _pass_host_on(game: Game) -> None:
    table = game.table
    staying = [seat for seat in table.seats if seat.player_id and seat.presence is not Presence.LEFT]
    if staying and all(seat.player_id != table.host for seat in staying):
        table.host = max(staying, key=lambda seat: seat.person_playing).player_id or table.host
        game.touch()


def _pause_or_resume(game: Game) -> None:
    table = game.table
    status = Status.PLAYING if any(seat.person_playing for seat in table.seats) else Status.PAUSED
    if status is not table.status:
        table.status = status
        table.expires_at = game.now + PAUSE_LASTS if status is Status.PAUSED else None
        game.touch()


def _play_on(game: Game, shuffle: Shuffle) -> None:
    table = game.table
    if (
        all(seat.wants_five for seat in table.seats if seat.person_playing)
        and table.rules.at_once < MOST_AT_ONCE
    ):
        table.rules = table.rules.changed(at_once=MOST_AT_ONCE)
        game.touch()
    while True:
        game.deal_what_is_due(shuffle)
        for number in game.open:
            if automatic := _automatic(game, number):
                game.play(number, *automatic)
                break
        else:
            return


def _automatic(game: Game, number: int) -> tuple[Move, Mover] | None:
    place = game.hand(number).turn
    seat = game.table.seats[place]
    if seat.presence is not Presence.PRESENT:
        return plain_move(game.view(number, place)), Mover.STAND_IN
    move = obvious_move(game.view(number, place)) if seat.preferences.obvious else None
    return (move, Mover.OBVIOUS) if move else None
