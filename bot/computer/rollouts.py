"""Moves tried on the same imagined deals, so that the luck of a deal cancels between them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from operator import mul, sub
from random import Random
from statistics import fmean
from typing import NamedTuple

from bot.computer.beliefs import Reading
from bot.computer.heuristic import dearest_first, rule_of_thumb
from bot.computer.masks import play_of
from bot.computer.match_value import MatchValue
from bot.computer.playout import Player, play_out
from bot.rules.cards import Move
from bot.rules.view import View


class Lead(NamedTuple):
    mean: float
    error: float
    """The standard error of the mean."""


@dataclass
class Trial:
    """A move, and how it did in each deal."""

    move: Move
    play: int
    worth: list[float] = field(default_factory=list)
    points: list[float] = field(default_factory=list)

    def lead(self, other: "Trial") -> Lead:
        """The worth gained on another move, over the deals that both were tried on."""
        return _lead(self.worth, other.worth)

    def points_lead(self, other: "Trial") -> Lead:
        return _lead(self.points, other.points)

    def trails(self, other: "Trial", errors: float) -> bool:
        mean, error = self.lead(other)
        return self is not other and mean + errors * error <= 0


class Search:
    def __init__(
        self,
        view: View,
        seed: int,
        earlier: Sequence[View] = (),
        sharp: bool = False,
        for_points: bool = False,
    ) -> None:
        """A `sharp` search counts on the faults of opponents who seem plain. Advice to a person does not."""
        self.reading = reading = Reading(view, earlier)
        side = view.rules.side_of(reading.seat, reading.game.seats)
        self._marks = [seat for seat in range(reading.game.seats) if sharp and seat not in side]
        self.plainness = min((reading.plainness[seat] for seat in self._marks), default=0)
        """The chance that even the best of the opponents has faults to count on."""
        self.stakes = MatchValue(reading.game, view, self.plainness, for_points)
        self.rng = Random(seed)
        self.spent = 0.0
        """The work done so far, in moves of a two-player play-out."""
        game = self.reading.game
        self._cost = 1 + (game.seats > 2) + game.reshuffles / 2 + (game.packs - 1) / 2

    def trial(self, move: Move) -> Trial:
        return Trial(move, play_of(move, self.reading.hand))

    def try_deal(self, trials: Sequence[Trial]) -> None:
        """Deal the unseen cards afresh, and play each move out."""
        game = self.reading.game
        plain = self.reading.guess_plain(self.rng)
        position = self.reading.deal(self.rng, plain)
        players: list[Player] = [rule_of_thumb] * game.seats
        for seat in self._marks:
            if plain[seat]:
                players[seat] = dearest_first
        steps = 5 * game.packs + game.seats
        for trial in trials:
            end, moves = play_out(game, position, trial.play, players)
            worth, points = self.stakes.of(end.held, end.top)
            trial.worth.append(worth)
            trial.points.append(points)
            steps += moves + 2 * game.seats
        self.spent += steps * self._cost

    def tried(self, moves: Sequence[Move], deals: int, steps: float) -> list[Trial]:
        """The moves on so many fresh deals, or on as many as the work allows."""
        trials, limit = [self.trial(move) for move in moves], self.spent + steps
        while len(trials[0].worth) < deals and self.spent < limit:
            self.try_deal(trials)
        return trials


def _lead(mine: list[float], theirs: list[float]) -> Lead:
    gains = list(map(sub, mine, theirs))
    mean = fmean(gains)
    variance = max(sum(map(mul, gains, gains)) / len(gains) - mean * mean, 0)
    return Lead(mean, sqrt(variance / len(gains)))
