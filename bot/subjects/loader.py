"""The one loader: the whole view of a table, a competition or a person. It only reads."""

from contextlib import suppress
from typing import Any, NamedTuple, TypeVar, cast

from bot.competitions import lifecycle
from bot.competitions.daily import daily
from bot.competitions.daily.expert import DailyExpert
from bot.competitions.evening import runner as evening_runner
from bot.competitions.league import runner as league_runner
from bot.model.competitions import Competition, CompetitionKind
from bot.model.evening import scores
from bot.model.evening.scores import EveningView
from bot.model.ids import CompetitionId, Subject, TableId, UserId
from bot.model.league import views as league_views
from bot.model.league.views import LeagueView
from bot.model.location import Location
from bot.model.notices import agenda
from bot.model.notices.agenda import Entry
from bot.model.people import Actor, Preferences
from bot.model.refusal import Damaged, Refusal
from bot.model.table.phases import Finished, Open
from bot.model.table.views import viewing
from bot.model.table.views.values import AnyView, ClosedView, PingView, PlayView, ResultView
from bot.runtime.transaction import Backend, load
from bot.runtime.updates import Update
from bot.standings import rating_changes
from bot.store.accounts import people
from bot.store.competitions import evenings
from bot.store.database.connection import Sql, StoreUnavailable
from bot.store.notices import agenda as agenda_rows
from bot.store.notices import pings
from bot.store.notices.pings import Kept

V = TypeVar("V", bound=AnyView)


class Page(NamedTuple):
    """The public message that should stand for a table or a competition."""

    subject: Subject
    location: Location
    version: int
    published_version: int
    posting: int
    """The serial of the message. A new serial asks for a new message."""
    is_open: bool
    view: AnyView | EveningView | LeagueView
    cleared: bool = False
    """It is to have no message."""
    edit_only: bool = False
    """The change is not worth bringing back a message that was taken down."""
    was_unreachable: bool = False


class Person(NamedTuple):
    preferences: Preferences
    entries: list[Entry]
    """With the items that are yet to come."""
    pings: list[Kept]
    language: str | None
    """The one that they chose, or else their Discord's, if that is known."""


class Loader:
    def __init__(self, backend: Backend, expert: DailyExpert) -> None:
        self._database, self._now, self._expert = backend.database, backend.clock.now, expert

    async def page(self, subject: Subject, committed: Update | None = None) -> Page:
        """A table that has just been `committed` need not be read again."""
        if subject.kind == "competition":
            async with self._database.looking_up() as sql:
                it = await lifecycle.find(sql, CompetitionId(subject.id))
                shown = await _competition_view(sql, it)
            published = it.version, it.published_version, it.posting
            return Page(subject, it.location, *published, it.open, shown, was_unreachable=it.unreachable)
        if committed is None:
            async with self._database.looking_up() as sql:
                committed = Update(await load(sql, TableId(subject.id)), self._now(), can_wait=False)
        table, header = committed.stored.table, committed.header
        return Page(
            subject,
            header.location,
            header.version,
            committed.stored.published_version,
            header.posting,
            isinstance(table, Open),
            await self.whole(committed.view(None), None),
            header.cleared,
            isinstance(table, Finished) and (table.voided or bool(header.reactions)),
        )

    async def whole(self, view: V, viewer: Actor | None) -> V:
        """A table's view, with what it does not know: ratings, its competition, and what else waits."""
        table, origin = view.table, view.table.origin
        done = not isinstance(view, PlayView) or view.visit_is_over
        more: dict[str, Any] = {}
        if isinstance(view, ResultView) and origin.day is not None:
            await self._expert.wait(origin.day)
        if not done or not (viewer or isinstance(view, ResultView)):
            return view
        # A move has been saved by now, so its answer must not say otherwise.
        with suppress(StoreUnavailable):
            async with self._database.looking_up() as sql:
                if isinstance(view, ResultView):
                    more["rating_changes"] = await rating_changes.of_match(sql, table.id)
                    more["forfeited_by"] = await _forfeited_by(sql, view)
                if isinstance(view, ResultView) and origin.day is not None:
                    more["summary"] = await daily.summary(sql, table.id, origin.day, viewer, self._now())
                if (
                    viewer
                    and origin.evening
                    and table.seat is not None
                    and isinstance(view, ResultView | ClosedView)
                ):
                    evening = await evening_runner.load(sql, origin.evening)
                    more["place"] = scores.place(
                        evening, await evenings.hands(sql, evening.id), viewer.user_id
                    )
                if viewer and table.policy.public:
                    entries = await self._entries(sql, viewer.user_id)
                    more["onward"] = agenda.onward(entries, viewer.guild_id, Subject("table", table.id))
        return cast(V, view._replace(**more))

    async def agenda(self, user_id: UserId) -> list[Entry]:
        async with self._database.looking_up() as sql:
            return await self._entries(sql, user_id)

    async def _entries(self, sql: Sql, user_id: UserId) -> list[Entry]:
        return agenda.at(await agenda_rows.entries(sql, user_id, Preferences()), self._now())

    async def open_to(self, actor: Actor) -> list[Entry]:
        async with self._database.looking_up() as sql:
            return await agenda_rows.open_to(sql, actor.user_id, actor.guild_id)

    async def person(self, person: int) -> Person:
        async with self._database.looking_up() as sql:
            chosen = await people.preferences(sql, UserId(person))
            return Person(
                chosen,
                await agenda_rows.entries(sql, UserId(person), chosen),
                await pings.of_person(sql, person),
                chosen.language or await people.locale_of(sql, UserId(person)),
            )

    async def story(self, entry: Entry, reader: UserId) -> PingView | EveningView | LeagueView | None:
        """What a ping may say of an entry. None if it is damaged, or has gone."""
        with suppress(Damaged, Refusal):
            async with self._database.looking_up() as sql:
                if entry.kind:
                    return await _competition_view(
                        sql, await lifecycle.find(sql, CompetitionId(entry.subject.id))
                    )
                ping = viewing.ping_view(
                    (await load(sql, TableId(entry.subject.id))).table, reader, self._now()
                )
                if isinstance(shown := ping.public, ResultView):
                    return ping._replace(public=shown._replace(forfeited_by=await _forfeited_by(sql, shown)))
                return ping
        return None


async def _forfeited_by(sql: Sql, result: ResultView) -> tuple[int, ...]:
    """A forfeit needs telling only where it overturns the score."""
    league = result.table.origin.league
    seats = await league_runner.forfeited_by(sql, league, result.table.id) if league else ()
    return seats if set(seats) & set(result.sheet.score.winners) else ()


async def _competition_view(sql: Sql, competition: Competition) -> EveningView | LeagueView:
    if competition.kind is CompetitionKind.LEAGUE:
        return league_views.view(*await league_runner.load(sql, competition.id), None)
    evening = await evening_runner.load(sql, competition.id)
    return scores.view(
        evening, await evenings.hands(sql, evening.id), await evenings.count_voided(sql, evening.id)
    )
