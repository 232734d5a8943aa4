"""Who is told what. `pings` decides when."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from bot.model.durations import DAY
from bot.model.ids import PlayerId
from bot.model.notices.notice import Notice, Waiting
from bot.model.people import Former
from bot.model.table import offers, timing, undoing
from bot.model.table.clocks import Running, Untimed
from bot.model.table.events import Event, Happened
from bot.model.table.phases import InPlay, Lobby, Open, Paused, Playing, Table
from bot.model.table.seats import (
    Absent,
    Invited,
    Left,
    Member,
    Present,
    Seat,
    is_unseated,
    may_play,
    player_in,
)
from bot.model.table.terms import most_seats

AWAY_WARNING = 2 * DAY


def waits(table: Table, now: int) -> Iterator[Notice]:
    """Whom the table waits for. A notice's moment may be still to come."""
    if isinstance(table, Lobby):
        for seat in table.seats:
            if isinstance(seat, Invited) and not seat.quiet:
                yield Notice(seat.player, Waiting.INVITATION, table.host, now)
        for member in table.members:
            if not table.is_ready(member):
                yield Notice(member.player, Waiting.NEW_TERMS, None, now)
            if member.player.id == table.host:
                yield Notice(member.player, Waiting.EXPIRING, None, table.expires_at - timing.EXPIRY_WARNING)
    for each in table.seats:
        if not isinstance(each, Present):
            continue
        if isinstance(each.clock, Running | Untimed):
            yield Notice(each.player, Waiting.TURN, None, now)
        if expires_at := timing.solo_expires_at(table):
            yield Notice(each.player, Waiting.SOLO_EXPIRING, None, expires_at - timing.EXPIRY_WARNING)
        if isinstance(each.clock, Running):
            reminder_at = timing.reminder_at(each, each.clock, table.terms.pace)
            yield Notice(each.player, Waiting.REMINDER, None, reminder_at)
        if each.away_since is not None:
            yield Notice(each.player, Waiting.AWAY_ENDING, None, timing.away_until(each, now) - AWAY_WARNING)


def _seat(table: Table, player_id: PlayerId | None) -> Seat | None:
    return next((seat for seat in table.seats if (who := player_in(seat)) and who.id == player_id), None)


_Audience = Callable[[Table, Event], Iterable[PlayerId | None]]
_Holds = Callable[[Table, Notice], bool]


def _everyone(table: Table, _: Event) -> list[PlayerId]:
    return [player.id for player in map(player_in, table.seats) if player]


def _host(table: Table, _: Event) -> list[PlayerId]:
    return [table.host] if isinstance(table, Lobby) else []


def _them(_: Table, event: Event) -> list[PlayerId | None]:
    return [event.about]


def _them_and_host(table: Table, event: Event) -> list[PlayerId | None]:
    return [event.about, *_host(table, event)]


def _those_who_came(table: Table, _: Event) -> list[PlayerId]:
    came = (seat for seat in table.seats if may_play(seat) and not isinstance(seat, Invited))
    return [player.id for player in map(player_in, came) if player]


def _those_playing(table: Table, _: Event) -> list[PlayerId]:
    return [seat.player.id for seat in table.seats if isinstance(seat, Present)]


def _always(_: Table, __: Notice) -> bool:
    return True


def _hosting(table: Table, notice: Notice) -> bool:
    return isinstance(table, Lobby) and table.host == notice.to.id


def _has_joined(table: Table, player_id: PlayerId | None) -> bool:
    return isinstance(table, Lobby) and table.is_ready(_seat(table, player_id))


def _asked_again(table: Table, notice: Notice) -> bool:
    return isinstance(_seat(table, notice.to.id), Member) and not _has_joined(table, notice.to.id)


def _stayed(table: Table, notice: Notice) -> bool:
    return _hosting(table, notice) and _has_joined(table, notice.by)


def _still_gone(table: Table, notice: Notice) -> bool:
    return _hosting(table, notice) and _seat(table, notice.by) is None


def _out_or_hosting(table: Table, notice: Notice) -> bool:
    return _seat(table, notice.to.id) is None or _hosting(table, notice)


def _door_is(*, open: bool) -> _Holds:
    def holds(table: Table, notice: Notice) -> bool:
        concerned = isinstance(_seat(table, notice.to.id), Member) if open else _hosting(table, notice)
        return isinstance(table, Lobby) and concerned and table.door.open == open

    return holds


def _could_come(table: Table, notice: Notice) -> bool:
    if not isinstance(table, Lobby) or table.host != notice.by or _seat(table, notice.to.id):
        return False
    return table.door.admits(notice.to.user_id) and len(table.seats) < most_seats(table.rules)


def _still_playable(table: Table, notice: Notice) -> bool:
    seat = _seat(table, notice.to.id)
    return isinstance(table, Open) and seat is not None and may_play(seat)


