"""The expert level: deal the unseen cards many times, play each move out, and keep what does best.

The search is bounded by work and not by the clock, so a seed gives the same move on any machine. More of it
gains nothing clear early in a hand, nor in the French game, where a seat has about a dozen choices a match.
"""

from collections.abc import Sequence
from contextlib import suppress

from bot.computer.choice import Choice, Why
from bot.computer.ending import NODES, Solver, TooDeep
from bot.computer.match_value import POINT
from bot.computer.normal import usual_move
from bot.computer.reasons import explain
from bot.computer.rollouts import Search, Trial
from bot.rules.view import View

STEPS = 30_000
"""The work that a choice may take, in moves of a two-player play-out."""
GLANCE = 1_500
"""The work spent early in a hand, when a move matters too little for play-outs to measure it."""
SURE = 0.9
"""The chance of a plain opponent above which an ending is solved against plain play."""
ROUND = 20
"""Deals between one weeding of the moves and the next."""


def forced_choice(view: View) -> Choice | None:
    """The choice when there is nothing to think about."""
    if len(view.legal) == 1:
        return Choice(view.legal[0], Why.ONLY_MOVE)
    side = view.rules.side_of(view.seat or 0, len(view.counts))
    if sum(view.counts[seat] for seat in side) == 1:
        return Choice(next(move for move in view.legal if move.card), Why.GOES_OUT)
    return None


def expert_choice(
    view: View, seed: int, thorough: bool = False, earlier: Sequence[View] = (), for_points: bool = False
) -> Choice:
    """Choose the expert's move.

    A `thorough` search is for a hint: it spends all its work early in a hand too, and counts on no fault.

    `earlier` are the seat's views of the hands that have ended, which show how the others play.
    """
    if forced := forced_choice(view):
        return forced
    search = Search(view, seed, earlier, sharp=not thorough, for_points=for_points)
    trials = [search.trial(move) for move in dict.fromkeys([usual_move(view, search.reading), *view.legal])]
    steps = GLANCE if _early(view) and not thorough else _work(view, search)
    if search.reading.open_ending:
        with suppress(TooDeep):
            return _solved(view, search, trials, thorough)
        steps = GLANCE
    left = _narrowed(search, trials, steps)
    return _explained(view, _best(left, trials[0], search.stakes.point), trials)


def _solved(view: View, search: Search, trials: list[Trial], thorough: bool) -> Choice:
    reading = search.reading
    solver = Solver(reading.game, search.stakes, reading.seat, NODES, search.plainness > SURE)
    position = reading.deal(search.rng)
    moves = {trial.play: trial.move for trial in trials}
    play, points = solver.best(position, list(moves))
    move = moves.pop(play)
    if thorough:
        with suppress(TooDeep):
            second, fewer = solver.best(position, list(moves))
            # A move that gives up points to win the match has no reason in the cards.
            if fewer <= points:
                explanation = explain(view, move, moves[second], level=fewer == points)
                return Choice(move, Why.SOLVED, points, moves[second], explanation)
    return Choice(move, Why.SOLVED, points)


def _work(view: View, search: Search) -> int:
    """Moves differ less among several players. A plain player is foreseen well with fewer deals."""
    if len(view.counts) > 2:
        return STEPS * 3 // 2
    return STEPS * 2 // 3 if search.plainness > SURE else STEPS


def _early(view: View) -> bool:
    return view.stock > 16 and len(view.cards) > 3 and all(count > 2 for count in view.counts)


def _narrowed(search: Search, trials: list[Trial], steps: int) -> list[Trial]:
    """Try the moves until the work is spent or one is left, and return those still in the running."""
    usual, left, deals = trials[0], trials, 0
    while search.spent < steps and len(left) > 1:
        search.try_deal(left)
        deals += 1
        if deals % max(ROUND, deals // (5 * ROUND) * ROUND) == 0:
            left = _weeded(left, usual)
    return left


def _weeded(trials: list[Trial], usual: Trial) -> list[Trial]:
    """The usual move is the last to go, and the others must look able to beat it."""
    leader = max(trials, key=lambda trial: sum(trial.worth))
    if trials[0] is not usual or (usual is not leader and usual.trails(leader, 3)):
        return [trial for trial in trials if trial is not usual and not trial.trails(leader, 1.2)]
    return [usual, *(t for t in trials[1:] if not t.trails(leader, 1.2) and not t.trails(usual, 0.7))]


def _best(trials: list[Trial], usual: Trial, point: float) -> Trial:
    """The usual move, unless another leads it by more than luck would explain.

    Moves seldom differ by more than a few points, so a lead with a wide error is most likely luck:
    one measured to within a point needs 0.8 standard errors, and to within four points 2.3.
    """
    if trials[0] is not usual:
        return max(trials, key=lambda trial: sum(trial.worth))

    def credit(trial: Trial) -> float:
        mean, error = trial.lead(usual)
        return mean - error * (0.3 + 0.5 * error / point)

    return max(trials, key=credit) if len(usual.worth) >= ROUND // 2 else usual


def _explained(view: View, best: Trial, trials: list[Trial]) -> Choice:
    """Against the next best move. If that only names another suit to no effect, against the next card."""
    others = [trial for trial in trials if trial is not best]
    others.sort(key=lambda trial: (len(trial.worth), sum(trial.worth)), reverse=True)
    for other in [others[0], *[trial for trial in others if trial.move.card != best.move.card][:1]]:
        gain, error = best.lead(other)
        points = best.points_lead(other).mean
        if gain > error and len(other.worth) >= ROUND // 2:
            if round(points) >= 1:
                return Choice(best.move, Why.COMPARED, 0, other.move, explain(view, best.move, other.move))
            if (chances := round(100 * (gain - POINT * points))) >= 1:
                return Choice(best.move, Why.CHANCES, chances, other.move)
    second = others[0].move
    return Choice(best.move, Why.COMPARED, 0, second, explain(view, best.move, second, level=True))
