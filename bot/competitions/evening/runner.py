"""What an evening does by itself: it notes what happens at its tables, deals, clears away and ends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.competitions import lifecycle
from bot.model.competitions import CompetitionKind
from bot.model.durations import MINUTE
from bot.model.evening import scores as evening_scores
from bot.model.evening.schedule import MOST_EMPTY_WEEKS, Weekly
from bot.model.evening.state import MOST_IN, PLANNED_WAITS, Evening, Guest, Presence, Stage
from bot.model.ids import CompetitionId, Subject, TableId, UserId
from bot.model.notices.notice import CompetitionNews
from bot.model.people import Computer, Player
from bot.model.refusal import Reason, Refusal
from bot.model.table.events import Event, Happened
from bot.model.table.match import matches
from bot.model.table.phases import Closed, Closing, InPlay, Lobby, Open, Table
from bot.model.table.policy import Origin, Source
from bot.model.table.seats import Present
from bot.runtime.transaction import Transaction
from bot.store.competitions import evenings
from bot.store.database.connection import Sql
from bot.store.notices import messages
from bot.store.table import table_queries
from bot.tables import limits, opening

FULL_SERVER_RETRY = MINUTE
BEING_ANSWERED = 5
MESSAGE_REUSED_FOR = 45 * MINUTE
"""Discord slows the edits of a message that is over an hour old."""
_ENDINGS = (Happened.FINISHED, *map(Happened, Closing))


async def load(sql: Sql, evening_id: CompetitionId) -> Evening:
    if (evening := await evenings.load(sql, evening_id)) is None:
        raise Refusal(Reason.TABLE_GONE)
    return evening


async def save(tx: Transaction, before: Evening | None, evening: Evening) -> None:
    """Store a change, and tell whom it concerns. What else follows from it is left to `tick`."""
    await evenings.save(tx.sql, before, evening)
    await lifecycle.changed(tx, evening.id)
    if evening.stage is not Stage.OVER:
        await lifecycle.wake_at(tx, evening.id, tx.now)
    await lifecycle.notify(tx, evening.id, [*filter(evening.still_true, evening.notices)])
    if before:
        tx.changed_guests.update((evening.id, user_id) for user_id in _with_new_status(before, evening))


def _with_new_status(before: Evening, evening: Evening) -> Iterator[UserId]:
    """The guests who have come in or gone out; or all of them, if the evening's stage has changed."""
    for was in before.guests.values():
        guest = evening.guests[was.id]
        changed = (before.stage, before.starts_at) != (evening.stage, evening.starts_at)
        if guest.player and (changed or was.presence != guest.presence):
            yield guest.player.user_id


async def on_events(tx: Transaction, table: Table) -> None:
    evening_id, events = table.header.origin.evening, table.header.events
    if evening_id is None or isinstance(table, Lobby) or events[0].what is Happened.STARTED:
        return
    assert table.cards is not None
    before = evening = await load(tx.sql, evening_id)
    seats = zip(table.occupants, table.cards.last_moved, strict=True)
    last_moved = {who.id: version for who, version in seats if not isinstance(who, Computer)}
    for event in events:
        if event.what in _ENDINGS:
            freed = (evening.guests[who].freed(version, tx.now) for who, version in last_moved.items())
            evening = replace(evening.having(*freed), idle_since=tx.now)
        elif event.about in last_moved:
            guest = evening.guests[event.about]
            evening = evening.having(_after(event, evening, guest, table, last_moved[guest.id]))
    if evening.stage is Stage.OVER and any(event.what is Happened.VOIDED for event in events):
        evening = await _corrected(tx, evening, table.id)
    await save(tx, before, evening)


async def _corrected(tx: Transaction, evening: Evening, voided: TableId) -> Evening:
    """Tell those whose medal a voided hand has changed."""
    hands = [await evenings.hands(tx.sql, evening.id, unvoided) for unvoided in (voided, None)]
    was, now = (evening_scores.podium(evening, each) for each in hands)
    moved = (guest for guest in evening.guests.values() if was.get(guest.id) != now.get(guest.id))
    return evening.with_news(CompetitionNews.CORRECTED, tx.now, moved)


