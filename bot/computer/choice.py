"""The levels of play, and a move with the reason for it."""

from enum import StrEnum
from typing import NamedTuple

from bot.rules.cards import Move


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class Why(StrEnum):
    ONLY_MOVE = "only-move"
    """No other move is legal. `number` is 0."""
    GOES_OUT = "goes-out"
    """The move plays the side's last card, which ends the hand. `number` is 0."""
    SOLVED = "solved"
    """Two players, no stock, every line followed to its end. With best play on both sides the opponent
    is charged `number` points more than this seat: fewer if it is negative, and it may be 0."""
    POINTS = "points"
    """In play-outs the move did `number` points a hand better than `runner_up`, on average. At least 1."""
    CHANCES = "chances"
    """In play-outs the move gained no points on `runner_up`, but at this score it left an estimated
    chance of winning the match that is higher by `number` in a hundred. At least 1."""
    CLOSE = "close"
    """The search could not separate the best moves by much, so this is one of several about as good.
    `number` is how many play-outs were made."""
    RULE_OF_THUMB = "rule-of-thumb"
    """Nothing was searched: the level is easy or normal, or the worker gave no answer. `number` is 0."""


class Choice(NamedTuple):
    move: Move
    why: Why
    number: int = 0
    runner_up: Move | None = None
    """The next best move: always given with POINTS, CHANCES and CLOSE."""
    play_outs: int = 0
