"""Nobody is waited for untold, and a person's ping, list and "All done" agree.

What waits is read from the seats, and what is said from Discord, with no help from the bot's agenda.
"""

import re
from collections import Counter, defaultdict
from datetime import datetime

from bot.locales import LANGUAGES, Words
from bot.model.notices.quiet import tzinfo_of
from tests.monkey.one_score import total_is_true

GRACE = 2 * 60
"""Someone who has just tapped, or has just had a ping, is left alone for this long."""
WAITING = """
    SELECT user_id, players.guild_id, 'table', tables.id, time_left IS NULL AND presence != 'left',
        unreachable
    FROM seats JOIN tables ON tables.id = table_id JOIN players ON players.id = player_id
    WHERE open AND (waiting_since OR presence = 'asked' AND NOT unpinged OR presence = 'absent'
        OR status = 'paused' AND NOT unseated)
    UNION ALL SELECT user_id, players.guild_id, 'competition', league_id, 1, unreachable
    FROM league_entrants JOIN competitions ON competitions.id = league_id
    JOIN players ON players.id = player_id
    WHERE league_entrants.held_until
"""
TO_HEAR = """
    SELECT user_id, guild_id, iif(table_id, 'table', 'competition'), coalesce(table_id, competition_id)
    FROM notices JOIN players ON id = player_id
    UNION ALL SELECT user_id, players.guild_id, 'table', table_id FROM seats
    JOIN players ON players.id = player_id
    JOIN tables ON tables.id = table_id WHERE open AND (away_since OR status = 'lobby' AND host = player_id)
"""
"""All else that could be on an agenda."""
ALL_DONE = [Words(each)("onward-none") for each in LANGUAGES]


class PingWatch:
    def __init__(self, room, stored, lags):
        self._room, self._stored, self._lags = room, stored, lags
        self._since, self._tapped_at = {}, {}

    def check(self, step, now):
        self._tapped_at[step.user_id] = now
        rows, standing = self._stored.rows, list(self._standing())
        waiting = rows(WAITING)
        waits, may_have = defaultdict(set), defaultdict(set)
        for found, source in ((waits, waiting), (may_have, waiting + rows(TO_HEAR))):
            for user_id, guild_id, kind, number, *_ in source:
                found[user_id, guild_id].add((kind, number))
                found[user_id, 0].add((kind, number))
        yield from self._pings_are_true(standing, may_have, now)
        yield from self._nobody_is_untold(standing, waiting, now)
        yield from self._answer_agrees(step, waits, may_have)

    def _standing(self):
        """Each ping with its reader, and its server or 0."""
        backend = self._room.env.backend
        for channel_id, messages in backend.messages.items():
            for message in messages.values():
                if not message.is_ephemeral and (reader := re.match(r"<@(\d+)> ", message.content or "")):
                    yield int(reader[1]), backend.get_channel(channel_id).guild_id or 0, message

    def _pings_are_true(self, standing, may_have, now):
        counts = Counter((user_id, guild_id) for user_id, guild_id, _ in standing)
        for user_id, guild_id, message in standing:
            faults = ["someone has two pings standing"] * (counts[user_id, guild_id] > 1)
            named = re.search(r"(?:Table|Стол) (\d+)", message.content.splitlines()[-1])
            table_id = int(named[1]) if named else None
            if not may_have[user_id, guild_id] or (
                named and ("table", table_id) not in may_have[user_id, guild_id]
            ):
                faults.append(f"a ping stands for what does not wait: {message.content!r}")
            elif named and self._stored.tables[table_id].open:
                faults += total_is_true(
                    self._stored.tables[table_id], user_id, message.content.splitlines()[0]
                )
            if not faults:
                self._lags.caught_up(("ping", message.id))
            elif self._lags.too_long(("ping", message.id), now):
                yield table_id, faults[0]

    def _nobody_is_untold(self, standing, waiting, now):
        pinged = {(user_id, guild_id) for user_id, guild_id, _ in standing}
        chosen = {
            user_id: rest
            for user_id, *rest in self._stored.rows(
                "SELECT user_id, pings, zone, quiet, quiet_from, quiet_until FROM preferences"
            )
        }
        since = {}
        for user_id, guild_id, kind, number, worth_a_ping, unreachable in waiting:
            pings, *hours = chosen.get(user_id, ("channel", "UTC", 0, 0, 0))
            told = pinged & {(user_id, guild_id), (user_id, 0)}
            if worth_a_ping and not (told or unreachable or pings == "none" or _asleep(*hours, now)):
                key = user_id, kind, number
                since[key] = max(self._since.get(key, now), self._tapped_at.get(user_id, 0))
                if now > since[key] + GRACE and self._lags.too_long((*key, since[key]), now):
                    yield (
                        (number if kind == "table" else None),
                        f"{kind} {number} waits for someone with no ping",
                    )
        self._since = since

    def _answer_agrees(self, step, waits, may_have):
        """The list, and "All done" on a hand or by itself."""
        if step.shown is None or not step.shown.private:
            return
        guild_id = self._room.env.backend.get_channel(step.shown.stored.channel_id).guild_id or 0
        must, may = waits[step.user_id, guild_id], may_have[step.user_id, guild_id]
        if any(each in step.shown.text for each in ALL_DONE):
            here = {int(number) for each in step.shown.ids for number in re.findall(r"^options:(\d+)", each)}
            left = {it for it in waits[step.user_id, 0] if it[1] not in here or it[0] != "table"}
            if left and (here or len(left) > 1):
                yield None, f"it says that all is done, and these wait: {left}"
        title = re.match(r"### Your tables(?:: (\d+) waiting for you)?\n", step.shown.text)
        if title and not len(must) <= int(title[1] or 0) <= len(may):
            yield None, f"the list says {title[0]!r}, and these wait: {must}"


def _asleep(zone, quiet, start, end, now):
    return quiet and (datetime.fromtimestamp(now, tzinfo_of(zone)).hour - start) % 24 < (end - start) % 24
