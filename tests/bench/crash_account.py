"""The crash benchmark's own account of what players tapped and were shown, checked against the database."""

import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import aclosing, closing
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from discord.utils import snowflake_time
from simcord.components import walk_components

from bot.model.table.views.values import ResultView
from bot.model.table.views.viewing import view
from bot.runtime.transaction import load
from bot.screens.tables import public_screen
from bot.standings import rating_changes
from bot.standings.audit import standings_faults, table_fault
from bot.store.database.connection import Database
from bot.store.standings.audit import file_faults, table_ids
from tests.emojis import as_text
from tests.loopback.world import Message


def _parts(custom_id):
    """A move's button as its hand, the moves made before it, and the move."""
    _, table, hand, count, move = custom_id.split(":", 4)
    return (int(table), int(hand)), int(count), move


class Account:
    def __init__(self, host):
        self._host = host
        self._made = defaultdict(Counter)
        """For each hand, how often each move was shown as made at each place."""
        self._reached = Counter()
        """For each hand, the most moves that any screen has counted."""
        self._missing = defaultdict(set)
        self.moves = 0
        host.discord.on_answer, host.discord.on_show = self._answered, self._shown

    def _shown(self, message):
        for hand, count, _ in map(_parts, message.moves.values()):
            self._reached[hand] = max(self._reached[hand], count)

    def _answered(self, act):
        if not act.custom_id.startswith("move:"):
            return
        hand, count, move = _parts(act.custom_id)
        refused = act.answer is not act.tapped or "⚠️" in act.answer.text
        if not refused and f"{move}:C" not in act.answer.moves:
            self._made[hand][count, move.removesuffix("-until")] += 1
            self.moves += 1

    def check_remains(self):
        """Look at what a kill left, before play can cover it up. The bot recovers the real files itself."""
        with TemporaryDirectory() as folder:
            for file in self._host.database.parent.glob(f"{self._host.database.name}*"):
                copyfile(file, Path(folder, file.name))
            self._note_missing(_stored(Path(folder, self._host.database.name)))

    def _note_missing(self, stored):
        for hand in {*self._made, *self._reached}:
            moves = [move for move, _ in stored.get(hand, ())]
            self._missing[hand] |= {at for at, move in self._made[hand] if moves[at : at + 1] != [move]}
            self._missing[hand] |= set(range(len(moves), self._reached[hand]))

    def lost_and_doubled(self):
        """Lost: shown as made, and then not stored. Doubled: stored as a player's, with no tap for it."""
        stored, tapped = _stored(self._host.database), defaultdict(set)
        self._note_missing(stored)
        for act in self._host.discord.interactions.values():
            if act.custom_id.startswith("move:"):
                hand, count, move = _parts(act.custom_id)
                tapped[hand].add((count, move))
        lost = doubled = 0
        for hand in {*stored, *self._missing}:
            unasked = _unasked(stored.get(hand, ()), tapped[hand])
            # A move shown as made twice at one place was either made twice, or forgotten in between.
            again = {at for (at, _), times in self._made[hand].items() if times > 1}
            lost += len(self._missing[hand] | (set() if unasked else again))
            doubled += unasked
        return lost, doubled


def _stored(path):
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute("SELECT table_id, number, moves, movers FROM hands").fetchall()
    return {(table, hand): list(zip(moves.split(), by, strict=True)) for table, hand, moves, by in rows}


def _unasked(moves, tapped):
    unasked, drawing_on, previous = 0, False, None
    for at, (move, mover) in enumerate(moves):
        drawing_on = move == "draw" and (drawing_on or (at, "draw-until") in tapped)
        forced = (previous, move) == ("draw", "pass")
        unasked += mover == "p" and not ((at, move) in tapped or drawing_on or forced)
        previous = move
    return unasked


def _reading(message):
    """With its alt text, but not a command's id, nor deadlines, which a short outage moves on unshown."""
    alts = [
        part["items"][0]["description"] for part in walk_components(message.components) if "items" in part
    ]
    return re.sub(r"</(\w+):\d+>", r"`/\1`", re.sub(r"<t:\d+", "", as_text(message.text))), alts, message.ids


