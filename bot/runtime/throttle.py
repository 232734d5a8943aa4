"""The limits for each user: on their taps, and on the work that those leave for the bot."""

from bot.model.durations import MINUTE
from bot.model.ids import UserId
from bot.model.refusal import Reason, Refusal

TAPS_A_SECOND = 10
WINDOW = 20
"""The rate of taps is averaged over this many seconds, so that no burst of real ones meets it."""
TABLES_A_MINUTE = 200
"""Work is counted in tables to save and redraw. Someone at fifty can change four preferences at once."""
A_LONG_JOB = 50
"""A download, an export or the voiding of a period counts as so many tables."""


class Throttle:
    """Allows each user so much in each window of time."""

    def __init__(self, most: int, window: int, reason: Reason) -> None:
        self._most, self._window, self._reason = most, window, reason
        self._counted_in = 0
        self._used: dict[UserId, int] = {}

    def spend(self, user_id: UserId, now: int, amount: int = 1) -> None:
        """Count an amount, or refuse it if the user's allowance is already used up."""
        if now // self._window != self._counted_in:
            self._counted_in, self._used = now // self._window, {}
        used = self._used.get(user_id, 0)
        if amount and used >= self._most:
            raise Refusal(self._reason, seconds=self._window - now % self._window)
        self._used[user_id] = used + amount

    def forgive(self, user_id: UserId) -> None:
        self._used.pop(user_id, None)


def for_taps() -> Throttle:
    return Throttle(TAPS_A_SECOND * WINDOW, WINDOW, Reason.TOO_FAST)


def for_work() -> Throttle:
    return Throttle(TABLES_A_MINUTE, MINUTE, Reason.TOO_MUCH_WORK)
