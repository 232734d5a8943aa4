"""Nobody is waited for untold. It goes by the seats and by what stands in Discord, not by the notices."""

from datetime import datetime

from bot.model.quiet import tzinfo_of
from tests.monkey.one_score import total_is_true

GRACE = 2 * 60
"""Someone who has just tapped, or has just been pinged, is left alone for this long."""

WAITED_FOR = """
    SELECT tables.id, iif(call_version > published_calls, call_version, 0), user_id, players.name,
        max(seen_at, coalesce(waiting_since, 0)), zone, quiet, quiet_from, quiet_until,
        messages.channel_id, message_id
    FROM seats JOIN tables ON tables.id = seats.table_id JOIN players ON players.id = seats.player_id
    LEFT JOIN preferences USING (user_id)
    LEFT JOIN messages ON messages.table_id = tables.id AND messages.player_id = players.id
    WHERE open AND (waiting_since AND time_left IS NULL OR presence = 'asked')
        AND pings IS NOT 'none' AND NOT unreachable
"""


class Telling:
    def __init__(self, room, stored, lags):
        self._room, self._stored = room, stored
        self._lags = lags

    def check(self, now):
        for table_id, sending, user_id, *_, channel_id, message_id in self._stored.rows(WAITED_FOR):
            ping = self._room.env.backend.messages.get(channel_id, {}).get(message_id)
            faults = total_is_true(self._stored.tables[table_id], user_id, ping.content) if ping else ()
            yield from ((table_id, text) for text in faults if not sending)
        for table_id, name, sending in self._untold(now):
            if not sending or self._lags.too_long(("pings", table_id, sending), now):
                yield table_id, f"it waits for {name}, who has no ping"

    def _untold(self, now):
        for table_id, sending, user_id, name, since, *hours, channel_id, message_id in self._stored.rows(
            WAITED_FOR
        ):
            ping = self._room.env.backend.messages.get(channel_id, {}).get(message_id)
            told = ping and f"<@{user_id}>" in ping.content
            if not (told or now < since + GRACE or _asleep(*hours, now)):
                yield table_id, name, sending


def _asleep(zone, quiet, start, end, now):
    return quiet and (datetime.fromtimestamp(now, tzinfo_of(zone)).hour - start) % 24 < (end - start) % 24
