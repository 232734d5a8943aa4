"""Whether anything is lost when the bot is killed: `python -m tests.bench.crash --kills N --seed S`.

People play many tables while Discord throttles, fails, resets connections, drops the gateway and archives
threads, and the process is killed with SIGKILL at random moments. They tap again when no answer comes, and
sometimes twice at once. After each kill some walk away, so that no later move can mend their table's message,
and their pings fall due among later kills. Whoever is about to go out waits until just before a kill.

Then come four outages that leave the process alive, each with a bot of its own (`crash_outages`).
"""

import asyncio
import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from bot.model.table.seats import AT_TABLE
from bot.rules import RuleSet
from bot.store.database.schema import migrate
from bot.store.table.rows import rules_text
from tests.bench.crash_account import Account, lost_notices, stale_tables, stray_messages, unbalanced
from tests.bench.crash_outages import OUTAGES, wrongful_timeouts
from tests.loopback.flaws import FLAWS
from tests.loopback.host import hosting, until
from tests.loopback.limits import Weather
from tests.loopback.players import Party

LONGEST_LIFE = 2.5
"""Seconds on the gateway. One kill in ten comes sooner, while the bot is starting."""
FAULTS = 0.05
WALKING_AWAY = 0.05
NEAR = 0.1
"""A kill is near a match's end if it comes within this many seconds of the tap that ends it."""
SHORT_MATCHES = [
    RuleSet.named("eights", target=10, cards=2),
    RuleSet.named("switch", target=10, cards=3),
    RuleSet.named("eights", target=40, at_once=3),
]
"""Each is one server's default. Short matches put more kills near a settlement."""

Flaw = StrEnum("Flaw", {name: name for name in FLAWS})


@dataclass(frozen=True)
class Play:
    """What the crowd plays, and the least that it must have done before a trial ends."""

    tables: int = 12
    duel: dict | None = None
    """The options of `/eights`, if every table is to be the same match for two."""
    drawing_twice: float = 0.5
    """The share of needless draws that are tapped twice at once."""
    moves: int = 100
    double_draws: int = 25
    """Only a draw can be made twice from one button, so a trial without enough of them proves little."""
    settlement: bool = True


FULL_PLAY = Play()


class Crowd:
    """Keeps so many tables in play."""

    def __init__(self, discord, rng, play):
        self._discord = discord
        self._rng = rng
        self._play = play
        self._users = count(1000)
        self._leaving = False
        self.double_draws = 0
        self.may_go_out = asyncio.Event()
        self.last_cards = {}
        """When the button of each hand's last card was first tapped."""
        self._tasks = [asyncio.create_task(self._play_matches()) for _ in range(play.tables)]

    def some_walk_away(self):
        for place, task in enumerate(self._tasks):
            if self._rng.random() < WALKING_AWAY and task.cancel():
                self._tasks[place] = asyncio.create_task(self._play_matches())

    async def leave(self):
        self._leaving = True
        await asyncio.gather(*self._tasks)

    def disperse(self):
        for task in self._tasks:
            task.cancel()

    def _any_table(self):
        rng = self._rng
        guild_id = rng.randint(1, len(SHORT_MATCHES))
        channel = self._discord.new_channel(guild_id, thread=rng.random() < 0.3)
        users = [next(self._users) for _ in range(rng.choice([2, 2, 2, 3, 4]))]
        options = {"pace": rng.choice(["live", "daily"]), "stake": rng.randint(1, 5)}
        options |= rng.choice([{}] * 6 + [{"rules": "party"}, {"rules": "french"}])
        if rng.random() < 0.15:
            users, options["computer"] = users[1:], rng.choice(["normal", "expert"])
        return channel, users, options

    def _duel(self):
        return self._discord.new_channel(1), [next(self._users), next(self._users)], self._play.duel

    async def _play_matches(self):
        while not self._leaving:
            channel, users, options = self._duel() if self._play.duel else self._any_table()
            party = Party(self._discord, channel, users, patience=2)
            await party.open(**options)
            while not (party.over or self._leaving):
                await self._take_turn(party)

    async def _take_turn(self, party):
        with suppress(TimeoutError):
            await until(lambda: party.on_turn or party.over, 0.3)
        if not (user := party.on_turn):
            return await party.look(*party.users)
        while (hand := party.hands[user]).moves:
            drawing = "draw" in hand.moves and self._rng.random() < 0.15
            button = hand.moves["draw" if drawing else party.choice(user)]
            taps = 2 if self._rng.random() < (self._play.drawing_twice if drawing else 0.05) else 1
            self.double_draws += drawing and taps == 2
            if _goes_out(hand, button):
                await self.may_go_out.wait()
                self.last_cards.setdefault(button, time.monotonic())
            while not any(await asyncio.gather(*(party.tap(user, hand, button) for _ in range(taps)))):
                taps = 1


