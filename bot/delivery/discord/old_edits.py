"""Keeping within Discord's limit on edits of old messages, whose refusals (30046) count toward a ban."""

from collections.abc import Callable

from discord.utils import snowflake_time

from bot.model.durations import HOUR, MINUTE
from bot.model.ids import ChannelId, MessageId
from bot.runtime.transaction import WallClock

OLD = HOUR - MINUTE
MOST, WINDOW = 3, 7
"""Discord takes about three in six seconds in each channel, and the clock counts whole seconds."""


class OldEdits:
    def __init__(self, clock: WallClock) -> None:
        self._clock = clock
        self.on_wait: Callable[[], None] = lambda: None
        self._made: dict[ChannelId, list[int]] = {}
        """When each channel's last few were, with the channel that has rested longest first."""

    async def wait_for_turn(self, channel_id: ChannelId, message_id: MessageId) -> None:
        if self._clock.now() - snowflake_time(message_id).timestamp() < OLD:
            return
        while len(recent := self._recent(channel_id)) >= MOST:
            self.on_wait()
            await self._clock.wait(recent[0] + WINDOW)
        self._made.pop(channel_id, None)
        self._made[channel_id] = [*recent, self._clock.now()]
        while not self._recent(rested := next(iter(self._made))):
            del self._made[rested]

    def _recent(self, channel_id: ChannelId) -> list[int]:
        now = self._clock.now()
        return [moment for moment in self._made.get(channel_id, ()) if now - WINDOW < moment <= now]
