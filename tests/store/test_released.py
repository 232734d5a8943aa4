"""What users have stored opens whole. `released/` keeps a database or records of each format."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.rules import read_record
from bot.rules.record import FORMAT
from bot.standings import audit
from bot.store.database.schema import APPLICATION_ID, MIGRATIONS, SUFFIXES
from tests.room import HOUR

RELEASED = Path(__file__).with_name("released")


def names_of(room):
    """A kept database has these in place of Discord's ids, which differ from room to room."""
    people = {f"<{person.name}>": person.id for person in room.people}
    return {"<guild>": room.guild.id, "<channel>": room.channel.id, **people}


def unpack(room, dump, path):
    """Two dumps have the moderator's id as it then was, which SimCord has since given to someone else."""
    script = dump.read_text("utf-8").replace("1456074443980800024", str(room.mod.id))
    for name, number in names_of(room).items():
        script = script.replace(name, str(number))
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


async def upgrade(room, old):
    with room.env.time_context():
        await room.bot.close()
    for suffix in SUFFIXES:
        Path(f"{room.path}{suffix}").unlink(missing_ok=True)
    old.rename(room.path)
    await room.env.restart_bot(room.new_bot())


def test_todays_formats_are_kept():
    assert (RELEASED / f"schema-{len(MIGRATIONS)}.sql").exists()
    assert list(RELEASED.glob(f"format-{FORMAT}-*.json"))


@pytest.mark.parametrize("dump", sorted(RELEASED.glob("*.sql")), ids=lambda path: path.stem)
async def test_a_kept_database_opens_whole_and_its_matches_go_on(room, tmp_path, dump):
    ann, bo, cy, _ = room.people
    await upgrade(room, unpack(room, dump, tmp_path / "old.db"))

    assert room.rows("SELECT * FROM settlements WHERE match_id = 1") == [(1, bo.id, ann.id, 25)]
    assert "You and **Cy** are square" in (await bo.slash("ledger")).text
    assert "in 4 matches" in (await ann.slash("stats")).said
    assert "Former player" in (await ann.slash("history")).text
    assert "Friday" in (await room.mod.slash("setup")).options("preset").values()
    assert "Vos préférences" in (await cy.slash("preferences")).text
    for table_id, people in ((7, (ann, bo)), (8, (ann, cy))):
        for person in people:
            await person.tap(await person.slash("games"), f"hand:{table_id}")
        await room.play_out(*people)
    await ann.press(await ann.slash("rules"), "join:9:0")

    assert room.rows("SELECT status, count(*) FROM tables GROUP BY 1") == [("finished", 8), ("lobby", 1)]
    assert room.rows("SELECT count(*) FROM seats WHERE table_id = 9") == [(2,)]
    async with room.bot.database.reading() as sql:
        assert [await audit.table_fault(sql, table_id) for table_id in range(1, 10)] == [None] * 9


async def test_results_from_before_the_standings_are_counted_after_a_copy_is_taken(room, tmp_path):
    newer = unpack(room, RELEASED / "schema-2.sql", tmp_path / "newer.db")
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.executescript(
            f"{MIGRATIONS[0]} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1"
        )
        old.execute("ATTACH ? AS newer", (str(newer),))
        for (table,) in old.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'").fetchall():
            columns = ", ".join(row[1] for row in old.execute(f"PRAGMA main.table_info({table})"))
            old.execute(f"DELETE FROM main.{table}")
            old.execute(f"INSERT INTO main.{table} SELECT {columns} FROM newer.{table}")

    await upgrade(room, tmp_path / "old.db")

    assert "in 5 matches" in (await room.ann.slash("stats")).said
    assert room.rows("SELECT match_id, chips FROM ledger WHERE match_id < 3") == [
        (1, -75),
        (1, 75),
        (2, -25),
        (2, 25),
    ]
    assert await audit.standings_faults(room.bot.database) == []
    with closing(sqlite3.connect(tmp_path / "eights.db.schema-1.bak")) as copy:
        assert copy.execute("SELECT count(*), user_version FROM matches, pragma_user_version").fetchone() == (
            6,
            1,
        )


@pytest.mark.parametrize(
    ("name", "totals"), [("format-1-switch", (12, 149, 12, 149)), ("format-1-party", (36, 1, 17, 0))]
)
def test_a_kept_record_replays_to_the_result_that_it_had(name, totals):
    score = read_record((RELEASED / f"{name}.json").read_bytes()).score

    assert (score.finished, tuple(score.totals)) == (True, totals)


async def test_the_pings_of_each_table_give_way_to_one_for_each_person(room, tmp_path):
    await room.ann.slash("eights", invite=room.di)
    (old_ping,) = room.pings()
    old = unpack(room, RELEASED / "schema-24.sql", tmp_path / "old.db")
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("UPDATE messages SET message_id = ? WHERE player_id", (old_ping.id,))

    await upgrade(room, old)
    await room.wait(HOUR)

    readers = [ping.text.split()[0] for ping in room.pings()]
    assert old_ping.id not in [ping.id for ping in room.pings()]
    assert readers and len(set(readers)) == len(readers)
