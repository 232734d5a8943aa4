"""What one match does to its players' ratings and streaks."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.model.standings import Career, Result

_MODEL = PlackettLuce()
NEWCOMER = Career(played=0, mu=_MODEL.mu, sigma=_MODEL.sigma, streak=0, best_streak=0, best_french=None)


def is_full_french(match: Result) -> bool:
    return match.rules.name == "french" and not match.rules.house


def after(match: Result, before: Sequence[Career]) -> list[Career]:
    """Sides are placed by their totals, and level sides share a place."""
    sides = match.rules.sides(len(match.seats))
    totals = [match.seats[side[0]].total for side in sides]
    teams = [[_MODEL.rating(before[seat].mu, before[seat].sigma) for seat in side] for side in sides]
    rated = _MODEL.rate(teams, ranks=[sorted(totals).index(total) for total in totals])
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
                skills[seat].mu,
                skills[seat].sigma,
                streak,
                max(was.best_streak, streak),
                french,
            )
        )
    return careers
