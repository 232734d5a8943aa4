"""An evening as pure values: who is in, when the next deal is due, and who sits with whom."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil
from random import Random
from typing import Self

from bot.model.durations import HOUR, MINUTE
from bot.model.evening.schedule import Weekly
from bot.model.ids import CompetitionId, PlayerId, TableId, UserId
from bot.model.notices.notice import CompetitionNews, Notice, with_news
from bot.model.people import Player
from bot.model.table.seats import AT_TABLE
from bot.model.table.terms import Pace, TableSettings, most_seats
from bot.rules import RuleSet

MOST_IN = 50
PAUSE = 15
"""Seconds to read a result."""
MOST_WAIT = 45
"""Seconds that anyone waits for other tables to finish, so that they can be mixed."""
LULL = 10 * MINUTE
SIGN_UP_LASTS = 6 * HOUR
PLANNED_WAITS = 2 * HOUR
"""For two to come, from the time that an evening was planned for."""
STRAGGLERS = MINUTE
"""Once two are there, the first deal waits so long for the others who said that they were coming."""
TO_ANSWER = 45
"""Seconds that a deal waits for someone who has been asked whether they are still there."""
SOON = HOUR
"""So long before a planned evening, no other is opened in its channel."""


class Stage(StrEnum):
    PLANNED = "planned"
    GATHERING = "gathering"
    PLAYING = "playing"
    LAST_HANDS = "last-hands"
    OVER = "over"


TAKING_GUESTS = (Stage.PLANNED, Stage.GATHERING, Stage.PLAYING)


class Presence(StrEnum):
    IN = "in"
    OUT = "out"
    COMING = "coming"
    """They are told when it begins, and dealt in only once they are in."""
    WAS_COMING = "was-coming"
    """To a week that the bot missed."""
    TIMED_OUT = "timed-out"
    NO_ROOM = "no-room"
    """Sat out at their limit of tables."""
    REMOVED = "removed"
    """A moderator has unseated them, which lasts the evening."""


@dataclass(frozen=True, slots=True)
class Guest:
    id: PlayerId
    player: Player | None
    """None once erased."""
    presence: Presence
    free_since: int
    """When they came in, or their last hand ended."""
    ready_at: int
    """When they will have had time to read its result, or to answer."""
    last_table: TableId | None = None
    seated: bool = False
    """That table is still in play."""
    missed: int | None = None
    """Their table's version when they last ran out of time; 0 if that was their last turn at another."""
    regular: bool = False
    """They come every week."""

    @property
    def is_in(self) -> bool:
        return self.player is not None and self.presence is Presence.IN

    def timed_out(self, version: int, last_moved: int) -> Self:
        """The second time in a row sits them out."""
        if self._has_not_moved_since(last_moved):
            return replace(self, presence=Presence.TIMED_OUT, missed=None)
        return replace(self, missed=version)

    def freed(self, last_moved: int, now: int) -> Self:
        missed = 0 if self._has_not_moved_since(last_moved) else None
        return replace(self, seated=False, free_since=now, ready_at=now + PAUSE, missed=missed)

    def _has_not_moved_since(self, last_moved: int) -> bool:
        return self.missed is not None and last_moved <= self.missed


