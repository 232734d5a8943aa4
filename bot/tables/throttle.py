"""The limits for each user: on taps a second, and on the work that their taps ask for."""

from math import ceil

from bot.model.durations import MINUTE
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


ORDINARY = 200
"""Units of work (`store/database/usage.py`) that any tap may ask for unnoticed."""
SAVED_UP, UNITS_A_SECOND = 12_000, 100
"""Enough to go away from 50 tables and come back at once, and after that a table a second."""
LONGEST_WAIT = MINUTE
_PLAYING = ("move", "hand", "look", "/hand", "return", "erase", "erase-now")
"""Never refused for work."""


class WorkBudget:
    """A user who has overspent must wait to repeat the kinds of tap that were dear, and only those."""

    def __init__(self) -> None:
        self._debts: dict[UserId, tuple[float, frozenset[str]]] = {}
        """When each will have been paid off, and what ran it up."""

    def is_spent(self, user_id: UserId, now: int) -> bool:
        return 0 < self._wait(user_id, now) <= LONGEST_WAIT

    def admit(self, user_id: UserId, kind: str, now: int) -> None:
        if self.is_spent(user_id, now) and kind in self._debts[user_id][1] and kind not in _PLAYING:
            raise Refusal(Reason.TOO_MUCH_WORK, seconds=self._wait(user_id, now))

    def _wait(self, user_id: UserId, now: int) -> int:
        return (
            ceil(self._debts[user_id][0] - now - SAVED_UP / UNITS_A_SECOND) if user_id in self._debts else 0
        )

    def charge(self, user_id: UserId, kind: str, units: int, now: int) -> None:
        if units <= ORDINARY:
            return
        self._debts = {user: debt for user, debt in self._debts.items() if debt[0] > now}
        paid_at, dear = self._debts.get(user_id, (now, frozenset()))
        latest = now + SAVED_UP / UNITS_A_SECOND + LONGEST_WAIT
        self._debts[user_id] = min(paid_at + units / UNITS_A_SECOND, latest), dear | {kind}
