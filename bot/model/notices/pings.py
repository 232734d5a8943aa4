"""When people are told. All of one person's notices at a table share one ping."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from bot.model.durations import DAY, MINUTE
from bot.model.ids import PlayerId
from bot.model.notices import audiences
from bot.model.notices.notice import SENT, Notice, Pinged, Waiting
from bot.model.notices.quiet import quiet_span, when_awake
from bot.model.people import Pings
from bot.model.table.clocks import Running, Untimed
from bot.model.table.events import Happened
from bot.model.table.phases import Closed, Closing, Open, Table
from bot.model.table.seats import AT_TABLE, Invited, Member, Person, Present
from bot.model.table.terms import Pace

NEWS_LASTS = 2 * DAY
BETWEEN_PINGS = 2 * MINUTE
VISIT_PAUSE = 30
"""Seconds without a tap after which a visit is taken to be over."""
BETWEEN_VOTES = DAY
_VOTES = (Happened.VOTED_OFF, Happened.VOTED_TO_OFFER)
_REPEATABLE = (Happened.JOINED, Happened.STOOD_UP, Happened.LEFT, *_VOTES)
_ENDINGS = (Happened.FINISHED, *map(Happened, Closing))


def update_notices(before: Table | None, table: Table, now: int) -> Table:
    """Bring a table's notices in line with it, and ping whoever is due.

    A wait is stored only once it has been pinged. Until then it follows from the table itself.
    """
    notices = _current(before, table, now)
    ending = isinstance(before, Open) and not isinstance(table, Open)
    if ending:
        notices = [
            each._replace(pinged=Pinged(now, None)) if _can_announce(each, now) else each for each in notices
        ]
    lulls = _lulls(table, notices, now)
    unpinged = (each for each in notices if not each.pinged)
    due = {each.to.id for each in unpinged if _ping_at(table, each, [*notices, *lulls], now) <= now}
    ping = Pinged(now, table.header.ping_version + 1)
    notices = [
        each._replace(pinged=ping) if each.to.id in due and not each.is_announced else each
        for each in notices
    ]
    kept = (*(each for each in notices if each.pinged or each.is_news), *lulls)
    if kept == table.header.notices:
        return table
    table = replace(table, header=table.header._replace(notices=kept))
    announcing = ending and any(each.is_announced for each in kept)
    return table.reposted() if announcing and isinstance(table, Closed) else table


def mark_start_sent(table: Table, now: int) -> Table:
    """A new table, with its start and its first turns marked as sent, since its competition tells them."""
    turns = (each for each in audiences.waits(table, now) if each.at <= now)
    notices = {each.key: each._replace(pinged=Pinged(now, SENT)) for each in (*table.header.notices, *turns)}
    return replace(table, header=table.header._replace(notices=tuple(notices.values())))


def without_announcement(table: Table) -> Table:
    """The table's message could not be posted, so those whom it was to tell get pings of their own."""
    notices = (each._replace(pinged=None) if each.is_announced else each for each in table.header.notices)
    return replace(table, header=table.header._replace(notices=tuple(notices)))


def overtaken(table: Table, now: int) -> set[tuple[PlayerId, int | None]]:
    """The reader and serial of each ping that fell due before quiet hours which have since begun."""
    return {
        (each.to.id, each.pinged.serial)
        for each in table.header.notices
        if each.pinged and each.is_overtaken(now)
    }


def put_off(table: Table, unsent: Collection[tuple[PlayerId, int | None]]) -> Table:
    """Have those pings decided afresh, as if they had never been due."""
    notices = (
        each._replace(pinged=None) if each.pinged and (each.to.id, each.pinged.serial) in unsent else each
        for each in table.header.notices
    )
    return replace(table, header=table.header._replace(notices=tuple(notices)))


def moments(table: Table, now: int) -> Iterator[int]:
    """When a ping will be due, or stale, even if nobody acts."""
    stored = table.header.notices
    known = {each.key for each in stored}
    for notice in (*stored, *(each for each in audiences.waits(table, now) if each.key not in known)):
        if notice.to.preferences.pings is Pings.NONE or notice.is_announced:
            continue
        if not notice.pinged:
            yield _ping_at(table, notice, stored, max(now, notice.at))
        elif notice.is_news:
            yield _stale_at(notice)


