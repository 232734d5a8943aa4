"""What one match does to its players' careers. Ratings are Elo's, so what one side gains the other loses."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from statistics import fmean

from bot.model.durations import DAY
from bot.model.ids import PlayerId
from bot.model.standings.results import FORM_SHOWN, Career, Result
from bot.model.standings.season import season_after
from bot.rules.scoring import lead

MOST_AT_STAKE = 32
"""Elo's K: a win between equals moves each rating by half of it."""
SINGLE_HAND = 1 / 4
"""The weight of one hand of a longer game."""


class Repeats:
    """When each player met each opponent, on one board."""

    def __init__(self) -> None:
        self._met: dict[tuple[PlayerId | None, PlayerId | None], list[int]] = defaultdict(list)

    def add(self, match: Result) -> None:
        for place, other in permutations(range(len(match.seats)), 2):
            if other in match.opponents(place):
                self._met[match.seats[place].player_id, match.seats[other].player_id].append(match.ended_at)

    def weight(self, match: Result, place: int, other: int) -> float:
        """Halved for each time that two seats' players met in the day before."""
        mine, theirs = match.seats[place], match.seats[other]
        met = sum(0 <= match.ended_at - at < DAY for at in self._met[mine.player_id, theirs.player_id])
        as_erased = mine.met_as_erased.count(theirs.player_id) + theirs.met_as_erased.count(mine.player_id)
        return 0.5 ** (met + as_erased) * (SINGLE_HAND if match.is_single_hand else 1)


def careers_after(match: Result, before: Sequence[Career], repeats: Repeats) -> list[Career]:
    """Each seat is rated against each opponent, and the changes are averaged. Level totals move nothing."""
    places = range(len(before))
    skills = [fmean(before[it].skill for it in match.rules.side_of(place, len(before))) for place in places]

    def surprise(place: int, other: int) -> float:
        ahead = lead(match.seats[place].total, match.seats[other].total)
        expected = 1 / (1 + 10 ** ((skills[other] - skills[place]) / 400))
        return repeats.weight(match, place, other) * ((ahead > 0) - expected) if ahead else 0

    careers = []
    for place, was, finish in zip(places, before, match.seats, strict=True):
        skill = was.skill + MOST_AT_STAKE * fmean(surprise(place, it) for it in match.opponents(place))
        careers.append(
            Career(
                was.played + 1,
                skill,
                round(skill) - was.rating,
                was.streak + 1 if finish.won else 0,
                (was.form + "LW"[finish.won])[-FORM_SHOWN:],
                season_after(match, place, was.season),
            )
        )
    return careers
