"""A player's one clock at a table."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Idle:
    """Nothing waits for the player."""


@dataclass(frozen=True, slots=True)
class Running:
    since: int
    deadline: int

    def held(self, now: int) -> "Held":
        return Held(self.since, max(self.deadline - now, 0))


@dataclass(frozen=True, slots=True)
class Held:
    """A turn waits, but the player is away."""

    since: int
    left: int

    def running(self, now: int) -> Running:
        return Running(self.since, now + self.left)


@dataclass(frozen=True, slots=True)
class Untimed:
    """A turn waits for someone who is alone with computers."""

    since: int


Clock = Idle | Running | Held | Untimed
IDLE = Idle()
