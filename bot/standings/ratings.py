"""What one match does to its players' ratings and streaks."""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from openskill.models import PlackettLuce

from bot.model.durations import DAY
from bot.model.ids import PlayerId
from bot.model.standings.views import Career, Result
from bot.rules.scoring import ranks

_MODEL = PlackettLuce()
NEWCOMER = Career(played=0, mu=_MODEL.mu, sigma=_MODEL.sigma, streak=0, best_streak=0, best_french=None)


def is_full_french(match: Result) -> bool:
    return match.rules.name == "french" and not match.rules.house


class Repeats:
    """When each player met each opponent, on each board."""

    def __init__(self) -> None:
        self._met: dict[tuple[str, PlayerId | None, PlayerId | None], list[int]] = defaultdict(list)

    def add(self, match: Result) -> None:
        for place, seat in enumerate(match.seats):
            for other in _opponents(match, place):
                for scope in match.scopes:
                    insort(self._met[scope, seat.player_id, other], match.ended_at)

    def weights(self, match: Result, scope: str) -> list[float]:
        """For each seat: halved for each meeting in the day before, and averaged over its opponents."""

        def weight(ends: list[int]) -> float:
            return 0.5 ** (bisect_right(ends, match.ended_at) - bisect_right(ends, match.ended_at - DAY))

        return [
            fmean(weight(self._met[scope, seat.player_id, other]) for other in _opponents(match, place))
            for place, seat in enumerate(match.seats)
        ]


def _opponents(match: Result, place: int) -> list[PlayerId | None]:
    side = match.rules.side_of(place, len(match.seats))
    return [seat.player_id for other, seat in enumerate(match.seats) if other not in side]


def after(match: Result, before: Sequence[Career], weights: Sequence[float]) -> list[Career]:
    """Sides are placed by their totals, and level ones share a place. A rating moves by its seat's weight."""
    sides = match.rules.sides(len(match.seats))
    totals = [match.seats[side[0]].total for side in sides]
    teams = [[_MODEL.rating(before[seat].mu, before[seat].sigma) for seat in side] for side in sides]
    rated = _MODEL.rate(teams, ranks=[rank - 1 for rank in ranks(totals)])
    skills = {
        seat: skill
        for side, team in zip(sides, rated, strict=True)
        for seat, skill in zip(side, team, strict=True)
    }
    careers = []
    for seat, (finish, was) in enumerate(zip(match.seats, before, strict=True)):
        streak = max(was.streak, 0) + 1 if finish.won else min(was.streak, 0) - 1
        french = was.best_french
        if is_full_french(match) and (french is None or finish.total < french):
            french = finish.total
        careers.append(
            Career(
                was.played + 1,
                was.mu + weights[seat] * (skills[seat].mu - was.mu),
                was.sigma + weights[seat] * (skills[seat].sigma - was.sigma),
                streak,
                max(was.best_streak, streak),
                french,
            )
        )
    return careers