def _after(event: Event, evening: Evening, guest: Guest, table: Table, last_moved: int) -> Guest:
    match event.what:
        case Happened.TIMED_OUT if isinstance(table, Closed) and guest.id in (each.id for each in table.by):
            return replace(guest, presence=Presence.TIMED_OUT, missed=None)
        case Happened.TIMED_OUT:
            return guest.timed_out(table.header.version, last_moved)
        case Happened.STAND_IN_SEATED:
            return replace(guest, presence=Presence.TIMED_OUT, missed=None)
        case Happened.LEFT:
            return replace(guest, presence=Presence.OUT)
        case Happened.UNSEATED:
            return replace(guest, presence=Presence.REMOVED)
        case Happened.RETURNED if not guest.is_in:
            room = len(evening.present) < MOST_IN
            return replace(guest, presence=Presence.IN if room else Presence.OUT, missed=None)
    return guest


async def tick(tx: Transaction, evening_id: CompetitionId) -> None:
    await _free_tables(tx, await load(tx.sql, evening_id))
    before = await load(tx.sql, evening_id)
    evening = before.by_the_right_clock(tx.now)
    evening = evening.with_host() if evening.stage is not Stage.OVER else evening
    if (moment := evening.moves_on_at) is not None and moment <= tx.now:
        if evening.stage is Stage.GATHERING:
            evening = evening.started(tx.now)
        elif tx.now < moment + PLANNED_WAITS:
            evening = evening.begun(tx.now)
            await lifecycle.repost(tx, evening_id)
        elif not (evening := evening.missed(tx.now)).weekly:
            return await close(tx, evening)
    if evening.deal_at is not None:
        evening = evening.asking(_out_of_reach(tx, evening, max(evening.deal_at, tx.now)), tx.now)
    if evening.deal_at is not None and evening.deal_at <= tx.now:
        evening = await _dealt(tx, evening)
    if evening != before:
        await save(tx, before, evening)
        evening = await load(tx.sql, evening_id)
    deal_at, ends_at = evening.deal_at, evening.ends_at
    if ends_at is not None and ends_at <= tx.now:
        return await close(tx, evening)
    if deal_at is not None and deal_at <= tx.now:
        deal_at = tx.now + FULL_SERVER_RETRY
    await lifecycle.wake_at(
        tx, evening_id, min(filter(None, (deal_at, ends_at, evening.moves_on_at)), default=None)
    )


def _out_of_reach(tx: Transaction, evening: Evening, deal_at: int) -> list[Guest]:
    """Those who could not be shown their cards at the deal, but for a tap that is still being answered."""
    return [
        guest
        for guest in evening.free
        if guest.player
        and not guest.ready_at <= guest.free_since >= tx.now - BEING_ANSWERED
        and not tx.can_show(evening.id, guest.player.user_id, deal_at)
    ]


async def close(tx: Transaction, evening: Evening) -> None:
    """End it, with the podium as a new message. One that never had a hand leaves its own, reworded."""
    weekly = _next_week(evening, tx.now)
    evening = evening if weekly else replace(evening, weekly=None)
    await _clear_away(tx, evening)
    await lifecycle.end(tx, evening.id)
    if hands := await evenings.hands(tx.sql, evening.id):
        await lifecycle.repost(tx, evening.id)
    medallists = (evening.guests[each] for each in evening_scores.podium(evening, hands))
    await save(
        tx, evening, replace(evening, stage=Stage.OVER).with_news(CompetitionNews.OVER, tx.now, medallists)
    )
    if weekly:
        await _plan_again(tx, evening, weekly)


def _next_week(evening: Evening, now: int) -> Weekly | None:
    """A week that was skipped does not count as empty."""
    if evening.weekly is None:
        return None
    empty = 0 if evening.deals else evening.weekly.empty_weeks + (evening.stage is not Stage.PLANNED)
    return evening.weekly.following(now)._replace(empty_weeks=empty) if empty < MOST_EMPTY_WEEKS else None


