"""The ways the rules say no. Each carries a code, so that a screen can say it in any language."""

from enum import StrEnum


class Unreadable(ValueError):
    """Text that is no card, move, deck or record."""


class Fault(StrEnum):
    HAND_OVER = "the hand is over"
    NOT_HELD = "the player does not hold that card"
    DOES_NOT_FIT = "that card cannot be played now"
    NO_DRAW = "drawing is not allowed now"
    NO_PASS = "passing is not allowed now"
    SUIT_NEEDED = "a wild must name a suit"
    SUIT_ON_PLAIN = "only a wild names a suit"


class IllegalMove(ValueError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class Flaw(StrEnum):
    UNKNOWN = "there is no such rule set or option"
    OUT_OF_RANGE = "an option is out of range"
    TARGET_OR_ROUNDS = "a match ends at a target or after a number of rounds, one of the two"
    NO_SUCH_WILD = "the pack has no cards of the wild rank"
    PLAYERS = "these rules do not seat that many players"
    PACK_TOO_SMALL = "the deal would leave too few cards to turn a starter and make a stock"


class UnworkableRules(ValueError):
    def __init__(self, flaw: Flaw, detail: str) -> None:
        super().__init__(flaw, detail)
        self.flaw = flaw
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.flaw} ({self.detail})"


class RefusedRecord(ValueError):
    """A record that breaks the rules. Both count from 1; move 0 is a hand that should not have been dealt."""

    def __init__(self, hand: int, move: int, reason: str) -> None:
        super().__init__(f"hand {hand}, move {move}: {reason}" if move else f"hand {hand}: {reason}")
        self.hand = hand
        self.move = move
