from enum import StrEnum


class Mover(StrEnum):
    """Who chose a move. A hand keeps one letter for each."""

    PLAYER = "p"
    OBVIOUS = "o"
    PLANNED = "l"
    STAND_IN = "s"
    COMPUTER = "c"
    EARLIER = "e"
    """Someone whose seat has since been taken over."""


PRIVATE_MOVERS = (Mover.OBVIOUS, Mover.PLANNED)
"""To the others these read as the player's own choice, since they would tell of the cards held."""
