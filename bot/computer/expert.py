"""The expert level: deal the unseen cards many times, play each move out, and keep what does best."""

from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean

from bot.computer.choice import Choice, Why
from bot.computer.ending import WORST, Solver, TooDeep
from bot.computer.masks import play_of
from bot.computer.normal import normal_move
from bot.computer.playout import play_out
from bot.computer.reading import Reading
from bot.computer.stakes import Stakes
from bot.computer.thumb import rule_of_thumb
from bot.rules.cards import Move
from bot.rules.ruleset import MAX_RESHUFFLES
from bot.rules.view import View

STEPS = 30_000
NODES = 30_000
ROUND = 24
DROP = 1.5
TRUST = 1.0


@dataclass
class Trial:
    move: Move
    play: int
    worth: list[float] = field(default_factory=list)
    points: list[float] = field(default_factory=list)


def forced_choice(view: View) -> Choice | None:
    """The choice when there is nothing to think about."""
    if len(view.legal) == 1:
        return Choice(view.legal[0], Why.ONLY_MOVE)
    side = view.rules.side_of(view.seat or 0, len(view.counts))
    if sum(view.counts[seat] for seat in side) == 1:
        return Choice(next(move for move in view.legal if move.card), Why.GOES_OUT)
    return None


def expert_choice(view: View, seed: int) -> Choice:
    if forced := forced_choice(view):
        return forced
    reading = Reading(view)
    game, rng = reading.game, Random(seed)
    stakes = Stakes(game, view)
    moves = dict.fromkeys([normal_move(view), *view.legal])
    trials = [Trial(move, play_of(move, reading.hand)) for move in moves]
    if game.seats == 2 and not view.stock and not (game.reshuffles and view.reshuffles < MAX_RESHUFFLES):
        solver, position = Solver(game, stakes, reading.seat, NODES), reading.deal(rng)
        try:
            best, value = trials[0], WORST
            for trial in trials:
                found = solver.value(play_out(game, position, trial.play, None)[0], value)
                if found > value:
                    best, value = trial, found
            return Choice(best.move, Why.SOLVED, round(value[1]))
        except TooDeep:
            pass
    players = [rule_of_thumb] * game.seats
    usual, live, steps = trials[0], trials, 0
    while steps < STEPS and len(live) > 1:
        position = reading.deal(rng)
        for trial in live:
            end, made = play_out(game, position, trial.play, players)
            worth, points = stakes.of(end.held)
            trial.worth.append(worth)
            trial.points.append(points)
            steps += made + 5
        if len(live[0].worth) % ROUND == 0:
            leader = max(live, key=lambda trial: sum(trial.worth))
            live = [trial for trial in live if trial is leader or _lead(leader, trial) < DROP]
    best = max(live, key=lambda trial: sum(trial.worth))
    if usual in live and _lead(best, usual) < TRUST:
        best = usual
    second = max((t for t in trials if t is not best), key=lambda t: (len(t.worth), sum(t.worth)))
    count, play_outs = len(second.worth), sum(len(trial.worth) for trial in trials)
    points = round(fmean(best.points[:count]) - fmean(second.points))
    if _lead(best, second) >= TRUST and points >= 1:
        return Choice(best.move, Why.POINTS, points, second.move, play_outs)
    return Choice(best.move, Why.CLOSE, play_outs, second.move, play_outs)


def _lead(one: Trial, other: Trial) -> float:
    gaps = [a - b for a, b in zip(one.worth, other.worth, strict=False)]
    mean = fmean(gaps)
    variance = fmean([(gap - mean) ** 2 for gap in gaps])
    return mean / sqrt(variance / len(gaps) + 1e-12)
