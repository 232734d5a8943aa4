"""Whether a move was a clear mistake, judged from the seat's view alone and so without hindsight.

The best of several noisy figures is mostly luck. So a first look only picks a rival to the move played,
and a second look, on fresh deals, measures the gap.
"""

from contextlib import suppress
from dataclasses import dataclass

from bot.computer.ending import NODES, Solver, TooDeep
from bot.computer.reasons import Explanation, explain
from bot.computer.rollouts import Search
from bot.rules.cards import Move
from bot.rules.view import View

CLEAR = 4
"""The fewest points that a mistake costs."""
ERRORS = 2.5
"""The standard errors by which the better move must lead."""
FIRST_DEALS, FIRST_STEPS = 40, 15_000
SECOND_DEALS, SECOND_STEPS = 400, 45_000
FEWEST_DEALS = 30
"""With fewer, the standard error is itself a guess."""


@dataclass(frozen=True, slots=True)
class Finding:
    played: Move
    better: Move
    points: int
    """What the move cost against the average opposing side: exact if `solved`, and otherwise on average."""
    explanation: Explanation
    solved: bool = False


def judge(view: View, played: Move, seed: int) -> Finding | None:
    """The mistake in playing this move from this view, if it clearly was one."""
    if played not in view.legal:
        raise ValueError(f"{played} is not a legal move here")
    if len(view.legal) == 1:
        return None
    search = Search(view, seed)
    moves = list(dict.fromkeys([played, *view.legal]))
    if search.reading.open_ending:
        with suppress(TooDeep):
            return _solved(view, search, moves)
    mine, *others = search.tried(moves, FIRST_DEALS, FIRST_STEPS)
    rival = max(others, key=lambda trial: sum(trial.worth))
    if rival.points_lead(mine).mean < CLEAR / 2:
        return None
    mine, rival = search.tried([played, rival.move], SECOND_DEALS, SECOND_STEPS)
    points, error = rival.points_lead(mine)
    # Points given up for a better chance of the match are no mistake.
    if points < max(CLEAR, ERRORS * error) or rival.lead(mine).mean <= 0 or len(mine.points) < FEWEST_DEALS:
        return None
    return Finding(played, rival.move, round(points), explain(view, rival.move, played))


def _solved(view: View, search: Search, moves: list[Move]) -> Finding | None:
    reading = search.reading
    solver, position = Solver(reading.game, search.stakes, reading.seat, NODES), reading.deal(search.rng)
    plays = [search.trial(move).play for move in moves]
    _, made = solver.best(position, plays[:1])
    best, most = solver.best(position, plays)
    if most - made < CLEAR:
        return None
    played, better = moves[0], moves[plays.index(best)]
    return Finding(played, better, most - made, explain(view, better, played), solved=True)
