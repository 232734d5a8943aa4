"""Who may sit down at a lobby, and who may be called to one."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.model.durations import HOUR
from bot.model.ids import PlayerId, UserId
from bot.model.people import Pings, Preferences


@dataclass(frozen=True, slots=True)
class Door:
    open: bool = True
    guests: frozenset[UserId] = frozenset()
    """Those whom a table with invitations is for, its first host too. One who declines may still come."""
    removed: frozenset[UserId] = frozenset()
    erased: frozenset[PlayerId] = frozenset()
    """Those who were removed, and have since erased themselves."""

    def admits(self, user_id: UserId) -> bool:
        return user_id not in self.removed and (self.open or user_id in self.guests)

    def without(self, user_id: UserId, *, for_good: bool) -> "Door":
        removed = self.removed | {user_id} if for_good else self.removed
        return replace(self, guests=self.guests - {user_id}, removed=removed)


OPEN_TO_ALL = Door()


def door_for(people: Collection[UserId]) -> Door:
    """A new lobby's door, open to its host and whoever they invite."""
    return Door(open=False, guests=frozenset(people)) if len(people) > 1 else OPEN_TO_ALL


MOST_CALLED = 5
"""For one table. Each gets a ping of their own."""
BETWEEN_CALLS = 12 * HOUR
"""For one person in one server."""


def takes_calls(preferences: Preferences) -> bool:
    return preferences.pings is not Pings.NONE and not preferences.away
