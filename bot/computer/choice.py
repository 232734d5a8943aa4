"""The levels of play, and a move with the reason for it."""

from enum import StrEnum
from typing import NamedTuple

from bot.computer.reasons import Explanation
from bot.rules.cards import Move


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"

    @property
    def next_up(self) -> "Level":
        """The expert's is itself."""
        return Level.NORMAL if self is Level.EASY else Level.EXPERT


class Why(StrEnum):
    ONLY_MOVE = "only-move"
    """No other move is legal. `number` is 0."""
    GOES_OUT = "goes-out"
    """The move plays the side's last card, which ends the hand. `number` is 0."""
    SOLVED = "solved"
    """Two players, no stock, every line followed to its end. With best play on both sides the opponent
    is charged `number` points more than this seat: fewer if it is negative, and it may be 0.
    Except in a hint, an opponent who has long played plainly is taken to go on doing so."""
    COMPARED = "compared"
    """The `explanation` says why the move is better than `runner_up`, or that they are level."""
    CHANCES = "chances"
    """In play-outs the move gained no points on `runner_up`, but at this score it left an estimated
    chance of winning the match that is higher by `number` in a hundred. At least 1."""
    RULE_OF_THUMB = "rule-of-thumb"
    """Nothing was searched: the level is easy or normal, or the worker gave no answer. `number` is 0."""


class Choice(NamedTuple):
    move: Move
    why: Why
    number: int = 0
    runner_up: Move | None = None
    """The move that it is compared with: given with COMPARED and CHANCES, and in a hint with SOLVED."""
    explanation: Explanation | None = None
