"""Thirty days of seven friends, counting their pings: `python -m tests.bench.month`.

They live in three zones and set only that. Each glances at the channel three times a day, at random between
8:00 and 23:00, and comes in if a ping stands for them or they have not for a day. They then do all that
`/games` marks, and open a table if they are at fewer than three. All are in one league, and one is absent for
four days. It uses only commands and taps, so it runs on an older checkout too.
"""

import asyncio
import json
import re
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Annotated
from zoneinfo import ZoneInfo

import typer
from rich.console import Console
from rich.progress import track

from tests.room import DAY, HOUR, MINUTE, opened, seeded_secrets
from tests.speed import quick_simcord, quick_sqlite

FRIENDS = {
    **dict.fromkeys(("Ann", "Bo", "Cy"), "Europe/London"),
    **dict.fromkeys(("Di", "Eve"), "Europe/Moscow"),
    **dict.fromkeys(("Fay", "Gus"), "America/New_York"),
}
ABSENT, ABSENT_DAYS = "Gus", range(10, 14)
LOOKS_A_DAY, TABLES_EACH = 3, 3
SECONDS_A_TAP = 4
GRACE = 5 * MINUTE
WAITING = """
    SELECT user_id, table_id, coalesce(waiting_since, 0) FROM seats JOIN players ON id = player_id
    WHERE open AND (waiting_since OR presence IN ('asked', 'absent') AND NOT unpinged)
    UNION ALL SELECT user_id, -league_id, 0 FROM league_entrants JOIN players ON id = player_id
    WHERE held_until
"""


