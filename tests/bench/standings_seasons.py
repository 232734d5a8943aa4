"""A server with years of finished matches: a few hundred played move by move, and copies of those."""

import sqlite3
from contextlib import closing

from bot.model.durations import DAY
from bot.standings import counting
from bot.store.accounts.people import register
from tests.club import GUILD, member, play_by_turns, sit_down

PEOPLE = [member(number) for number in range(60)]
TABLES = (("eights", 2), ("eights", 3), ("eights", 4), ("switch", 2), ("french", 4))
SPAN = 3 * 365 * DAY

_KEYS = {
    "tables": "id",
    "seats": "table_id",
    "hands": "table_id",
    "scores": "match_id",
    "matches": "match_id",
    "finishes": "match_id",
    "payments": "match_id",
    "ledger": "match_id",
}
_PLAYER_COLUMNS = ("host", "player_id", "other_id", "payer", "payee")


async def play_models(backend, rng, count, everyone=PEOPLE):
    """Everyone sits at one of the first twenty tables."""
    backend.clock.time -= SPAN
    seats = iter(everyone)
    for number in range(count):
        rules, size = TABLES[number % len(TABLES)]
        people = [next(seats) for _ in range(size)] if number < 20 else rng.sample(everyone, size)
        await play_by_turns(backend, people, await sit_down(backend, people, rules))


async def crowd(backend, players, guild_id=GUILD):
    async with backend.transaction() as tx:
        for actor in (member(number, guild_id) for number in range(players)):
            await register(tx.sql, actor.user_id, actor.guild_id, actor.name)


async def grow(backend, rng, matches):
    """Copy the matches there are, each among other players, evenly over the years; then count them all."""
    with closing(sqlite3.connect(backend.database.path)) as connection, connection:
        connection.row_factory = sqlite3.Row
        models = [_rows_of(connection, row["id"]) for row in connection.execute("SELECT id FROM tables")]
        players = [row["id"] for row in connection.execute("SELECT id FROM players ORDER BY id")]
        for match_id in range(len(models) + 1, matches + 1):
            at = backend.clock.time - SPAN + SPAN * match_id // matches
            swap = dict(zip(players, rng.sample(players, len(PEOPLE)), strict=False))
            for name, original in rng.choice(models):
                changes = {"id": None, "sequence": None, "at": at, "ended_at": at, _KEYS[name]: match_id}
                changes |= {key: swap[original[key]] for key in _PLAYER_COLUMNS if key in original}
                values = [changes.get(key, value) for key, value in original.items()]
                connection.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(values))})", values)
    await counting.rebuild(backend.database)
    await backend.database.empty_log()


def _rows_of(connection, match_id):
    return [
        (name, dict(row))
        for name, key in _KEYS.items()
        for row in connection.execute(f"SELECT * FROM {name} WHERE {key} = ?", (match_id,))
    ]
