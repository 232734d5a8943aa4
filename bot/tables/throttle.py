"""The limit on taps a second for each user."""

from bot.model.ids import UserId
from bot.model.refusal import Reason, Refusal

TAPS_A_SECOND = 10
WINDOW = 20
"""The rate is averaged over this many seconds, so that no burst of real taps meets it."""


class Throttle:
    def __init__(self) -> None:
        self._window = 0
        self._taps: dict[UserId, int] = {}

    def admit(self, user_id: UserId, now: int) -> None:
        if now // WINDOW != self._window:
            self._window, self._taps = now // WINDOW, {}
        self._taps[user_id] = self._taps.get(user_id, 0) + 1
        if self._taps[user_id] > TAPS_A_SECOND * WINDOW:
            raise Refusal(Reason.TOO_FAST, seconds=WINDOW - now % WINDOW)

    def forgive(self, user_id: UserId) -> None:
        """Stop counting a user's taps against them.

        A move that was made shows a player who is waiting for answers, not flooding.
        """
        self._taps.pop(user_id, None)