async def _plan_again(tx: Transaction, last: Evening, weekly: Weekly) -> None:
    """Only those who said "every week" are taken to be coming."""
    location = (await lifecycle.find(tx.sql, last.id)).location
    evening_id = await lifecycle.begin(tx, CompetitionKind.EVENING, location)
    guests = {
        it.id: Guest(
            it.id, it.player, Presence.COMING if again else Presence.OUT, tx.now, tx.now, regular=again
        )
        for it in last.guests.values()
        if (again := bool(it.regular and it.player and it.presence is not Presence.REMOVED))
        or it.id == last.host
    }
    planned = Evening(evening_id, last.rules, last.host, Stage.PLANNED, tx.now, 0, guests)
    await save(
        tx, None, replace(planned, starts_at=weekly.moment, weekly=weekly, preset_name=last.preset_name)
    )


async def _free_tables(tx: Transaction, evening: Evening) -> None:
    """Nobody waits for someone who was sat out for time."""
    for guest in evening.guests.values():
        if guest.presence is Presence.TIMED_OUT and guest.seated and guest.player and guest.last_table:
            table = await tx.load(guest.last_table)
            place = table.seat_of(guest.player.user_id)
            if isinstance(table, InPlay) and place is not None and isinstance(table.seats[place], Present):
                await tx.save(matches.give_to_stand_in(table, place))


async def _dealt(tx: Transaction, evening: Evening) -> Evening:
    """Whoever has reached their limit of tables is sat out, and told. In a full server the deal waits."""
    location = (await lifecycle.find(tx.sql, evening.id)).location
    players: list[Player] = []
    for guest in evening.free:
        if guest.player and guest.ready_at <= tx.now:
            if len(await table_queries.held_by(tx.sql, guest.player.user_id)) < limits.TABLES_FOR_A_USER:
                players.append(guest.player)
            else:
                evening = evening.having(replace(guest, presence=Presence.NO_ROOM))
                evening = evening.with_news(CompetitionNews.SAT_OUT, tx.now, [guest])
    assert location.guild_id is not None
    seating = evening.seating(players) if len(players) > 1 else []
    room = limits.TABLES_FOR_A_SERVER - await table_queries.count_open(tx.sql, location.guild_id)
    if not 0 < len(seating) <= room:
        return evening
    origin = Origin(Source.EVENING, evening.id)
    seen = {guest.id: guest.free_since for guest in evening.free}
    dealt = []
    for seated in seating:
        table = await opening.open_match(tx, location, evening.settings, origin, seated, seen=seen)
        dealt.append(table)
        guests = (evening.guests[player.id] for player in seated)
        evening = evening.having(*(replace(each, last_table=table.id, seated=True) for each in guests))
        # Obvious moves, made for players who are not there, can finish a hand at once.
        if not isinstance(table, Open):
            evening = evening.having(*(evening.guests[player.id].freed(0, tx.now) for player in seated))
    await _clear_away(tx, evening, dealt)
    return replace(evening, deals=evening.deals + 1, idle_since=tx.now)


async def _clear_away(tx: Transaction, evening: Evening, new: Sequence[Table] = ()) -> None:
    """New tables take over old ones' messages, so that a deal does not push open hands up the channel.

    The first takes the sign-up's, which is above them all. The score that follows it is still short.
    """
    unread = {guest.last_table for guest in evening.guests.values() if guest.ready_at > tx.now and new}
    heirs, since = list(new), tx.now - MESSAGE_REUSED_FOR
    sign_up = Subject("competition", evening.id)
    if heirs and not evening.deals and await messages.hand_over(tx.sql, sign_up, heirs[0].id, since):
        await lifecycle.repost(tx, evening.id)
    for table_id in sorted(await evenings.uncleared(tx.sql, evening.id) - evening.tables - unread):
        if heirs and await messages.hand_over(tx.sql, Subject("table", table_id), heirs[0].id, since):
            del heirs[0]
        await tx.save((await tx.load(table_id)).cleared_away())