def _current(before: Table | None, table: Table, now: int) -> list[Notice]:
    waits = {each.key: each for each in audiences.waits(table, now) if each.at <= now}
    stored = {each.key: each for each in table.header.notices if not _outlived(before, table, each)}
    unaware = _unaware(before)
    fresh = {each.key: each for each in audiences.news(before, table, now) if each.to.id not in unaware}
    news = (
        each
        for each in (stored | fresh).values()
        if audiences.still_true(table, each)
        and each.to.user_id != table.header.tapped_by
        and (each.is_announced or now < _stale_at(each))
    )
    moved = before and before.header.location.channel_id != table.header.location.channel_id
    return [
        each._replace(pinged=None) if moved and _moves_with_its_table(each) else each
        for each in (*news, *(stored.get(key, each) for key, each in waits.items()))
        if each.to.preferences.pings is not Pings.NONE
    ]


def _moves_with_its_table(notice: Notice) -> bool:
    """An invitation stays where it is, or moving a lobby to and fro would be a way to pester."""
    return notice.to.preferences.pings is Pings.CHANNEL and notice.what is not Waiting.INVITATION


def _lulls(table: Table, current: Sequence[Notice], now: int) -> list[Notice]:
    standing = {each.to.id for each in current if each.pinged}
    lulls = {
        each.to.id: Notice(each.to, Waiting.LULL, None, each.pinged.at, each.pinged)
        for each in table.header.notices
        if each.pinged
        and now < each.pinged.at + BETWEEN_PINGS
        and (each.is_news or each.what is Waiting.LULL)
        and each.to.id not in standing
        and each.to.user_id != table.header.tapped_by
    }
    after_votes = {
        each.to.id: Notice(each.to, Waiting.VOTE_LULL, None, each.pinged.at, Pinged(each.pinged.at, SENT))
        for each in table.header.notices
        if each.pinged and each.what in (*_VOTES, Waiting.VOTE_LULL) and now < each.pinged.at + BETWEEN_VOTES
    }
    return [*lulls.values(), *after_votes.values()] if isinstance(table, Open) else []


def _can_announce(notice: Notice, now: int) -> bool:
    """A table's last message tells the channel of its end at once, so that it leaves no ping behind."""
    preferences = notice.to.preferences
    return notice.what in _ENDINGS and preferences.pings is Pings.CHANNEL and not quiet_span(preferences, now)


def _stale_at(notice: Notice) -> int:
    return notice.at + NEWS_LASTS


def _outlived(before: Table | None, table: Table, notice: Notice) -> bool:
    """Whether it was about an earlier turn than the one that now waits."""
    turn = notice.what in (Waiting.TURN, Waiting.REMINDER)
    return turn and turn_since(before, notice.to.id) != turn_since(table, notice.to.id)


def turn_since(table: Table | None, player_id: PlayerId) -> int | None:
    for seat in table.seats if table else ():
        if isinstance(seat, Present) and seat.player.id == player_id:
            return seat.clock.since if isinstance(seat.clock, Running | Untimed) else None
    return None


def _unaware(lobby: Table | None) -> set[PlayerId]:
    """Those whose invitation has yet to go out. They need not hear that it is no longer any use."""
    if lobby is None:
        return set()
    invited = {seat.player.id for seat in lobby.seats if isinstance(seat, Invited)}
    return invited - {each.to.id for each in lobby.header.notices if each.pinged}


def _ping_at(table: Table, notice: Notice, others: Sequence[Notice], now: int) -> int:
    seen = (seat for seat in table.seats if isinstance(seat, Member | Person))
    gone_at = next((seat.seen_at + AT_TABLE for seat in seen if seat.player.id == notice.to.id), 0)
    if notice.what is Waiting.REMINDER and table.terms.pace is Pace.LIVE:
        # A live turn is over before anyone counts as gone, and whoever has just tapped is awake.
        return now if now < gone_at else when_awake(notice.to.preferences, now)
    rested = (
        each.pinged.at + (BETWEEN_VOTES if each.what is Waiting.VOTE_LULL else BETWEEN_PINGS)
        for each in others
        if each.pinged
        and each.to.id == notice.to.id
        and (each.what is not Waiting.VOTE_LULL or notice.what in _VOTES)
        and (each.what is not Waiting.LULL or notice.what in _REPEATABLE)
    )
    return when_awake(notice.to.preferences, max(now, gone_at, _visit_over_at(table, notice), *rested))


def _visit_over_at(table: Table, notice: Notice) -> int:
    """A turn's ping waits a moment for whoever is moving, to carry all their news and their reaction."""
    since = turn_since(table, notice.to.id) if notice.what is Waiting.TURN and table.assists else None
    if since is None:
        return 0
    last_tap = max(seat.seen_at for seat in table.seats if isinstance(seat, Present))
    return min(last_tap + VISIT_PAUSE, since + AT_TABLE)
