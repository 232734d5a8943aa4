"""The expert level: deal the unseen cards many times, play each move out, and keep what does best."""

from contextlib import suppress
from dataclasses import dataclass, field
from math import sqrt
from operator import mul, sub
from random import Random
from statistics import fmean

from bot.computer.choice import Choice, Why
from bot.computer.ending import Solver, TooDeep
from bot.computer.heuristic import rule_of_thumb
from bot.computer.masks import move_of, play_of
from bot.computer.normal import usual_move
from bot.computer.playout import play_out
from bot.computer.reading import Reading
from bot.computer.stakes import POINT, Stakes
from bot.rules.cards import Move
from bot.rules.ruleset import MAX_RESHUFFLES
from bot.rules.view import View

STEPS = 30_000
"""The most work that a choice may take, in moves of a two-player play-out."""
GLANCE = 1_500
"""The work spent early in a hand, when a move matters too little for play-outs to measure it."""
NODES = 30_000
"""The most positions that the solver may visit."""
ROUND = 20
"""Deals between one weeding of the moves and the next."""


@dataclass
class Trial:
    """A move, and how it did in each deal. Every move is tried on the same deals."""

    move: Move
    play: int
    worth: list[float] = field(default_factory=list)
    points: list[float] = field(default_factory=list)

    def lead(self, other: "Trial") -> tuple[float, float]:
        """The mean gain on another move, over the deals that both were tried on, and its standard error."""
        gains = list(map(sub, self.worth, other.worth))
        mean = fmean(gains)
        variance = max(sum(map(mul, gains, gains)) / len(gains) - mean * mean, 0)
        return mean, sqrt(variance / len(gains))

    def trails(self, other: "Trial", errors: float) -> bool:
        mean, error = self.lead(other)
        return self is not other and mean + errors * error <= 0


def forced_choice(view: View) -> Choice | None:
    """The choice when there is nothing to think about."""
    if len(view.legal) == 1:
        return Choice(view.legal[0], Why.ONLY_MOVE)
    side = view.rules.side_of(view.seat or 0, len(view.counts))
    if sum(view.counts[seat] for seat in side) == 1:
        return Choice(next(move for move in view.legal if move.card), Why.GOES_OUT)
    return None


def expert_choice(view: View, seed: int, thorough: bool = False) -> Choice:
    """A `thorough` search spends all its work early in a hand too, so that a hint has figures to give."""
    if forced := forced_choice(view):
        return forced
    reading, rng = Reading(view), Random(seed)
    game = reading.game
    stakes = Stakes(game, view)
    moves = dict.fromkeys([usual_move(view, reading), *view.legal])
    trials = [Trial(move, play_of(move, reading.hand)) for move in moves]
    steps = GLANCE if _early(view) and not thorough else STEPS
    if game.seats == 2 and not view.stock and not (game.reshuffles and view.reshuffles < MAX_RESHUFFLES):
        with suppress(TooDeep):
            solver = Solver(game, stakes, reading.seat, NODES)
            play, points = solver.best(reading.deal(rng), [trial.play for trial in trials])
            return Choice(move_of(play, view.legal), Why.SOLVED, points)
        steps = GLANCE
    left = _search(reading, stakes, trials, steps, rng)
    return _explained(_best(left, trials[0], stakes.point), trials)


def _early(view: View) -> bool:
    return view.stock > 16 and len(view.cards) > 3 and all(count > 2 for count in view.counts)


def _search(reading: Reading, stakes: Stakes, trials: list[Trial], steps: int, rng: Random) -> list[Trial]:
    """Try the moves until the work is spent or one is left, and return those still in the running."""
    game, usual, left = reading.game, trials[0], trials
    players = [rule_of_thumb] * game.seats
    cost = 1 + (game.seats > 2) + game.reshuffles / 2 + (game.packs - 1) / 2
    spent = deals = 0
    while spent * cost < steps and len(left) > 1:
        position = reading.deal(rng)
        spent += 5 * game.packs + game.seats
        for trial in left:
            end, moves = play_out(game, position, trial.play, players)
            worth, points = stakes.of(end.held)
            trial.worth.append(worth)
            trial.points.append(points)
            spent += moves + 2 * game.seats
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


def _explained(best: Trial, trials: list[Trial]) -> Choice:
    others = [trial for trial in trials if trial is not best]
    second = max(others, key=lambda trial: (len(trial.worth), sum(trial.worth)))
    play_outs = sum(len(trial.worth) for trial in trials)
    gain, error = best.lead(second)
    points = fmean(map(sub, best.points, second.points))
    chances = round(100 * (gain - POINT * points))
    if gain > error and len(second.worth) >= ROUND // 2:
        if round(points) >= 1:
            return Choice(best.move, Why.POINTS, round(points), second.move, play_outs)
        if chances >= 1:
            return Choice(best.move, Why.CHANCES, chances, second.move, play_outs)
    return Choice(best.move, Why.CLOSE, play_outs, second.move, play_outs)
