"""Matches already under way, made by the bot's own use cases before it starts."""

import sqlite3
import time
from contextlib import aclosing, asynccontextmanager, closing
from dataclasses import replace
from functools import partial
from itertools import count, islice

from bot.app import LISTENERS
from bot.computer.plain import plain_move
from bot.model.durations import HOUR
from bot.model.ids import Subject
from bot.model.people import Actor, Computer
from bot.model.table.match import matches
from bot.model.table.match.movers import Mover
from bot.model.table.phases import Playing
from bot.model.table.terms import Pace
from bot.rules.cards import shuffled
from bot.runtime.transaction import Backend
from bot.store.database.connection import Database
from bot.store.notices import messages
from bot.store.notices.messages import PostedMessage
from bot.tables import lobby, opening
from tests.loopback.players import Party
from tests.loopback.world import Message


class Seeder:
    """It is its backend's clock too, so that a table can have been left some time ago."""

    def __init__(self, discord, database, rng):
        self._discord = discord
        self._backend = Backend(database, self, lambda packs: shuffled(packs, rng), LISTENERS)
        self._users = count(1000)
        self._ago = 0

    def now(self):
        return int(time.time()) - self._ago

    async def table(self, channel, pace, moves=0, ago=0, computer=None, seats=2, rules="eights", opener=None):
        """A match at most so many moves in, which has waited `ago` seconds for a person."""
        users = [opener or next(self._users), *islice(self._users, seats - 1 - bool(computer))]
        people = [Actor(user, f"Player {user}", channel.guild_id, channel.id) for user in users]
        self._ago = ago
        request = opening.Request("en", rules, pace=pace, computer=computer)
        table_id = (await opening.open_table(self._backend, people[0], request)).view.table.id
        for guest in people[1:]:
            await lobby.join(self._backend, guest, table_id, revision=0)
        await lobby.start(self._backend, people[0], table_id)
        await self._play(table_id, moves)
        self._ago = 0
        async with self._backend.transaction() as tx:
            await tx.save(await tx.load(table_id))
        party = Party(self._discord, channel, [who.user_id for who in people], table_id)
        party.message = await self._publish(table_id, channel)
        return party

    async def _play(self, table_id, moves):
        while True:
            async with self._backend.transaction() as tx:
                match = await tx.load(table_id)
                if not isinstance(match, Playing):
                    return
                number = match.cards.open[0]
                while not (hand := match.cards.hand(number)).outcome:
                    move = plain_move(match.cards.view(number, hand.turn))
                    if isinstance(match.seats[hand.turn], Computer):
                        match = replace(
                            match, cards=match.cards.play(number, move, Mover.COMPUTER, match.next_version)
                        )
                    elif moves > 0 and not _ends_match(match, number, move):
                        match = matches.move(match, hand.turn, number, move, tx.now)
                    else:
                        await tx.save(match)
                        return
                    moves -= 1
                await tx.save(match)

    async def _publish(self, table_id, channel):
        """With its message, and the ping of anyone whom it waits for."""
        header, subject = (await self._backend.read(table_id)).header, Subject("table", table_id)

        def new_message():
            message = Message(self._discord.new_id(), channel)
            channel.messages[message.id] = message
            return message

        message = new_message()
        async with self._backend.database.writing() as sql:
            await messages.remember(sql, PostedMessage(subject, header.posting, channel.id, message.id))
            await messages.message_published(sql, subject, header.version, unreachable=False)
            for player_id, waited_for, deadline in await sql.run(
                "SELECT player_id, waiting_since, deadline FROM seats WHERE table_id = ?", table_id
            ):
                await sql.run(
                    "UPDATE pings SET due_at = ? WHERE player_id = ?",
                    deadline and deadline - 4 * HOUR,
                    player_id,
                )
                if waited_for and header.settings.pace is not Pace.LIVE:
                    await sql.run(
                        "UPDATE pings SET message_id = ?, digest = 0, serial = 1, looked_at = NULL, "
                        " level = 2, pinged_at = ? WHERE player_id = ? AND message_id IS NULL",
                        new_message().id,
                        waited_for,
                        player_id,
                    )
        return message


def _ends_match(match, number, move):
    ends_hand = match.cards.hand(number).play(move).outcome
    return ends_hand and match.cards.play(number, move, Mover.PLAYER, match.next_version).score.finished


@asynccontextmanager
async def seeding(host, rng):
    async with aclosing(Database(host.database)) as database:
        await database.open()
        async with database.looking_up() as sql:
            await sql.run("PRAGMA synchronous = OFF")
        yield Seeder(host.discord, database, rng)


def multiply(host, table_ids, channels, ago=0):
    """Copy tables into the channels, one for each, with players and messages of their own.

    A copy's times are up to ten minutes later than its model's, so that copies do not fall due together.
    Its messages were posted `ago` seconds before now.
    """
    with closing(sqlite3.connect(host.database)) as connection, connection:
        connection.row_factory = sqlite3.Row
        models = [_rows_of(connection, table_id) for table_id in table_ids]
        first = connection.execute("SELECT max(id) + 1 FROM tables").fetchone()[0]
        connection.executemany(
            "INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", {(each.guild_id,) for each in channels}
        )
        for table_id, channel in enumerate(channels, first):
            model = models[table_id % len(models)]
            _copy(connection, model, table_id, channel, partial(host.discord.new_id, ago))
    return range(first, first + len(channels))


_KEYS = {
    "tables": "id",
    "seats": "table_id",
    "hands": "table_id",
    "scores": "match_id",
    "messages": "table_id",
    "notices": "table_id",
    "pings": "player_id",
}
_TIMES = ("due_at", "seen_at", "waiting_since", "deadline", "at", "pinged_at")


def _rows_of(connection, table_id):
    return [
        (name, dict(row))
        for name, key in _KEYS.items()
        for row in connection.execute(f"SELECT * FROM {name} WHERE {_of_table(key)}", (table_id,))
    ]


def _of_table(key):
    return f"{key} IN (SELECT {key} FROM seats WHERE table_id = ?)" if key == "player_id" else f"{key} = ?"


def _copy(connection, model, table_id, channel, new_id):
    players = {
        row["player_id"]: connection.execute(
            "INSERT INTO players (user_id, guild_id, name, nickname)"
            " VALUES (?1, ?2, 'Player ' || ?1, 'Player ' || ?1)",
            (new_id(), channel.guild_id),
        ).lastrowid
        for name, row in model
        if name == "seats" and row["player_id"]
    }
    for name, original in model:
        changes = {_KEYS[name]: table_id, "guild_id": channel.guild_id, "channel_id": channel.id}
        changes |= {key: players[original[key]] for key in ("host", "player_id") if original.get(key)}
        changes |= {key: original[key] + table_id * 7 % 600 for key in _TIMES if original.get(key)}
        if original.get("message_id"):
            changes["message_id"] = message_id = new_id()
            channel.messages[message_id] = Message(message_id, channel)
        values = [changes.get(key, value) for key, value in original.items()]
        connection.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(values))})", values)
