"""A player's one clock at a table."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Idle:
    """Nothing waits for the player."""


@dataclass(frozen=True, slots=True)
class Running:
    since: int
    deadline: int
    reminded: bool = False
    ping: int | None = None
    """The serial of the ping that should stand for this turn."""

    def held(self, now: int) -> "Held":
        return Held(self.since, max(self.deadline - now, 0), self.reminded)


@dataclass(frozen=True, slots=True)
class Held:
    """A turn waits, but the player is away."""

    since: int
    left: int
    reminded: bool = False

    def running(self, now: int) -> Running:
        return Running(self.since, now + self.left, self.reminded)


Clock = Idle | Running | Held
IDLE = Idle()
