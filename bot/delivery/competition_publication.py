"""An evening or a league, as the publisher sees it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from bot.competitions import lifecycle
from bot.delivery.publication import DuePing, Publication
from bot.locales import Words
from bot.model.competitions import Competition, CompetitionKind
from bot.model.ids import CompetitionId, PlayerId, Subject
from bot.model.notices.notice import SENT, Notice, Topic
from bot.model.people import Pings
from bot.screens.layout import Screen
from bot.screens.pings import Plain, competition_announcement, competition_ping
from bot.store.competitions import competitions
from bot.store.database.connection import Sql
from bot.store.notices import notices
from bot.store.notices.messages import PostedMessage
from bot.tables import publishing
from bot.tables.transaction import Backend

V = TypeVar("V")


class Display(NamedTuple, Generic[V]):
    """How one kind of competition is shown."""

    view: Callable[[Sql, CompetitionId, int], Awaitable[V]]
    screen: Callable[[Words, V], Screen]
    headline: Callable[[Words, V, Topic, PlayerId | None], str]
    """What a ping says: to one reader, or with None to all whom the public message mentions."""


class CompetitionPublication(Publication, Generic[V]):
    def __init__(
        self, backend: Backend, competition: Competition, told: Sequence[Notice], display: Display[V], view: V
    ) -> None:
        self._carried = [each for each in told if each.is_announced]
        super().__init__(
            Subject("competition", competition.id),
            competition.location,
            competition.version,
            competition.posting,
            competition.behind,
            competition.open,
            [each.to.user_id for each in self._carried],
        )
        self._backend, self._competition, self._notices = backend, competition, told
        self._display, self._view, self._say = display, view, Words(competition.location.language)

    async def screen(self) -> Screen:
        return self._display.screen(self._say, self._view)

    async def announcement(self) -> Plain:
        return competition_announcement(
            {
                each.to.user_id: self._display.headline(self._say, self._view, each.what, None)
                for each in self._carried
            }
        )

    async def announced(self, *, delivered: bool) -> None:
        async with self._backend.transaction() as tx:
            await notices.mark(tx.sql, self.subject, self._carried, SENT if delivered else self.version)
            tx.leaves_chores = not delivered

    async def pings(self) -> list[DuePing]:
        return [
            DuePing(
                each.to.id,
                each.to.user_id,
                each.pinged.serial,
                each.to.preferences.pings is Pings.DM,
                True,
                partial(self._ping, each),
            )
            for each in self._notices
            if each.pinged and each.pinged.serial
        ]

    async def ping_sent(self, ping: DuePing, posted: PostedMessage | None) -> None:
        sent = [each for each in self._notices if each.to.id == ping.player_id]
        async with self._backend.database.autocommit() as sql:
            await notices.mark(sql, self.subject, sent, SENT)

    async def shown(self) -> None:
        """If the channel had been closed, try the competition's tables again too."""
        if self._competition.unreachable:
            async with self._backend.database.reading() as sql:
                table_ids = await competitions.unreachable_tables(sql, self._competition)
            for table_id in table_ids:
                await publishing.try_again(self._backend, table_id)

    async def replace_message(self, posting: int) -> None:
        async with self._backend.transaction() as tx:
            competition = await lifecycle.find(tx.sql, self._competition.id)
            if competition.open and competition.posting == posting:
                await lifecycle.repost(tx, self._competition.id)

    async def try_again(self) -> None:
        async with self._backend.transaction() as tx:
            await lifecycle.changed(tx, self._competition.id)

    def _ping(self, notice: Notice, direct: bool, elsewhere: bool) -> Plain:
        say = Words((direct and notice.to.preferences.language) or self.location.language)
        headline = self._display.headline(say, self._view, notice.what, notice.to.id)
        return competition_ping(notice.to.user_id, headline, self.location.channel_id if elsewhere else None)


async def latest(backend: Backend, displays: Mapping[CompetitionKind, Display[Any]], id: int) -> Publication:
    """The competition, without any ping so late that it would now wake its reader."""
    competition_id = CompetitionId(id)
    async with backend.transaction() as tx:
        told = await lifecycle.put_off_late_pings(tx, competition_id)
        competition = await lifecycle.find(tx.sql, competition_id)
        display = displays[competition.kind]
        view = await display.view(tx.sql, competition_id, tx.now)
    return CompetitionPublication(backend, competition, told, display, view)
