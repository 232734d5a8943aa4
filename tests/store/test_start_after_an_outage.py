"""The work of noting an outage grows no faster than the number of players."""

import sqlite3
from contextlib import closing
from itertools import count

from bot.model.durations import HOUR
from bot.store import outages
from bot.store.database.connection import Sql
from bot.store.database.schema import migrate

NOW = 1000 * HOUR
PING = "INSERT INTO pings (player_id, due_at) VALUES (?, ?)"
NOTICE = "INSERT INTO notices (table_id, place, player_id, what, at) VALUES (?1, 0, ?1, 'finished', ?2)"


async def steps_with_untold_news(path, players):
    """SQLite's own count of its steps, which no other work on the machine changes."""
    migrate(path)
    with closing(sqlite3.connect(path)) as connection:
        for player in range(players):
            connection.execute(PING, (player, NOW - HOUR))
            connection.execute(NOTICE, (player, NOW - 3 * HOUR))
        steps = count()
        connection.set_progress_handler(lambda: next(steps) < 0, 10)
        await outages.note(Sql(connection), 2 * HOUR, NOW)
        taken = next(steps)
        assert connection.execute("SELECT DISTINCT at FROM notices").fetchall() == [(NOW - HOUR,)]
    return taken


async def test_ten_times_the_players_take_about_ten_times_the_steps(tmp_path):
    few = await steps_with_untold_news(tmp_path / "few.db", 50)
    many = await steps_with_untold_news(tmp_path / "many.db", 500)

    assert many < 15 * few
