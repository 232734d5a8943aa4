"""Nobody is waited for untold. It goes by the seats and by what stands in Discord, not by the notices."""

import re
from collections import Counter
from datetime import datetime

from bot.locales import LANGUAGES, Words
from bot.model.notices.quiet import tzinfo_of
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
    WHERE open AND (waiting_since AND time_left IS NULL OR presence = 'asked' AND NOT unpinged)
        AND pings IS NOT 'none' AND NOT unreachable
"""

AWAITED_BY_A_LEAGUE = """
    SELECT league_id, user_id, name, zone, quiet, quiet_from, quiet_until
    FROM (
        SELECT league_id, player_id FROM league_entrants WHERE held_until
        UNION ALL SELECT id, organiser FROM leagues
        WHERE stage = 'sign-up' AND anyone_starts_at AND NOT anyone_starts
    ) JOIN competitions ON competitions.id = league_id JOIN players ON players.id = player_id
    LEFT JOIN preferences USING (user_id) WHERE open AND pings IS NOT 'none' AND NOT unreachable
"""
FIRST_TURNS = """
    SELECT source_id, tables.id, user_id FROM tables JOIN seats ON table_id = tables.id
    JOIN players ON players.id = player_id
    WHERE source = 'league' AND open AND waiting_since AND NOT timeouts
"""
WARNINGS = [
    Words(each)(f"league-ping-{why}") for each in LANGUAGES for why in ("ready", "missing", "no-room")
]
STARTS = [re.split("[,.]", Words(each)("league-ping-under-way"))[0] for each in LANGUAGES]
RUSH = 5 * 60
"""A league's organiser is told that enough have joined only when the rush to join is over."""


class PingWatch:
    def __init__(self, room, stored, lags):
        self._room, self._stored = room, stored
        self._lags = lags
        self._read = 0
        self._called = Counter()
        """How many pushed messages have spoken of a league to each user."""
        self._called_to_start = set()
        self._started, self._first_turns = set(), set()
        """The leagues that have started, and the turns that have waited since, which the league tells."""
        self._awaited = {}
        """For each league and user that it waits for: since when, and their count of calls before that."""
        self._called_before = Counter()

    def check(self, now):
        self._read_pushes()
        yield from ((None, text) for text in self._untold_by_a_league(now))
        for table_id, sending, user_id, *_, channel_id, message_id in self._stored.rows(WAITED_FOR):
            ping = self._room.env.backend.messages.get(channel_id, {}).get(message_id)
            faults = total_is_true(self._stored.tables[table_id], user_id, ping.content) if ping else ()
            yield from ((table_id, text) for text in faults if not sending)
        for table_id, name, sending in self._untold(now):
            if not sending or self._lags.too_long(("pings", table_id, sending), now):
                yield table_id, f"it waits for {name}, who has no ping"

    def _read_pushes(self):
        requests, self._called_before = self._room.env.http_requests, self._called.copy()
        for request in requests[self._read :]:
            pushed = request.method == "POST" and request.path.endswith("/messages")
            for line in ((request.json or {}).get("content") or "").splitlines() if pushed else ():
                users = set(map(int, re.findall(r"<@(\d+)>", line)))
                users &= set(map(int, request.json["allowed_mentions"].get("users", ())))
                self._called.update(user for user in users if any(each in line for each in WARNINGS))
                self._called_to_start.update(user for user in users if any(each in line for each in STARTS))
        self._read = len(requests)

    def _untold_by_a_league(self, now):
        awaited = {}
        for league_id, user_id, name, *hours in self._stored.rows(AWAITED_BY_A_LEAGUE):
            key = league_id, user_id
            since, calls = self._awaited.get(key, (now, self._called_before[user_id]))
            awaited[key] = (now if _asleep(*hours, now) else since), calls
            if self._called[user_id] == calls and now > awaited[key][0] + RUSH + GRACE:
                yield f"league {league_id} waits for {name}, who has had no ping"
        self._awaited = awaited

    def _untold(self, now):
        waiting = set(self._stored.rows(FIRST_TURNS))
        self._first_turns = {it for it in waiting if it in self._first_turns or it[0] not in self._started}
        self._started |= {league_id for league_id, _, _ in waiting}
        called = {it[1:] for it in self._first_turns if it[2] in self._called_to_start}
        for table_id, sending, user_id, name, since, *hours, channel_id, message_id in self._stored.rows(
            WAITED_FOR
        ):
            ping = self._room.env.backend.messages.get(channel_id, {}).get(message_id)
            told = ping and f"<@{user_id}>" in ping.content
            told = told or (table_id, user_id) in called
            if not (told or now < since + GRACE or _asleep(*hours, now)):
                yield table_id, name, sending


def _asleep(zone, quiet, start, end, now):
    return quiet and (datetime.fromtimestamp(now, tzinfo_of(zone)).hour - start) % 24 < (end - start) % 24
