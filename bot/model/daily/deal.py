"""The daily deal: what is played, how it is scored, and what its screens get."""

from enum import StrEnum
from typing import NamedTuple

from bot.computer.choice import Level
from bot.model.daily.days import Day, end_of
from bot.model.durations import DAY
from bot.model.ids import MessageId, PlayerId, TableId
from bot.model.notices.quiet import end_of_tomorrow
from bot.model.people import Preferences
from bot.model.table.terms import Pace, TableSettings
from bot.rules import RuleSet
from bot.rules.scoring import lead

SETTINGS = TableSettings(RuleSet.named("eights", rounds=3), Pace.DAILY, stake=0, grows=False)
OPPONENT = Level.NORMAL
SEAT = 0
"""Everyone has the same seat, and so the same cards."""
LEVEL_SCORE = 100


class Totals(NamedTuple):
    points: int
    against: int
    """The opponent's points."""

    @property
    def score(self) -> int:
        """Never below the nothing that a missed day scores, so that giving up never pays."""
        return max(LEVEL_SCORE + lead(self.points, self.against), 0)


def keeps_streak_until(day: Day, now: int, preferences: Preferences) -> int:
    """Until when the next try may be begun, for someone who is at that day's deal now.

    Two moments on consecutive days are less than two days apart anywhere, unless the clocks go back.
    """
    return max(end_of(Day(day + 1)), now + 2 * DAY, end_of_tomorrow(preferences, now))


def may_be_shared(day: Day, today: Day) -> bool:
    """Each day's shares make a message, so a pile of old results would flood a channel."""
    return day >= today - 1


class Shared(NamedTuple):
    player_id: PlayerId
    name: str
    score: int
    streak: int
    hands: list[Totals]


class DayShares(NamedTuple):
    day: Day
    lines: list[Shared]
    expert: Totals | None
    message_id: MessageId | None
    """Of the message that has them so far."""


class Span(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"


class DailyLine(NamedTuple):
    player_id: PlayerId
    name: str
    score: int
    days: int
    rank: int


class DailySummary(NamedTuple):
    """What a finished try's table does not know."""

    streak: int
    expert: Totals | None
    """None if the expert has yet to finish."""
    today: Day
    leaders: list[DailyLine]
    mine: DailyLine | None
    players: int
    """These three are of the server where it is being read."""


class DailyBoard(NamedTuple):
    span: Span
    first: Day
    last: Day
    today: Day
    has_earlier: bool
    lines: list[DailyLine]
    mine: DailyLine | None
    players: int
    my_table: TableId | None
    """On a day's board, the viewer's own try."""


class Streaks(NamedTuple):
    now: int = 0
    best: int = 0
    days: int = 0
    """Finished in all."""
