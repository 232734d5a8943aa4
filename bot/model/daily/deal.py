"""The daily deal: what is played, how it is scored, and what its screens get."""

from enum import StrEnum
from typing import NamedTuple

from bot.computer.choice import Level
from bot.model.daily.days import Day
from bot.model.ids import PlayerId, TableId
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


class DailySummary(NamedTuple):
    """What a finished try's table does not know."""

    streak: int
    expert: Totals | None
    """None if the expert has yet to finish."""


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
