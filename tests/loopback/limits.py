"""Discord's rate limits, and the trouble that a network adds to them."""

import time
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random


@dataclass
class Limit:
    """So many requests for each key, in a window that opens with the first of them."""

    most: int
    seconds: float
    _windows: dict = field(default_factory=dict)

    def take(self, key=None):
        """Returns the requests left, below zero if this one is over, and the seconds until there are more."""
        now = time.monotonic()
        ends, used = self._windows.get(key, (0, 0))
        if now >= ends:
            ends, used = now + self.seconds, 0
        self._windows[key] = ends, used + 1
        return self.most - used - 1, round(ends - now + 0.001, 3)


class Fault(Enum):
    THROTTLED = auto()
    SERVER_ERROR = auto()
    RESET = auto()
    SERVER_ERROR_AFTER = auto()
    """The request is carried out, and then reported as failed."""
    RESET_AFTER = auto()


@dataclass
class Weather:
    latency: float = 0
    jitter: float = 0
    faults: float = 0
    """The share of requests that meet a `Fault`."""
    rng: Random = field(default_factory=Random)
    down: bool = False
    """Every request fails, though the gateway is well."""

    def delay(self):
        """For one way of a round trip."""
        return (self.latency + self.jitter * self.rng.random()) / 2

    def fault(self):
        if self.down:
            return Fault.SERVER_ERROR
        return self.rng.choice(list(Fault)) if self.rng.random() < self.faults else None