def _goes_out(hand, button):
    one_card = re.search(r"'# <:\w+:\d+>(<:is_\w+:\d+>)?('|\\n)", str(hand.components))
    return one_card and ":draw" not in button and ":pass" not in button


def _kills_near_an_end(host, crowd, kills):
    """How many came just after the tap that is now the last move of a finished match."""
    last_moves = host.rows(
        "SELECT 'move:' || table_id || ':' || number || ':' || (length(movers) - 1) || ':' FROM hands"
        " WHERE (table_id, number) IN"
        " (SELECT table_id, max(number) FROM hands JOIN matches ON match_id = table_id GROUP BY 1)"
    )
    endings = tuple(prefix for (prefix,) in last_moves)
    taps = [moment for button, moment in crowd.last_cards.items() if button.startswith(endings)]
    return sum(any(0 <= kill - tap <= NEAR for tap in taps) for kill in kills)


def _furnish(host):
    migrate(host.database)
    for guild_id, rules in enumerate(SHORT_MATCHES, 1):
        host.discord.new_channel(guild_id)
        host.rows("INSERT INTO servers (guild_id, rules) VALUES (?, ?)", guild_id, f"preset-{guild_id}")
        host.rows(
            "INSERT INTO presets VALUES (?, ?, 'Short', ?, 0, NULL)", guild_id, guild_id, rules_text(rules)
        )


async def _live_and_die(host, crowd, rng, flaw):
    """Returns the moment of the kill."""
    discord = host.discord
    if rng.random() < 0.1:
        host.starts.unlink(missing_ok=True)
        await host.launch("run", flaw=flaw)
        await asyncio.sleep(rng.uniform(0.5, 1.5))
    else:
        await host.start(flaw=flaw)
        discord.weather.faults = FAULTS
        life = rng.uniform(0, LONGEST_LIFE)
        await asyncio.sleep(before := rng.uniform(0, life))
        if rng.random() < 0.3:
            discord.gateway.drop()
        for channel in discord.channels.values():
            channel.archived |= channel.thread and rng.random() < 0.1
        await asyncio.sleep(life - before)
        if discord.gateway.connected.is_set():
            crowd.may_go_out.set()
            crowd.may_go_out.clear()
            await asyncio.sleep(rng.uniform(0, NEAR) * rng.random())
    assert host.bot.running, host.bot.log
    killed_at = time.monotonic()
    await host.kill()
    # A failed login ends the process, which is its supervisor's business.
    discord.weather.faults = 0
    return killed_at


async def _still_stale(host, seconds):
    """The tables that are not once up to date within that time."""
    stale, end = await stale_tables(host), time.monotonic() + seconds
    while stale and time.monotonic() < end:
        await asyncio.sleep(0.3)
        stale = await stale_tables(host, stale)
    return stale


async def _still_untold(host, seconds):
    """Those who go untold for that long. A turn can pass meanwhile, by a forced move or a stand-in's."""
    since = {}
    while lost := lost_notices(host):
        now = time.monotonic()
        since = {each: since.get(each, now) for each in lost}
        if untold := {each for each in lost if now - since[each] >= seconds}:
            return untold
        await asyncio.sleep(0.3)
    return set()


