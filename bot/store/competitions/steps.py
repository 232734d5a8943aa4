"""What each kind of competition needs done after an outage."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.model.competitions import CompetitionKind
from bot.store.competitions import evenings, leagues
from bot.store.database.connection import Sql


class Steps(NamedTuple):
    time_outs: str
    """A query for the moments at which someone's time runs out, in the competitions of a table `soon`."""
    give_back: Callable[[Sql, int, int], Awaitable[None]]
    """Given the seconds that the bot was away, and the time now."""
    bring_back: Callable[[Sql, int, int], Awaitable[None]]
    """Given the seconds that the system's clock was set back, and the time now."""


STEPS = {
    CompetitionKind.EVENING: Steps(evenings.TIME_OUTS, evenings.give_back, evenings.bring_back),
    CompetitionKind.LEAGUE: Steps(leagues.TIME_OUTS, leagues.give_back, leagues.bring_back),
}
