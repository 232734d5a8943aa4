"""A person's agenda: all that waits for them, and all that they have yet to hear, the most urgent first.

Their ping, `/hand`, `/games`, **Next table** and "All done" are all drawn from it.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.model.competitions import CompetitionKind
from bot.model.durations import DAY
from bot.model.ids import GuildId, PlayerId, Subject
from bot.model.location import Location
from bot.model.notices.notice import HOLDS, WAITS, CompetitionNews, Topic, Waiting
from bot.model.notices.quiet import before_bed
from bot.model.people import Preferences, Who
from bot.model.table.clocks.timing import EXPIRY_WARNING, REMINDER, SOLO_WAITS
from bot.model.table.seats import AT_TABLE
from bot.model.table.terms import Pace
from bot.rules import RuleSet

NEWS_LASTS = 7 * DAY
VISIT_PAUSE = 30
"""Seconds without a tap after which a visit is taken to be over."""


class Item(NamedTuple):
    """One thing that waits, or is to be heard."""

    what: Topic
    at: int
    """When it arose. One that is still to come is not yet on the agenda."""
    by: Who | None = None
    until: int | None = None
    """When it runs out, if it ever does."""
    remind_at: int | None = None
    live: bool = False
    """It cannot wait."""
    quiet: bool = False
    """It is not worth a ping until its reminder."""
    ripe_at: int = 0
    """A ping for it waits until then."""

    @property
    def waits(self) -> bool:
        return self.what in WAITS


class Rival(NamedTuple):
    """A seat, as a list shows it."""

    player_id: PlayerId | None
    name: str | None
    total: int | None
    """None until a hand has been scored."""


class Entry(NamedTuple):
    """A table, an evening or a league that concerns a person."""

    subject: Subject
    kind: CompetitionKind | None
    location: Location
    stage: str
    """A table's status, or a competition's stage."""
    rules: RuleSet
    preset: str | None
    items: tuple[Item, ...] = ()
    seats: tuple[Rival, ...] = ()
    seat: int | None = None
    """The person's own."""
    stand_in: bool = False
    away_until: int | None = None
    starts_at: int | None = None
    unreachable: bool = False
    movable: bool = False
    posted: bool = True
    """Its first message has been sent, which a ping is to follow."""

    @property
    def in_play(self) -> bool:
        return self.kind is None and self.stage in ("playing", "paused") and self.seat is not None

    def item(self, what: Topic) -> Item | None:
        return next((item for item in self.items if item.what is what), None)


class Clocks(NamedTuple):
    """How a person's seat stands, for the items that follow from it."""

    pace: Pace
    since: int | None
    """When their turn began."""
    deadline: int | None
    away_until: int | None
    seen_at: int
    others_seen_at: int
    hosts_until: int | None
    """When the lobby that they host closes."""


def of_clocks(clocks: Clocks, preferences: Preferences) -> Iterator[Item]:
    pace, since, deadline, away_until, seen_at, others_seen_at, hosts_until = clocks
    if since and deadline and pace is Pace.LIVE:
        yield Item(
            Waiting.TURN, since, None, deadline, deadline - REMINDER[pace], True, ripe_at=seen_at + AT_TABLE
        )
    elif since and deadline:
        # Whoever is moving has a moment to finish, so that the ping has all their news and their reaction.
        ripe_at = min(others_seen_at + VISIT_PAUSE, since + AT_TABLE)
        remind_at = before_bed(preferences, deadline - REMINDER[pace], deadline)
        yield Item(Waiting.TURN, since, None, deadline, remind_at, ripe_at=ripe_at)
    elif since:
        yield Item(Waiting.TURN, since, quiet=away_until is not None)
        if not away_until:
            yield _warning(Waiting.SOLO_EXPIRING, since + SOLO_WAITS, EXPIRY_WARNING)
    if away_until:
        yield _warning(Waiting.AWAY_ENDING, away_until, 2 * DAY)
    if hosts_until:
        yield _warning(Waiting.EXPIRING, hosts_until, EXPIRY_WARNING)


def _warning(what: Waiting, until: int, notice: int) -> Item:
    return Item(what, until - notice, None, until, until - notice)


def of_notice(what: Topic, at: int, by: Who | None, until: int | None, *, live: bool, own: bool) -> Item:
    """`until` is when its table or league stops waiting. Nobody is pinged at once for their `own` doing."""
    if what in (CompetitionNews.BEGINS, CompetitionNews.UNDER_WAY):
        return Item(what, at, live=live)
    if what not in WAITS or until is None:
        return Item(what, at, by)
    live = live and what in HOLDS
    return Item(what, at, by, until, None if live else until - EXPIRY_WARNING, live, quiet=own)


def _urgency(item: Item) -> tuple[bool, int, int]:
    if item.what is Waiting.TURN:
        # A turn with no clock is never done with, so it must not stand in the way of the rest.
        return not item.live, 1 if item.until else 4, item.until or item.at
    return not item.live, 0 if item.what in HOLDS else 2 if item.waits else 3, item.until or item.at


def at(entries: Iterable[Entry], now: int) -> list[Entry]:
    """The entries with the items that they have at that moment. Those with none come last."""

    def current(entry: Entry) -> Entry:
        items = (it for it in entry.items if it.at <= now and (it.waits or now < it.at + NEWS_LASTS))
        return entry._replace(items=tuple(sorted(items, key=_urgency)))

    return sorted(
        map(current, entries),
        key=lambda it: (
            not it.items,
            _urgency(it.items[0]) if it.items else (),
            not it.in_play,
            it.subject.id,
        ),
    )


def within_reach(entries: Iterable[Entry], guild_id: GuildId | None) -> list[Entry]:
    """A server reaches only its own, and a direct message all."""
    return [entry for entry in entries if guild_id in (None, entry.location.guild_id)]


class Onward(NamedTuple):
    """What else waits for someone who is done with one table or competition."""

    after: Subject | None
    next: Entry | None
    here: int
    elsewhere: int
    """In other servers."""


def onward(entries: Sequence[Entry], guild_id: GuildId | None, after: Subject | None) -> Onward:
    """A turn on the clock comes first. Otherwise it goes round, so that nothing is kept behind what stays."""
    waiting = [entry for entry in entries if entry.items]
    here = within_reach(waiting, guild_id)
    place = next((place for place, entry in enumerate(here) if entry.subject == after), None)
    others = here if place is None else [*here[place + 1 :], *here[:place]]
    turns = (it for it in here if it in others and (turn := it.item(Waiting.TURN)) and turn.until)
    first = next(turns, None) if place is not None else None
    return Onward(after, first or next(iter(others), None), len(others), len(waiting) - len(here))
