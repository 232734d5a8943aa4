"""When a planned evening begins, and when a weekly one comes round again."""

from datetime import datetime, timedelta
from typing import NamedTuple

from bot.model.durations import DAY
from bot.model.notices.quiet import tzinfo_of

FURTHEST = 31 * DAY
MOST_EMPTY_WEEKS = 4
"""A weekly evening stops once so many in a row have had no hand."""


class Weekly(NamedTuple):
    """It keeps to the wall clock of its zone, whatever that does."""

    zone: str
    local_time: str
    """This week's date and time, in ISO form."""
    empty_weeks: int = 0

    @classmethod
    def from_moment(cls, zone: str, moment: int) -> "Weekly":
        return cls(zone, datetime.fromtimestamp(moment, tzinfo_of(zone)).replace(tzinfo=None).isoformat())

    @property
    def moment(self) -> int:
        return int(datetime.fromisoformat(self.local_time).replace(tzinfo=tzinfo_of(self.zone)).timestamp())

    def at(self, moment: int) -> "Weekly":
        return self.from_moment(self.zone, moment)._replace(empty_weeks=self.empty_weeks)

    def following(self, now: int) -> "Weekly":
        """The first later week that is still to come."""
        later = self._replace(
            local_time=(datetime.fromisoformat(self.local_time) + timedelta(weeks=1)).isoformat()
        )
        return later if later.moment > now else later.following(now)


def is_within_reach(moment: int, now: int) -> bool:
    return now < moment <= now + FURTHEST
