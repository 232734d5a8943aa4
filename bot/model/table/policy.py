"""Where a table comes from, and the policy that follows from that."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.model.daily.days import TIME_TO_FINISH, Day, end_of
from bot.model.ids import CompetitionId
from bot.model.refusal import Reason
from bot.model.table.actions import Action
from bot.model.table.events import Happened


class Source(StrEnum):
    COMMAND = "command"
    REMATCH = "rematch"
    EVENING = "evening"
    LEAGUE = "league"
    COMPETITION = "competition"
    DAILY = "daily"
    LESSON = "lesson"


class Policy(NamedTuple):
    public: bool = True
    """It has a message, pings and clocks, and is listed. Otherwise it is its one player's alone."""
    standalone: bool = True
    """It is a match for its own sake, not one hand of many: its result is posted afresh, with the players'
    record, and leads on to their other tables. Its message lends a token."""
    offers_seats: bool = False
    """A seat that the stand-in keeps may go to someone new."""
    pauses: bool = True
    """With nobody playing, it waits for someone to come back."""
    news: Collection[Happened] = frozenset(Happened)
    """The events that its players may be pinged for."""
    forbidden: Mapping[Action, Reason] = {Action.SEE_DAILY_BOARD: Reason.OLD_SCREEN}
    recorded: bool = True
    """Otherwise it has no result, and is deleted once it has rested for a day."""
    coached: bool = False
    """Its hand says what to do each turn, and offers nothing but moves."""
    closes_at: int | None = None
    """When it is over, finished or not, unless time is given back."""
    sealed_until: int = 0
    """Until then another table can be dealt its cards."""


_NOT_AT_AN_EVENING = (Action.REACT, Action.VOTE_OFF, Action.MOVE_TABLE, Action.REMATCH, Action.LEVEL_UP)
_IN_A_DAILY_DEAL = (Action.PLAY, Action.REVIEW, Action.STEP_THROUGH, Action.SEE_DAILY_BOARD)
POLICIES = {
    Source.COMMAND: Policy(offers_seats=True),
    Source.REMATCH: Policy(offers_seats=True),
    Source.LEAGUE: Policy(),
    Source.COMPETITION: Policy(),
    Source.EVENING: Policy(
        standalone=False,
        pauses=False,
        # Its players are there, and their open hands carry on from table to table.
        news=(Happened.UNOPENED, Happened.VOIDED, Happened.RUN_VOIDED),
        forbidden={**Policy().forbidden, **dict.fromkeys(_NOT_AT_AN_EVENING, Reason.EVENING_TABLE)},
    ),
    Source.DAILY: Policy(
        public=False,
        standalone=False,
        forbidden={action: Reason.NOT_IN_DAILY for action in Action if action not in _IN_A_DAILY_DEAL},
    ),
    Source.LESSON: Policy(
        public=False,
        standalone=False,
        recorded=False,
        coached=True,
        forbidden={action: Reason.OLD_SCREEN for action in Action if action is not Action.PLAY},
    ),
}


class Origin(NamedTuple):
    source: Source = Source.COMMAND
    id: int | None = None
    """Of the earlier table or of the competition; the day; or a lesson's player."""

    @property
    def evening(self) -> CompetitionId | None:
        return CompetitionId(self.id) if self.source is Source.EVENING and self.id else None

    @property
    def league(self) -> CompetitionId | None:
        return CompetitionId(self.id) if self.source is Source.LEAGUE and self.id else None

    @property
    def day(self) -> Day | None:
        return Day(self.id) if self.source is Source.DAILY and self.id is not None else None

    @property
    def policy(self) -> Policy:
        policy = POLICIES[self.source]
        return (
            policy
            if self.day is None
            else policy._replace(closes_at=end_of(self.day) + TIME_TO_FINISH, sealed_until=end_of(self.day))
        )
