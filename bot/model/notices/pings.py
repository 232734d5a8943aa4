"""When a person's one ping rings, and what it holds meanwhile. All its limits are on whoever receives it."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.notices import agenda
from bot.model.notices.agenda import Entry, Item
from bot.model.notices.quiet import when_awake
from bot.model.people import Pings, Preferences
from bot.model.table.seats import AT_TABLE

NEWS_PINGED_FOR = 2 * DAY
NEAR = 12 * HOUR
"""A reminder also covers all that runs out within this time."""
UNREAD_RESTS = HOUR
"""The least between two ordinary pings for someone who has not looked."""
EACH, AT_ONCE, URGENT_AT_ONCE = HOUR, 4, 8
"""Until they make a move, a person gets so many pings at once, and then one an hour."""
STILL_AWAKE = 15 * MINUTE
"""After a tap, for a live turn in quiet hours."""


class Level(IntEnum):
    """What a ping rang for. Until its reader has looked, only a higher level rings again."""

    NOTHING = 0
    NEWS = 1
    WAIT = 2
    LIVE = 3


class Reader(NamedTuple):
    """How things stand with one person's ping, in one server or in their direct messages."""

    seen_at: int = 0
    """Their last tap at a table there."""
    looked_at: int | None = 0
    """Their first tap or command since it last rang. None until there is one."""
    pinged_at: int = 0
    reminded_at: int = 0
    rested_at: int = 0
    """When they could have all their pings at once again."""
    posted_at: int = 0
    level: Level = Level.NOTHING


class Decision(NamedTuple):
    shown: list[Entry]
    """With none, no ping should stand."""
    rings: bool
    reader: Reader
    """As it stands once that is done."""
    due_at: int | None


def _level(item: Item) -> Level:
    return Level.LIVE if item.live else Level.WAIT if item.waits else Level.NEWS


def is_near(item: Item, reader: Reader) -> bool:
    """Whether a reminder has gone out for an item."""
    if item.remind_at is None or item.until is None:
        return False
    if item.live:
        return reader.pinged_at >= item.remind_at
    return reader.reminded_at >= max(item.at, min(item.remind_at, item.until - NEAR))


def is_unseen(entry: Entry, reader: Reader) -> bool:
    """Whether anything of an entry's has arisen, or become urgent, since its reader's last tap."""
    return any(
        it.at >= reader.seen_at or (is_near(it, reader) and reader.reminded_at >= reader.seen_at)
        for it in entry.items
    )


def decide(
    entries: Sequence[Entry], reader: Reader, preferences: Preferences, now: int, *, stands: bool
) -> Decision:
    """What the ping for those entries is to be now. It `stands` if there is a message of it."""
    stale = [item.at + NEWS_PINGED_FOR for entry in entries for item in entry.items if not item.waits]
    entries = [
        entry._replace(items=tuple(it for it in entry.items if it.waits or now < it.at + NEWS_PINGED_FOR))
        for entry in entries
        if entry.posted and preferences.pings is not Pings.NONE
    ]
    items = [item for entry in entries for item in entry.items]
    gone_at = reader.seen_at + AT_TABLE

    def awake(moment: int, item: Item) -> int:
        moment = max(moment, item.at, now)
        return (
            moment if item.live and moment < reader.seen_at + STILL_AWAKE else when_awake(preferences, moment)
        )

    def rings_at(reader: Reader, stands: bool) -> list[int]:
        return [
            awake(moment, item) for item in items for moment in _rings_at(item, reader, now, stands=stands)
        ]

    def is_shown(item: Item) -> bool:
        # For someone who is playing it only shrinks, or it would change with their every turn.
        known = rings or now >= gone_at or reader.looked_at is None or item.at < reader.looked_at
        return (
            known and (not item.quiet or is_near(item, reader)) and (item.ripe_at <= now or stands or rings)
        )

    if rings := any(moment <= now for moment in rings_at(reader, stands)):
        due = (it for it in items if it.remind_at and it.remind_at <= now and not it.live)
        reminds = not all(is_near(it, reader) for it in due)
        reader = reader._replace(
            looked_at=None,
            pinged_at=now,
            reminded_at=now if reminds else reader.reminded_at,
            rested_at=max(reader.rested_at, now) + EACH,
            level=max(_level(item) for item in items if item.at <= now),
        )
    audible = (entry._replace(items=tuple(filter(is_shown, entry.items))) for entry in entries)
    shown = [entry for entry in agenda.at(audible, now) if entry.items]
    # One that may not ring yet is posted without a sound, so that nobody is waited for with none.
    ripe = (
        max(gone_at, it.ripe_at, reader.posted_at + AT_TABLE) for it in items if not it.quiet and it.at <= now
    )
    post_at = when_awake(preferences, max(min(ripe, default=now), now))
    if not (rings or stands or post_at <= now):
        shown = []
    if shown and (rings or not stands):
        reader = reader._replace(posted_at=now)
    if not shown:
        reader = reader._replace(level=Level.NOTHING)
    changes = [*stale, *(it.at for it in items), *([gone_at] if shown else [post_at])]
    moments = [*rings_at(reader, bool(shown)), *(changes if items else ())]
    return Decision(shown, rings, reader, min((moment for moment in moments if moment > now), default=None))


def _rings_at(item: Item, reader: Reader, now: int, *, stands: bool) -> Iterator[int]:
    """The moments at which an item is worth a new ping, quiet hours aside."""
    gone_at = 0 if item.live else reader.seen_at + AT_TABLE
    urgent_at = reader.rested_at - (URGENT_AT_ONCE - 1) * EACH
    if item.remind_at and item.until and item.until > now and not is_near(item, reader):
        yield max(item.remind_at, gone_at, urgent_at)
    if reader.looked_at is not None:
        fresh, rests_until = not stands or item.at >= reader.looked_at, 0
    elif item.live:
        fresh, rests_until = item.at > reader.pinged_at or reader.level < Level.LIVE, 0
    else:
        fresh, rests_until = _level(item) > reader.level, reader.pinged_at + UNREAD_RESTS
    if fresh and not item.quiet:
        allowed_at = urgent_at if item.live else reader.rested_at - (AT_ONCE - 1) * EACH
        yield max(item.ripe_at, gone_at, rests_until, allowed_at)