async def stale_tables(host, among=None):
    """The tables whose message in Discord is missing, or does not read as their stored state would."""
    stale = set()
    async with aclosing(Database(host.database)) as database:
        await database.open()
        async with database.reading() as sql:
            for table_id in await table_ids(sql) if among is None else among:
                table = (await load(sql, table_id)).table
                channel = host.discord.channels[table.header.location.channel_id]
                own = await sql.run("SELECT message_id FROM messages WHERE table_id = ?", table_id)
                shown = view(table, None, 0)
                if isinstance(shown, ResultView):
                    shown = shown._replace(rating_changes=await rating_changes.of_match(sql, table_id))
                screen = public_screen(shown, table.header.location)
                right = Message(0, channel, components=screen.view.to_components())
                standing = [channel.messages.get(message_id) for (message_id,) in own]
                if [each and _reading(each) for each in standing] != [_reading(right)]:
                    stale.add(table_id)
    return stale


def stray_messages(host):
    """Public messages that the bot has no record of, and so will never edit or take down."""
    known = {
        message_id
        for (message_id,) in host.rows("SELECT message_id FROM messages UNION SELECT message_id FROM pings")
    }
    standing = [each for channel in host.discord.channels.values() for each in channel.messages.values()]
    return [message for message in standing if message.id not in known]


async def unbalanced(host):
    """Faults in the books: a ledger at odds with itself or the settlements, or a result with its replay."""
    owed = Counter()
    for match, payer, payee, chips in host.rows(
        "SELECT match_id, payer, payee, units * stake FROM payments JOIN tables ON id = match_id"
    ):
        owed[match, payee, payer] += chips
        owed[match, payer, payee] -= chips
    for match, player, other, chips in host.rows("SELECT match_id, player_id, other_id, chips FROM ledger"):
        owed[match, player, other] -= chips
    faults = list({match for (match, _, _), chips in owed.items() if chips})
    faults += host.rows("SELECT guild_id FROM balances GROUP BY guild_id HAVING sum(chips) != 0")
    async with aclosing(Database(host.database)) as database:
        await database.open()
        async with database.reading() as sql:
            faults += await file_faults(sql)
            faults += filter(None, [await table_fault(sql, each) for each in await table_ids(sql)])
        faults += await standings_faults(database)
    return len(faults)


def lost_notices(host):
    """Whoever is waited for with no ping standing, and whoever was never told that their match is over.

    It goes by the seats and by what Discord pushed, not by the bot's notices. A user sits at one table.
    """
    pushes = defaultdict(list)
    for push in host.discord.pushes:
        if push.text:
            pushes[push.user_id].append(push.message)
    waited_for = host.rows(
        "SELECT table_id, user_id FROM seats JOIN players ON id = player_id WHERE open AND deadline"
    )
    lost = {
        (table_id, user_id)
        for table_id, user_id in waited_for
        if not any(message.id in message.channel.messages for message in pushes[user_id])
    }
    present = _there_at_the_end(host.discord)
    for table_id, user_id, ended_at in host.rows(
        "SELECT match_id, user_id, ended_at FROM results JOIN matches USING (match_id) WHERE user_id"
    ):
        told = any(
            snowflake_time(message.id).timestamp() >= ended_at or "🏆" in message.text
            for message in pushes[user_id]
        )
        if not (told or user_id in present):
            lost.add((table_id, user_id))
    return lost


def _there_at_the_end(discord):
    """Whoever first tapped the last move in each channel, and anyone who has tapped there since."""
    since, seen = defaultdict(set), set()
    for act in discord.interactions.values():
        if act.custom_id.startswith("move:") and act.custom_id not in seen:
            seen.add(act.custom_id)
            since[act.channel].clear()
        since[act.channel].add(act.user_id)
    return set().union(*since.values())