async def _go_away(host):
    """Everyone has been gone long enough to be pinged. A new connection has the bot look at their pings."""
    host.rows("UPDATE seats SET seen_at = seen_at - ? WHERE open AND seen_at", AT_TABLE)
    host.rows("UPDATE seats SET waiting_since = waiting_since - ? WHERE open", AT_TABLE)
    host.rows(
        "UPDATE pings SET seen_at = seen_at - ?1, posted_at = posted_at - ?1, version = version + 1,"
        " due_at = iif(due_at <= unixepoch() + ?1, unixepoch(), due_at)",
        AT_TABLE,
    )
    host.discord.gateway.drop()
    await host.discord.gateway.connected.wait()


async def trial(host, kills, seed, play=FULL_PLAY, flaw=None, time_to_catch_up=120):
    rng, discord = Random(seed), host.discord
    discord.weather = Weather(latency=0.005, jitter=0.04, rng=Random(seed))
    _furnish(host)
    account, crowd, killed_at = Account(host), Crowd(discord, Random(seed), play), []
    try:
        for _ in track(range(kills), "Killing", console=Console(stderr=True)):
            killed_at.append(await _live_and_die(host, crowd, rng, flaw))
            account.check_remains()
            crowd.some_walk_away()
        await host.start(flaw=flaw)
        crowd.may_go_out.set()
        await until(lambda: account.moves >= play.moves, 120)
        await until(lambda: crowd.double_draws >= play.double_draws, 120)
        if play.settlement:
            await until(lambda: host.value("SELECT 1 FROM ledger"), 120, every=0.2)
        await asyncio.wait_for(crowd.leave(), 120)
    finally:
        crowd.disperse()
    stale = await _still_stale(host, time_to_catch_up)
    await _go_away(host)
    untold = await _still_untold(host, time_to_catch_up)
    await host.bot.stop()
    lost, doubled = account.lost_and_doubled()
    return {
        "kills": kills,
        "kills_near_an_end": _kills_near_an_end(host, crowd, killed_at),
        "moves": account.moves,
        "lost": lost,
        "doubled": doubled,
        "stale_tables": len(stale),
        "unbalanced": await unbalanced(host),
        "lost_notices": len(untold),
    }


async def _wronged_in_each_outage(folder, seconds, flaw):
    async def wronged(outage):
        async with hosting(folder / outage) as host:
            return await wrongful_timeouts(host, outage, seconds, flaw=flaw)

    return dict(zip(OUTAGES, await asyncio.gather(*map(wronged, OUTAGES)), strict=True))


def _summary(host):
    failed = sum(call.status >= 500 for call in host.discord.calls)
    throttled = sum(call.status == 429 for call in host.discord.calls)
    strays = stray_messages(host)
    lobbies = sum(bool(message.id_of("join")) for message in strays)
    return (
        f"{host.value('SELECT count(*) FROM tables')} tables, "
        f"{host.value('SELECT count(*) FROM matches')} finished; {len(host.discord.calls)} requests, "
        f"{throttled} throttled, {failed} failed or reset; {host.discord.gateway.resumes} gateway resumes; "
        f"{len(strays)} stray messages, {lobbies} of them lobbies"
    )


def main(
    kills: Annotated[int, typer.Option(min=0, help="How many times to kill the bot.")] = 250,
    seed: Annotated[int, typer.Option(help="Fixes the plan of kills, but not the deals or the timing.")] = 1,
    outage: Annotated[int, typer.Option(min=20, max=100, help="Seconds that each outage lasts.")] = 65,
    flaw: Annotated[Flaw | None, typer.Option(help="Break the bot so that this count should rise.")] = None,
    log: Annotated[Path | None, typer.Option(help="Keep the bot's log in this file.")] = None,
):
    """Kill the bot again and again in mid-play, and print as JSON what that cost."""

    async def run(folder):
        async with hosting(folder) as host:
            try:
                counts = await trial(host, kills, seed, flaw=flaw)
            finally:
                if log:
                    log.write_text("".join(process.log for process in host.processes))
            print(_summary(host))
        wronged = await _wronged_in_each_outage(folder, outage, flaw)
        print("Turns wrongly taken:", ", ".join(f"{name} {turns}" for name, turns in wronged.items()))
        return counts | {"wrongful_timeouts": sum(wronged.values())}

    with TemporaryDirectory(prefix="eights-crash-") as folder:
        counts = asyncio.run(run(Path(folder)))
    print(json.dumps(counts))
    if any(counts[name] for name in FLAWS):
        raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
