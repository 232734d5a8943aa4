"""What one match does to its players' ratings and streaks."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, combinations
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.model.durations import DAY
from bot.model.ids import PlayerId
from bot.model.standings.views import CAUTION, Career, Result
from bot.rules.scoring import ranks

_MODEL = PlackettLuce()
NEWCOMER = Career(played=0, mu=_MODEL.mu, sigma=_MODEL.sigma, streak=0, best_streak=0, best_french=None)


def is_full_french(match: Result) -> bool:
    return match.rules.name == "french" and not match.rules.house


class Repeats:
    """When each player met each opponent, on each board."""

    def __init__(self) -> None:
        self._met: dict[tuple[str, PlayerId | None], list[tuple[int, PlayerId]]] = defaultdict(list)

    def add(self, match: Result) -> None:
        for place, seat in enumerate(match.seats):
            for scope in match.scopes:
                self._met[scope, seat.player_id] += ((match.ended_at, it) for it in _opponents(match, place))

    def weights(self, match: Result, scope: str) -> list[float]:
        """For each seat: halved for each meeting in the day before, and averaged over its opponents."""
        found = []
        for place, seat in enumerate(match.seats):
            met = self._met[scope, seat.player_id]
            lately = [other for at, other in met if match.ended_at - DAY < at <= match.ended_at]
            repeats = map([*lately, *seat.met_as_erased].count, _opponents(match, place))
            found.append(fmean(0.5**count for count in repeats))
        return found


def _opponents(match: Result, place: int) -> list[PlayerId]:
    side = match.rules.side_of(place, len(match.seats))
    return [seat.player_id for other, seat in enumerate(match.seats) if other not in side and seat.player_id]


def after(match: Result, before: Sequence[Career], weights: Sequence[float]) -> list[Career]:
    """A rating moves by its seat's weight. A winner's never falls, and the last's never rises."""
    places, careers = ranks([seat.total for seat in match.seats]), []
    for seat, skills in enumerate(_against_each_side(match, before)):
        finish, was = match.seats[seat], before[seat]
        mu = was.mu + weights[seat] * (fmean(skill.mu for skill in skills) - was.mu)
        sigma = was.sigma + weights[seat] * (fmean(skill.sigma for skill in skills) - was.sigma)
        unmoved = was.mu + CAUTION * (sigma - was.sigma)
        mu = max(mu, unmoved) if finish.won else mu
        mu = min(mu, unmoved) if places[seat] == max(places) else mu
        streak = max(was.streak, 0) + 1 if finish.won else min(was.streak, 0) - 1
        french = was.best_french
        if is_full_french(match) and (french is None or finish.total < french):
            french = finish.total
        careers.append(Career(was.played + 1, mu, sigma, streak, max(was.best_streak, streak), french))
    return careers


def _against_each_side(match: Result, before: Sequence[Career]) -> list[list[PlackettLuceRating]]:
    """For each seat, its skill had it met each other side alone.

    Rating all the sides at once would share out a tie's gain, and so pay a worse place more than a better.
    """
    skills: list[list[PlackettLuceRating]] = [[] for _ in match.seats]
    for pair in combinations(match.rules.sides(len(match.seats)), 2):
        teams = [[_MODEL.rating(before[seat].mu, before[seat].sigma) for seat in side] for side in pair]
        places = ranks([match.seats[side[0]].total for side in pair])
        rated = _MODEL.rate(teams, ranks=[place - 1 for place in places])
        for seat, skill in zip(chain(*pair), chain(*rated), strict=True):
            skills[seat].append(skill)
    return skills
