"""What a win earns in the month's season. `tests.bench.season` compares this rule with others."""

from bot.model.ids import PlayerId
from bot.model.standings.months import month_of
from bot.model.standings.results import Result, Season

LADDER = (10, 8, 6, 4, 2)
"""For the month's first wins over one friend."""
LEAST = 1
"""For each later win, and for a single hand of a longer game."""


def worth(season: Season, friend: PlayerId, earlier_as_erased: int = 0) -> int:
    """The points that one more win over a friend would earn."""
    earlier = season.beaten.count(friend) + earlier_as_erased
    return LADDER[earlier] if earlier < len(LADDER) else LEAST


def season_after(match: Result, place: int, before: Season) -> Season:
    """A seat's season after a match. A win over several counts as one, over whoever is worth most."""
    month, mine = month_of(match.ended_at), match.seats[place]
    season = before._replace(gained=0) if before.month == month else Season(month)
    losers = [seat.player_id for seat in match.seats if seat.player_id and not seat.won]
    if not (mine.won and losers):
        return season
    gained, friend = max((worth(season, it, mine.met_as_erased.count(it)), it) for it in losers)
    if match.is_single_hand or gained == LEAST:
        return season._replace(points=season.points + LEAST, gained=LEAST)
    return Season(month, season.points + gained, gained, (*season.beaten, friend))