@dataclass(frozen=True, slots=True)
class Evening:
    id: CompetitionId
    rules: RuleSet
    host: PlayerId
    stage: Stage
    idle_since: int
    deals: int
    guests: Mapping[PlayerId, Guest]
    notices: tuple[Notice, ...] = ()
    starts_at: int | None = None
    """Of one that was planned, and so starts itself."""
    weekly: Weekly | None = None
    preset_name: str | None = None
    ended_by: PlayerId | None = None
    """Who called it off before its first hand."""
    missed_from: int | None = None
    """The start that the bot was down for, which is kept in case it was only the clock that was wrong."""

    @property
    def settings(self) -> TableSettings:
        return TableSettings(self.rules, Pace.LIVE, stake=0, grows=False, preset_name=self.preset_name)

    @property
    def takes_guests(self) -> bool:
        return self.stage in TAKING_GUESTS

    @property
    def coming(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.player and guest.presence is Presence.COMING]

    @property
    def regulars(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if self.weekly and guest.regular]

    @property
    def moves_on_at(self) -> int | None:
        """When a planned evening begins to gather; or, having gathered enough, starts."""
        if self.stage is Stage.PLANNED:
            return self.starts_at
        arrivals = sorted(guest.free_since for guest in self.present)
        if self.stage is not Stage.GATHERING or self.starts_at is None or len(arrivals) < 2:
            return None
        return arrivals[1] + STRAGGLERS * bool(self.coming)

    def begun(self, now: int) -> Self:
        gathering = replace(self, stage=Stage.GATHERING, idle_since=now, missed_from=None)
        return gathering.with_news(CompetitionNews.BEGINS, now, self.coming)

    def missed(self, now: int) -> Self:
        """The time went by while the bot was down. A weekly evening goes on to its next week."""
        evening = replace(self, missed_from=self.missed_from or self.starts_at)
        if self.weekly is None:
            return evening
        weekly = self.weekly.following(now)
        gone = (replace(it, presence=Presence.WAS_COMING) for it in self.coming if not it.regular)
        return replace(evening.having(*gone), starts_at=weekly.moment, weekly=weekly)

    def by_the_right_clock(self, now: int) -> Self:
        """Planned again, if a clock that was ahead has made it begin or go by before its time."""
        early = self.stage is Stage.GATHERING and now + SOON < (self.starts_at or 0)
        starts_at = self.starts_at if early else self.missed_from
        if starts_at is None or starts_at + PLANNED_WAITS <= now or self.ended_by:
            return self
        back = (it for it in self.guests.values() if it.presence in (Presence.WAS_COMING, Presence.IN))
        evening = self.having(*(replace(guest, presence=Presence.COMING) for guest in back))
        weekly = self.weekly and self.weekly.at(starts_at)
        return replace(evening, stage=Stage.PLANNED, starts_at=starts_at, weekly=weekly, missed_from=None)

    def asking(self, guests: Sequence[Guest], now: int) -> Self:
        """Those guests are out until they say that they are still there."""
        asked = (
            replace(it, presence=Presence.COMING, free_since=now, ready_at=now + TO_ANSWER) for it in guests
        )
        return self.having(*asked).with_news(CompetitionNews.BEGINS, now, guests)

    def started(self, now: int) -> Self:
        playing = replace(self, stage=Stage.PLAYING, idle_since=now)
        looked_away = (guest for guest in self.present if now >= guest.free_since + AT_TABLE)
        return playing.with_news(CompetitionNews.UNDER_WAY, now, looked_away)

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.is_in]

    @property
    def free(self) -> list[Guest]:
        return [guest for guest in self.present if not guest.seated]

    @property
    def tables(self) -> set[TableId]:
        """The tables in play."""
        return {guest.last_table for guest in self.guests.values() if guest.seated and guest.last_table}

    @property
    def deal_at(self) -> int | None:
        free = self.free
        if self.stage is not Stage.PLAYING or len(free) < 2:
            return None
        ready = sorted(guest.ready_at for guest in free)
        answered = max((guest.ready_at for guest in self.coming), default=0)
        if not self.tables:
            return max(ready[-1], answered)
        return max(ready[1], answered, min(guest.free_since for guest in free) + MOST_WAIT)

    @property
    def ends_at(self) -> int | None:
        """Unless a hand is dealt first."""
        if self.tables or self.stage in (Stage.PLANNED, Stage.OVER):
            return None
        lasts = {
            Stage.GATHERING: PLANNED_WAITS if self.starts_at else SIGN_UP_LASTS,
            Stage.PLAYING: LULL,
            Stage.LAST_HANDS: PAUSE,
        }
        waits_for_its_first = self.stage is Stage.PLAYING and not self.deals
        return self.idle_since + lasts[Stage.GATHERING if waits_for_its_first else self.stage]

    def guest(self, user_id: UserId) -> Guest | None:
        return next((it for it in self.guests.values() if it.player and it.player.user_id == user_id), None)

    def having(self, *guests: Guest) -> Self:
        return replace(self, guests={**self.guests, **{guest.id: guest for guest in guests}})

    def with_news(self, news: CompetitionNews, now: int, guests: Iterable[Guest]) -> Self:
        players = (guest.player for guest in guests if guest.player)
        return replace(self, notices=with_news(self.notices, news, players, now))

    def still_true(self, notice: Notice) -> bool:
        """Whether a notice is worth keeping. The start is old news once its reader has finished a hand."""
        guest = self.guests[notice.to.id]
        if notice.what is CompetitionNews.UNDER_WAY:
            return self.stage is Stage.PLAYING and guest.is_in and guest.ready_at <= notice.at
        if notice.what is CompetitionNews.BEGINS:
            return self.stage in (Stage.GATHERING, Stage.PLAYING) and guest.presence is Presence.COMING
        if notice.what is CompetitionNews.MOVED:
            return self.stage is Stage.PLANNED
        if notice.what is CompetitionNews.SAT_OUT:
            return self.stage is Stage.PLAYING and guest.presence is Presence.NO_ROOM
        return True

    def with_host(self) -> Self:
        """The evening with a host who can act.

        A host who sits out is still the host. One erased or removed gives way to someone who is in, whose
        time zone a weekly evening then keeps to.
        """
        host = self.guests[self.host]
        if (host.player and host.presence is not Presence.REMOVED) or not self.present:
            return self
        heir, weekly = self.present[0], self.weekly
        if weekly and heir.player:
            moved = Weekly.from_moment(heir.player.preferences.zone, weekly.moment)
            weekly = moved._replace(empty_weeks=weekly.empty_weeks)
        return replace(self, host=heir.id, weekly=weekly)

    def seating(self, players: Sequence[Player]) -> list[list[Player]]:
        """As few tables as will hold them, of sizes that differ by one at most, drawn by lot."""
        drawn = Random(f"{self.id} {self.deals}").sample(players, len(players))
        count = ceil(len(drawn) / most_seats(self.rules))
        return [drawn[first::count] for first in range(count)]


def one_hand_of(rules: RuleSet) -> RuleSet:
    return rules.changed(rounds=1, at_once=1)
