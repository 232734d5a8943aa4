"""A leaderboard and a player's card, as screens get them."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.ids import PlayerId
from bot.model.standings.records import Feat, Record
from bot.model.standings.results import EVERY, Career

LINES_ON_A_PAGE = 7
MOVEMENT_DAYS = 3
"""The season's arrows compare it with so many days ago."""


class Order(StrEnum):
    POINTS = "points"
    RATING = "rating"
    WINS = "wins"
    UNITS = "units"
    FRENCH = "french"


class Ranking(NamedTuple):
    """Which board."""

    order: Order = Order.RATING
    scope: str = EVERY
    month: str = EVERY


def season_of(month: str) -> Ranking:
    return Ranking(Order.POINTS, EVERY, month)


class BoardLine(NamedTuple):
    rank: int | None
    """None for a hidden player."""
    player_id: PlayerId
    name: str | None
    matches: int
    wins: int
    units: int
    french_average: float | None
    career: Career
    """After their last match on this board."""
    moved: int = 0
    """Places gained lately, in this month's season."""

    @property
    def points(self) -> int:
        return self.career.season.points

    @property
    def form(self) -> str:
        return self.career.form[-self.matches :]


class Reach(NamedTuple):
    """What the viewer's next win can do in this month's season."""

    rank: int
    """After it."""
    friend: BoardLine | None
    """Whom it is best to beat, where the board is small enough to say."""
    gap: int
    """The points to the next place up; or for someone at the top, minus their lead."""


class Board(NamedTuple):
    ranking: Ranking
    now: int
    page: int
    lines: list[BoardLine]
    more: bool
    mine: BoardLine | None
    recounting: bool
    hidden: int
    """How many players the server has hidden."""
    reach: Reach | None = None
    earlier: "Board | None" = None
    """The last season, while nobody is in this one."""

    @property
    def podium(self) -> "Board | None":
        """A season's first three places, if anyone has scored."""
        lines = [line for line in self.lines if (line.rank or 0) <= 3 and line.points]
        return self._replace(lines=lines, mine=None) if lines else None


class Played(NamedTuple):
    """The boards that a server has something on."""

    orders: list[Order]
    scopes: list[str]
    months: list[str]
    """From this one back."""


class Meeting(NamedTuple):
    player_id: PlayerId
    name: str | None
    matches: int
    wins: int
    losses: int


class Stats(NamedTuple):
    line: BoardLine
    season: BoardLine | None
    """This month's."""
    ratings: list[int]
    """Before and after each of the latest matches."""
    rivalry: Meeting | None
    """The viewer's record against them; or on the viewer's own card, against whoever they meet most."""
    bests: list[Record]
    held: set[Feat]
    """Those of their bests that are the server's record."""
    seasons_won: list[str]
    """The latest first."""
    leagues_won: list[int]
    """When each ended, the latest last."""
    recounting: bool


class Meetings(NamedTuple):
    opponents: list[Meeting]
    partners: list[Meeting]
    page: int
    more: bool