def _absent(table: Table, notice: Notice) -> bool:
    return isinstance(_seat(table, notice.to.id), Absent)


def _not_back_in_time(table: Table, notice: Notice) -> bool:
    return isinstance(seat := _seat(table, notice.to.id), Present) and seat.timeouts > 0


def _stayed_away(table: Table, notice: Notice) -> bool:
    erased = any(isinstance(seat, Former) and seat.id == notice.by for seat in table.seats)
    return isinstance(table, Playing) and (erased or isinstance(_seat(table, notice.by), Left))


def _vote_unanswered(table: Table, notice: Notice) -> bool:
    voters = undoing.voters(table) if isinstance(table, InPlay) else []
    agreed: dict[PlayerId | None, bool] = {seat.player.id: seat.wants_off for seat in voters}
    return agreed.get(notice.by, False) and not agreed.get(notice.to.id, True)


def _offer_unanswered(table: Table, notice: Notice) -> bool:
    asker, asked = _seat(table, notice.by), _seat(table, notice.to.id)
    return isinstance(asker, Present) and isinstance(asked, Present) and bool(asker.offers - asked.offers)


def _could_keep_seat(table: Table, notice: Notice) -> bool:
    return notice.to.id in offers.offered(table) and not is_unseated(_seat(table, notice.to.id))


class NewsRule(NamedTuple):
    to: _Audience
    holds: _Holds = _always
    """Once it does not, the notice is stale and is dropped."""


NEWS = {
    Happened.CALLED: NewsRule(lambda *_: [], _could_come),
    Happened.JOINED: NewsRule(_host, _stayed),
    Happened.DECLINED: NewsRule(_host, _still_gone),
    Happened.STOOD_UP: NewsRule(_host, _still_gone),
    Happened.REMOVED: NewsRule(_them_and_host, _out_or_hosting),
    Happened.SEAT_FREED: NewsRule(_them_and_host, _out_or_hosting),
    Happened.DOOR_OPENED: NewsRule(_those_who_came, _door_is(open=True)),
    Happened.DOOR_CLOSED: NewsRule(_host, _door_is(open=False)),
    Happened.BECAME_HOST: NewsRule(_them, _hosting),
    Happened.PARTNERS_CHANGED: NewsRule(_those_who_came, _asked_again),
    Happened.LEFT_OUT: NewsRule(_them),
    Happened.STARTED: NewsRule(_everyone, lambda table, _: isinstance(table, Playing)),
    Happened.VOTED_OFF: NewsRule(_everyone, _vote_unanswered),
    Happened.VOTED_TO_OFFER: NewsRule(_everyone, _offer_unanswered),
    Happened.SEAT_OFFERED: NewsRule(_them, _could_keep_seat),
    Happened.SEAT_TAKEN: NewsRule(_everyone),
    Happened.SEAT_LOST: NewsRule(_them),
    Happened.TIMED_OUT: NewsRule(_them, _not_back_in_time),
    Happened.LEFT: NewsRule(_those_playing, _stayed_away),
    Happened.STAND_IN_SEATED: NewsRule(_them, _absent),
    Happened.UNSEATED: NewsRule(_them),
    Happened.MOVED_TABLE: NewsRule(_those_who_came, _still_playable),
    Happened.PAUSED: NewsRule(
        _everyone, lambda table, notice: isinstance(table, Paused) and _absent(table, notice)
    ),
    Happened.FINISHED: NewsRule(_everyone),
    Happened.CANCELLED: NewsRule(_everyone),
    Happened.EXPIRED: NewsRule(_everyone),
    Happened.CALLED_OFF: NewsRule(_everyone),
    Happened.ABANDONED: NewsRule(_everyone),
    Happened.UNOPENED: NewsRule(_everyone),
    Happened.VOIDED: NewsRule(lambda table, event: [] if event.about else _everyone(table, event)),
    Happened.RUN_VOIDED: NewsRule(_them),
}
"""Nobody is told of what they did themselves, and an event that is not here is told to nobody."""


def news(before: Table | None, table: Table, now: int) -> Iterator[Notice]:
    """The notices that a change's events yield. They may be for someone who has just lost their seat."""
    seats = (*(before.seats if before else ()), *table.seats)
    players = {player.id: player for player in map(player_in, seats) if player}
    for event in table.header.events:
        if event.what not in table.policy.news:
            continue
        for player_id in NEWS[event.what].to(table, event) if event.what in NEWS else ():
            if player_id in players and player_id != event.by:
                yield Notice(players[player_id], event.what, event.by, now)


def still_true(table: Table, notice: Notice) -> bool:
    return isinstance(notice.what, Happened) and NEWS[notice.what].holds(table, notice)
