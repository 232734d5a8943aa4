"""Who is told what of a table."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.model.ids import PlayerId
from bot.model.notices.notice import Notice, Waiting
from bot.model.people import Former
from bot.model.table.clocks.states import IDLE, Running
from bot.model.table.clocks.timing import REMINDER
from bot.model.table.events import Event, Happened
from bot.model.table.match import offers, undoing
from bot.model.table.phases import Finished, InPlay, Lobby, Open, Paused, Playing, Table
from bot.model.table.seats import (
    AT_TABLE,
    Absent,
    Invited,
    Left,
    Member,
    Person,
    Present,
    Seat,
    is_unseated,
    may_play,
    player_in,
)
from bot.model.table.terms import Pace, most_seats


def update_notices(before: Table | None, table: Table, now: int) -> Table:
    """Bring a table's notices in line with it. Whoever has just tapped it has heard its news."""
    stored = {each.key: each for each in table.header.notices}
    news = (
        each
        for each in (stored | {each.key: each for each in _news(before, table, now)}).values()
        if isinstance(each.what, Happened)
        and NEWS[each.what].holds(table, each)
        and each.to.user_id != table.header.tapped_by
    )
    notices = (*news, *(stored.get(each.key, each) for each in _waits(table, now)))
    same = notices == table.header.notices
    return table if same else replace(table, header=table.header._replace(notices=notices))


def _waits(table: Table, now: int) -> Iterator[Notice]:
    """Whom the table waits for, turns aside."""
    for seat in table.seats:
        if isinstance(table, Lobby) and isinstance(seat, Invited) and not seat.quiet:
            yield Notice(seat.player, Waiting.INVITATION, table.host, now)
        elif isinstance(table, Lobby) and isinstance(seat, Member) and not table.is_ready(seat):
            yield Notice(seat.player, Waiting.NEW_TERMS, None, now)
        elif isinstance(table, Paused) and isinstance(seat, Person) and may_play(seat):
            own = seat.player.user_id == table.header.tapped_by
            yield Notice(seat.player, Waiting.PAUSE, seat.player.id if own else None, now)
        elif isinstance(seat, Absent):
            yield Notice(seat.player, Waiting.SEAT, None, now)


class Concern(NamedTuple):
    """What a change at a table tells of one person whose agenda it may have touched."""

    seen_at: int = 0
    moved: bool = False
    live_at: int | None = None
    """The first moment at which a live turn of theirs could ping."""


def concerned(before: Table | None, table: Table, now: int) -> dict[PlayerId, Concern]:
    found: dict[PlayerId, Concern] = {}
    for each in filter(None, (before, table)):
        found = {notice.to.id: Concern() for notice in each.header.notices} | found
        for place, seat in enumerate(each.seats):
            if (player := player_in(seat)) is None:
                continue
            tapped = player.user_id == table.header.tapped_by
            seen_at = now if tapped else seat.seen_at if isinstance(seat, Member | Person) else 0
            clock = seat.clock if isinstance(seat, Present) else IDLE
            hosts = isinstance(each, Lobby) and player.id == each.host
            if seen_at == now or hosts or clock != IDLE or player.id in found or _is_away(seat):
                live_at = None
                if each is table and isinstance(clock, Running) and table.terms.pace is Pace.LIVE:
                    live_at = max(min(seen_at + AT_TABLE, clock.deadline - REMINDER[Pace.LIVE]), now)
                moved = tapped and _last_moved(each, place) > _last_moved(before, place)
                found[player.id] = Concern(seen_at, moved, live_at)
    return found


def _is_away(seat: Seat) -> bool:
    return isinstance(seat, Present) and seat.away_since is not None


def _last_moved(table: Table | None, place: int) -> int:
    return table.cards.last_moved[place] if isinstance(table, InPlay | Finished) else 0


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
    Happened.UNSEATED: NewsRule(_them),
    Happened.MOVED_TABLE: NewsRule(_those_who_came, _still_playable),
    Happened.FINISHED: NewsRule(_everyone, lambda table, _: isinstance(table, Finished) and not table.voided),
    Happened.CANCELLED: NewsRule(_everyone),
    Happened.EXPIRED: NewsRule(_everyone),
    Happened.CALLED_OFF: NewsRule(_everyone),
    Happened.ABANDONED: NewsRule(_everyone),
    Happened.UNOPENED: NewsRule(_everyone),
    Happened.VOIDED: NewsRule(lambda table, event: [] if event.about else _everyone(table, event)),
    Happened.RUN_VOIDED: NewsRule(_them),
}
"""Nobody is told of what they did themselves, and an event that is not here is told to nobody."""


def _news(before: Table | None, table: Table, now: int) -> Iterator[Notice]:
    """The notices that a change's events yield. They may be for someone who has just lost their seat."""
    seats = (*(before.seats if before else ()), *table.seats)
    players = {player.id: player for player in map(player_in, seats) if player}
    # Whoever has yet to hear of their invitation need not hear that it is no longer any use.
    told = {each.to.id for each in before.header.notices if each.told} if before else set()
    unaware = {it.player.id for it in (before.seats if before else ()) if isinstance(it, Invited)} - told
    for event in table.header.events:
        if event.what not in table.policy.news:
            continue
        for player_id in NEWS[event.what].to(table, event) if event.what in NEWS else ():
            if player_id in players and player_id != event.by and player_id not in unaware:
                yield Notice(players[player_id], event.what, event.by, now)
