"""Nobody is waited for untold. It goes by the seats and by what stands in Discord, not by the notices."""

from datetime import datetime

from bot.model.quiet import tzinfo_of

GRACE = 2 * 60
"""Someone who has just tapped, or has just been pinged, is left alone for this long."""

WAITED_FOR = """
    SELECT tables.id, user_id, players.name, max(seen_at, coalesce(waiting_since, 0)), zone,
        quiet, quiet_from, quiet_until, messages.channel_id, message_id
    FROM seats JOIN tables ON tables.id = seats.table_id JOIN players ON players.id = seats.player_id
    LEFT JOIN preferences USING (user_id)
    LEFT JOIN messages ON messages.table_id = tables.id AND messages.player_id = players.id
    WHERE open AND (seats.deadline OR presence = 'asked') AND pings IS NOT 'none' AND NOT unreachable
"""


def untold(room, stored, now):
    for table_id, user_id, name, since, zone, quiet, *hours, channel_id, message_id in stored.rows(
        WAITED_FOR
    ):
        if now < since + GRACE or (quiet and _asleep(zone, *hours, now)):
            continue
        ping = room.env.backend.messages.get(channel_id, {}).get(message_id)
        if not ping or f"<@{user_id}>" not in ping.content:
            yield table_id, f"it waits for {name}, who has no ping"


def _asleep(zone, start, end, now):
    return (datetime.fromtimestamp(now, tzinfo_of(zone)).hour - start) % 24 < (end - start) % 24
