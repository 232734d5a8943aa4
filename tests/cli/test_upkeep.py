"""`doctor`, `backup`, `restore`, `export` and `rebuild`, on the database of a bot that is running."""

import asyncio
from pathlib import Path

import pytest

from bot.store.database.schema import migrate
from tests.cli.conftest import only_line
from tests.room import QUICK


@pytest.fixture
async def run(room, eights):
    """One match is over, and another has begun."""
    await room.quick_match(room.ann, room.bo)
    await room.start(room.ann, room.bo, decks=[QUICK])
    await room.ann.play("2H")
    return lambda *arguments: asyncio.to_thread(eights, *arguments)


async def test_the_doctor_passes_a_sound_database(run):
    result = await run("doctor")

    assert result.exit_code == 0
    assert "ok    replay of 2 tables\nok    ledger\nok    standings\nskip  login" in result.stdout


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("UPDATE hands SET moves = 'AS' WHERE table_id = 2", "table 2: move 1 of hand 1 breaks the rules"),
        ("UPDATE hands SET deck = substr(deck, 4)", "table 1: the deck of hand 1 is not the pack"),
        ("UPDATE tables SET rules = '{'", "table 2: its rows cannot be read"),
        ("UPDATE scores SET points = 1", "table 1: its score sheet differs"),
        ("UPDATE payments SET units = 1", "table 1: the ledger does not agree"),
        ("UPDATE finishes SET won = 1", "table 1: its result differs"),
        ("INSERT INTO ledger VALUES (9, 5, 0, 'settled', NULL, 1, 2, 7)", "does not sum to zero"),
        ("UPDATE tallies SET wins = 9", "tallies differ from a rebuild"),
        ("DELETE FROM servers", "has lost its row"),
    ],
)
async def test_the_doctor_names_what_is_damaged(room, run, damage, finding):
    room.rows(damage)

    result = await run("doctor")

    assert result.exit_code == 1
    assert finding in result.stdout


async def test_a_backup_of_a_live_database_restores_with_its_match_in_play(room, run):
    assert (await run("backup", "copy.db")).exit_code == 0
    await room.bo.play("AH")

    with room.env.time_context():
        await room.bot.close()
    assert not Path("eights.db-wal").exists()
    assert (await run("restore", "copy.db")).exit_code == 0
    await room.env.restart_bot(room.new_bot())

    assert room.moves == ["2H"]
    await room.bo.look()
    await room.bo.play("KH")
    assert room.moves == ["2H KH"]
    assert "owes you 25 units" in (await room.ann.slash("ledger")).text


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "no backup"), ("", "no backup"), ("text " * 99, "not a database")]
)
def test_a_restore_from_what_is_no_backup_changes_nothing(eights, content, cause):
    Path("eights.db").write_text("precious")
    if content is not None:
        Path("copy.db").write_text(content)

    result = eights("restore", "copy.db")

    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert Path("eights.db").read_text() == "precious"


async def test_a_backup_overwrites_nothing(room, run):
    result = await run("backup", room.path)

    assert (result.exit_code, "already exists" in result.stderr) == (1, True)
    assert (await run("backup")).exit_code == 0
    assert len(list(Path().glob("eights.db.20*.bak"))) == 1


async def test_the_export_writes_both_files_for_one_server_or_all(room, run):
    assert (await run("export", "out", "--server", room.guild.id)).exit_code == 0

    assert f'"\'{room.ann.id}","Ann",0,1,25' in Path("out/results.csv").read_text("utf-8-sig")
    assert len(Path("out/ledger.csv").read_text().splitlines()) == 3
    assert "nothing for the server 5" in (await run("export", "--server", 5)).stderr


async def test_a_rebuild_mends_the_standings(room, run):
    room.rows("UPDATE tallies SET wins = 9")

    assert (await run("rebuild")).exit_code == 0

    assert "1 win in 1 match" in (await room.ann.slash("stats")).said


async def test_a_rebuild_that_cannot_count_a_match_says_so_and_leaves_the_standings(room, run):
    room.rows("UPDATE tables SET rules = '{' WHERE id = 1")
    before = room.rows("SELECT * FROM tallies")

    result = await run("rebuild")

    assert (result.exit_code, "`eights doctor` names it" in result.stderr) == (1, True)
    assert room.rows("SELECT * FROM tallies") == before != []


@pytest.mark.parametrize("command", ["backup", "export", "rebuild"])
def test_with_no_database_none_is_made(eights, command):
    result = eights(command)

    assert (result.exit_code, "There is no database" in result.stderr) == (1, True)
    assert not Path("eights.db").exists()


@pytest.mark.parametrize("suffix", ["-wal", "-shm", "-journal", ".lock", "-WAL"])
def test_a_backup_is_never_given_the_name_of_one_of_the_databases_own_files(eights, suffix):
    migrate(Path("eights.db"))
    before = set(Path().iterdir())

    result = eights("backup", f"eights.db{suffix}")

    assert (result.exit_code, "own files" in result.stderr) == (1, True)
    assert set(Path().iterdir()) == before


@pytest.mark.parametrize("command", ["run", "status", "doctor", "backup"])
def test_a_loop_of_links_for_a_database_is_named(eights, command):
    Path("eights.db").symlink_to("eights.db")

    assert "loop of symbolic links" in only_line(eights(command))
