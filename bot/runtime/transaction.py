"""The one way to write a table: begin, load, change, settle, save, commit, and only then tell."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Protocol

from bot.model.durations import MINUTE
from bot.model.ids import CompetitionId, PlayerId, Subject, TableId, UserId
from bot.model.notices import audiences
from bot.model.notices.audiences import Concern
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.table import changes, consequences, permissions
from bot.model.table.actions import Action
from bot.model.table.clocks import timing
from bot.model.table.match.decks import Shuffle
from bot.model.table.phases import Finished, InPlay, Lobby, Open, Table
from bot.model.table.views import viewing
from bot.model.table.views.values import AnyView
from bot.runtime import throttle
from bot.runtime.tasks import Tasks
from bot.runtime.updates import Update, is_watched
from bot.store.database.connection import Database, Sql
from bot.store.notices import pings
from bot.store.notices.pings import Due
from bot.store.table import deadlines, results, tables
from bot.store.table.tables import Stored

HOLD = 10
"""Seconds that the table's message may lag behind a turn still going on, so that a turn costs one edit."""
UNWATCHED_RETRY = 5 * MINUTE
"""Seconds between tries of a computer's turn that nobody is watching. A thousand may be waiting at once."""

Listener = Callable[["Transaction", Table], Awaitable[None]]
"""Gets a table that has events, within the transaction that saves them."""


class WallClock(Protocol):
    def now(self) -> int: ...

    async def wait(self, until: int, alarm: str = "") -> None:
        """Return at that moment, or sooner if the named alarm is rung."""

    def ring(self, alarm: str) -> None: ...


class Backend:
    """What every use case is given: the database, the time, and whoever must hear of a change."""

    def __init__(
        self, database: Database, clock: WallClock, shuffle: Shuffle, listeners: Sequence[Listener]
    ) -> None:
        self.database = database
        self.clock = clock
        self.shuffle = shuffle
        self.listeners = listeners
        self.watchers: list[Callable[[Update], None]] = []
        self.guest_watchers: list[Callable[[CompetitionId, UserId], None]] = []
        self.person_watchers: list[Callable[[Due, Subject | None], None]] = []
        """Told of each person whose agenda has changed, and at what."""
        self.can_show: Callable[[CompetitionId, UserId, int], bool] = lambda *_: True
        """Whether a guest at an evening would see cards that are dealt at that moment."""
        self.tasks = Tasks()
        self._work = throttle.for_work()
        self.wake_chores: Callable[[], None] = lambda: None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator["Transaction"]:
        async with self.database.writing() as sql:
            transaction = Transaction(self, sql)
            yield transaction
        for update in transaction.updates.values():
            for watcher in self.watchers:
                watcher(update)
        for guest in transaction.changed_guests:
            for guest_watcher in self.guest_watchers:
                guest_watcher(*guest)
        for due, subject in transaction.changed_people:
            for person_watcher in self.person_watchers:
                person_watcher(due, subject)
        if transaction.leaves_chores:
            self.wake_chores()

    async def read(self, table_id: TableId, actor: Actor | None = None) -> Table:
        async with self.database.looking_up() as sql:
            return (await load(sql, table_id, actor)).table

    def charge(self, user_id: UserId, tables: int = throttle.A_LONG_JOB) -> None:
        """Count work against a user, or refuse it. In a transaction, a refusal undoes the work."""
        self._work.spend(user_id, self.clock.now(), tables)


async def load(sql: Sql, table_id: TableId, actor: Actor | None = None) -> Stored:
    """Load a table from its own server, or by its players from a direct message.

    One that is not public is found by its player from anywhere, and by nobody else.
    """
    stored = await tables.load(sql, table_id)
    if stored and (actor is None or _within_reach(stored.table, actor)):
        return stored
    raise Refusal(Reason.TABLE_GONE)


def _within_reach(table: Table, actor: Actor) -> bool:
    if actor.guild_id is None or not table.policy.public:
        return table.seat_of(actor.user_id) is not None
    return actor.guild_id == table.header.location.guild_id