class Month:
    def __init__(self, room, seed):
        self.room, self.rng = room, Random(seed)
        self.friends = [*room.people, *map(room.person, list(FRIENDS)[4:])]
        self.pings = {friend.id: [] for friend in self.friends}
        self.messages = self.most_standing = self._read = 0
        self.untold = set()
        self._since, self._seen = {}, Counter()

    @property
    def now(self):
        return self.room.env.now().timestamp()

    async def begin(self):
        for friend in self.friends:
            await friend.slash("preferences", timezone=FRIENDS[friend.name])
        league = await self.friends[0].slash("league")
        for friend in self.friends:
            await friend.tap(league, "Join")
        await self.friends[0].tap(league, "Start")

    def looks(self, days):
        start = self.room.env.now()
        for friend in self.friends:
            midnight = start.astimezone(ZoneInfo(FRIENDS[friend.name])).replace(hour=0, minute=0, second=0)
            for day in range(days + 1):
                for _ in range(0 if friend.name == ABSENT and day in ABSENT_DAYS else LOOKS_A_DAY):
                    moment = (midnight + timedelta(day, self.rng.randrange(8 * HOUR, 23 * HOUR))).timestamp()
                    if 0 < moment - start.timestamp() < days * DAY:
                        yield moment, friend.name

    async def wait_until(self, moment):
        while (left := moment - self.now) > 0:
            await self.room.wait(min(left, HOUR / 2))
            self._count()

    def comes_in(self, friend):
        pinged = any(f"<@{friend.id}>" in ping.text for ping in self.room.pings())
        return pinged or self.now >= self._seen[friend.id] + DAY

    async def visit(self, friend):
        done, games = set(), await friend.slash("games")
        while todo := [it for it in self._marked(games) if it not in done]:
            done.add(todo[0])
            await self._see_to(friend, await friend.tap(games, todo[0]))
            games = await friend.slash("games")
        if self._tables_of(friend) < TABLES_EACH:
            others = [it for it in self.friends if it is not friend and self._tables_of(it) < TABLES_EACH + 1]
            guests = self.rng.sample(others, min(self.rng.choice([1, 1, 1, 2, 3]), len(others)))
            if guests:
                await friend.slash(
                    "eights", **dict(zip(("invite", "invite2", "invite3"), guests, strict=False))
                )
        self._seen[friend.id] = self.now
        self._count()

    def _marked(self, games):
        """The blue buttons, and those of seats that the stand-in keeps."""
        return [
            part["accessory"]["custom_id"]
            for part in games.parts
            if part["type"] == 9
            and (part["accessory"]["style"] == 1 or "stand-in" in str(part["components"]))
        ]

    async def _see_to(self, friend, shown):
        for label in ("Join", "I'm back"):
            if label in shown.labels:
                shown = await friend.tap(shown, label)
        while moves := shown.moves:
            await self.room.wait(SECONDS_A_TAP)
            shown = await friend.tap(
                shown, next((it for move, it in moves.items() if move != "draw"), moves.get("draw"))
            )

    def _tables_of(self, friend):
        return self.room.rows(
            "SELECT count(*) FROM seats JOIN players ON players.id = player_id"
            " JOIN tables ON tables.id = table_id WHERE open AND user_id = ? AND source != 'league'",
            friend.id,
        )[0][0]

    def _count(self):
        requests = self.room.env.http_requests
        for request in requests[self._read :]:
            answer = request.path.endswith("/callback") and request.json["type"] == 4
            if request.method == "POST" and (request.path.endswith("/messages") or answer):
                body = request.json.get("data", request.json)
                self.messages += not body.get("flags", 0) & 64
                for user in (body.get("allowed_mentions") or {}).get("users", ()):
                    self.pings[int(user)].append(self.now)
        self._read = len(requests)
        standing = Counter(int(it) for ping in self.room.pings() for it in re.findall(r"<@(\d+)>", ping.text))
        self.most_standing = max([self.most_standing, *standing.values()])
        self._since = {key: self._since.get(key, self.now) for key in self.room.rows(WAITING)}
        for key, since in self._since.items():
            user_id = key[0]
            told = standing[user_id] or any(at >= since for at in self.pings[user_id][-1:])
            if not (told or self.now < max(since, self._seen[user_id]) + GRACE or self._is_quiet(user_id)):
                self.untold.add(key)

    def _is_quiet(self, user_id):
        ((zone, quiet),) = self.room.rows("SELECT zone, quiet FROM preferences WHERE user_id = ?", user_id)
        return quiet and not 8 <= datetime.fromtimestamp(self.now, ZoneInfo(zone)).hour < 22

    def figures(self, days):
        ran_out = self.room.rows(
            "SELECT user_id, at FROM events JOIN players ON players.id = about"
            " WHERE what IN ('timed-out', 'stand-in-seated')"
        )
        unwarned = sum(not any(at - DAY < it <= at for it in self.pings[user_id]) for user_id, at in ran_out)
        lengths = self.room.rows(
            "SELECT ended_at - at FROM matches JOIN events ON table_id = match_id WHERE what = 'started'"
        )
        return {
            "pings_a_day": round(mean(map(len, self.pings.values())) / days, 2),
            "most_standing": self.most_standing,
            "messages_a_day": round(self.messages / days, 1),
            "untold": len(self.untold) + unwarned,
            "days_a_match": round(mean(length for (length,) in lengths) / DAY, 1) if lengths else None,
            "matches": len(lengths),
            "time_outs": len(ran_out),
        }


async def play(room, days, seed, after_visit=None):
    month = Month(room, seed)
    await month.begin()
    end, by_name = month.now + days * DAY, {friend.name: friend for friend in month.friends}
    for moment, name in track(sorted(month.looks(days)), "Playing", console=Console(stderr=True)):
        await month.wait_until(moment)
        if month.comes_in(by_name[name]):
            await month.visit(by_name[name])
        if after_visit:
            await after_visit(month)
    await month.wait_until(end)
    return month.figures(days)


async def measure(days, seed):
    with TemporaryDirectory() as folder, quick_simcord(), quick_sqlite(), seeded_secrets(seed):
        async with opened(Path(folder, "month.db")) as room:
            room.rng.seed(seed)
            return await play(room, days, seed)


def main(
    days: Annotated[int, typer.Option(min=1, help="How long they play.")] = 30,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 1,
):
    """Play a simulated month, and print its pings, messages and days a match as JSON."""
    print(json.dumps(asyncio.run(measure(days, seed))))


if __name__ == "__main__":
    typer.run(main)