class Transaction:
    def __init__(self, backend: Backend, sql: Sql) -> None:
        self.sql = sql
        self.now = backend.clock.now()
        self.shuffle, self.can_show = backend.shuffle, backend.can_show
        self.updates: dict[TableId, Update] = {}
        self.changed_guests: set[tuple[CompetitionId, UserId]] = set()
        """Those whose private screen may say what a competition no longer has in store for them."""
        self.changed_people: list[tuple[Due, Subject | None]] = []
        self.leaves_chores = False
        """Set by whoever has stored work for one of the scheduler's chores."""
        self._listeners = backend.listeners
        self._stored: dict[TableId, Stored] = {}

    async def load(
        self, table_id: TableId, actor: Actor | None = None, action: Action | None = None
    ) -> Table:
        """Load a table to change.

        A tap counts as being at the table, and is refused unless its action is allowed.
        """
        stored = self._stored[table_id] = await load(self.sql, table_id, actor)
        if actor is None:
            return stored.table
        if action:
            permissions.require(stored.table, actor, action, self.now)
        return changes.seen(stored.table, actor.user_id, self.now)

    async def lobby(self, table_id: TableId, actor: Actor, action: Action) -> Lobby:
        table = await self.load(table_id, actor, action)
        assert isinstance(table, Lobby)
        return table

    async def seat(self, table_id: TableId, actor: Actor, action: Action) -> tuple[InPlay, int]:
        table = await self.load(table_id, actor, action)
        place = table.seat_of(actor.user_id)
        assert isinstance(table, InPlay) and place is not None
        return table, place

    async def shown(
        self, table: Table, actor: Actor, *, since: int | None = None, hold: bool = False
    ) -> AnyView:
        """Save a table whose hand the actor is about to be shown, and move their mark."""
        place = table.seat_of(actor.user_id)
        since = viewing.read_to(table, place) if since is None else since
        return viewing.view(await self.save(table, hold=hold, read_by=place), actor, self.now, since)

    async def save(self, table: Table, *, hold: bool = False, read_by: int | None = None) -> Table:
        """Save and return a table, with all that follows.

        With `hold`, its message need not change at once.
        """
        before = self._stored.get(table.id)
        table = consequences.apply_consequences(
            before.table if before else None, table, self.now, self.shuffle
        )
        if before and before.owed and isinstance(table, Open):
            table = replace(table, header=table.header._replace(version=before.table.next_version))
        if read_by is not None and isinstance(table, InPlay | Finished):
            table = replace(table, cards=table.cards.read(read_by, table.header.version))
        unsent = 0 if table.policy.public else tables.NEVER_BEHIND
        published = before.published_version if before else unsent
        thinking = consequences.computers_turn(table) is not None
        changed = before is None or table.header.version > before.table.header.version
        can_wait = (thinking and changed) or (hold and table.header.version > published)
        moments = list(timing.moments(table, self.now))
        if can_wait or thinking:
            moments.append(self.now + (HOLD if can_wait or is_watched(table, self.now) else UNWATCHED_RETRY))
        due_at = min(moments, default=None)
        after = Stored(table, due_at, thinking, published)
        await tables.save(self.sql, before, after, self.now)
        await self._save_scores(before.table if before else None, table)
        if table.policy.public:
            await self._mark_players(before.table if before else None, table)
        saved = replace(table, header=table.header._replace(events=(), tapped_by=None))
        self._stored[table.id] = after._replace(table=saved)
        earlier = self.updates.get(table.id)
        only_moves = bool(before and not earlier and viewing.only_moves_differ(before.table, table))
        self.updates[table.id] = Update(after, self.now, can_wait, only_moves)
        for listener in self._listeners if table.header.events else ():
            await listener(self, table)
        return saved

    async def mark(self, players: Iterable[PlayerId], channel_id: int = 0) -> None:
        """Note that those players' agendas have changed."""
        marked = await pings.mark(
            self.sql, dict.fromkeys(players, Concern(live_at=self.now)), channel_id, self.now
        )
        self.changed_people += ((due, None) for due in marked)

    async def _mark_players(self, before: Table | None, table: Table) -> None:
        concerned = audiences.concerned(before, table, self.now)
        marked = await pings.mark(self.sql, concerned, table.header.location.channel_id, self.now)
        self.changed_people += ((due, Subject("table", table.id)) for due in marked)

    async def wake_tables_of(self, user_id: UserId, also: Sequence[TableId] = ()) -> int:
        """Leave it to the scheduler to bring a user's tables in line with them. Returns how many."""
        woken = await deadlines.wake_for(self.sql, user_id, self.now, also)
        self.leaves_chores |= bool(woken)
        return woken

    async def _save_scores(self, before: Table | None, table: Table) -> None:
        if (
            isinstance(table, Lobby)
            or not (table.cards and table.policy.recorded)
            or not (before is None or isinstance(before, Lobby | InPlay))
        ):
            return
        already = len(before.cards.score.hands) if isinstance(before, InPlay) else 0
        if len(table.cards.score.hands) > already:
            await results.add_scores(self.sql, table.cards, already)
        if isinstance(table, Finished):
            await results.add_result(self.sql, table, self.now)
