"""Writes the fixtures for a new format: `pytest tests/store/keep_release.py`. None is ever rewritten."""

import sqlite3
from contextlib import closing

from bot.rules.record import FORMAT
from bot.store.database.schema import APPLICATION_ID, MIGRATIONS
from tests.club import play_matches
from tests.store.test_released import RELEASED, names_of


async def test_keep_a_database_and_its_records(room):
    ann, bo, cy, di = room.people
    await room.quick_match(ann, bo, stake=3)
    await room.quick_match(cy, bo)
    await room.quick_match(di, ann)
    await play_matches(room, room.people, 1, "switch")
    await play_matches(room, (ann, bo, cy), 1, "french")
    await play_matches(room, room.people, 1, "party")
    await room.mod.press(await room.mod.slash("rules"), "void-now:3:0")
    ledger = await cy.slash("ledger")
    (bos,) = [value for value, name in ledger.options("account-menu").items() if name == "Bo"]
    await cy.tap(await cy.choose(ledger, "account-menu", bos), "Mark as settled")
    await di.press(await di.slash("rules"), "erase-now")
    await room.mod.fill_in(await room.mod.slash("setup"), "New preset", "Friday")
    await cy.choose(await cy.slash("preferences"), "language", "fr")
    await room.start(ann, bo, at_once=5)
    await room.play_out(ann, bo, taps=60)
    await room.start(ann, cy, rules="party")
    await room.play_out(ann, cy, taps=4)
    await room.lobby(bo)

    with closing(sqlite3.connect(room.path)) as connection:
        dump = "\n".join(connection.iterdump())
    for name, number in names_of(room).items():
        dump = dump.replace(str(number), name)
    stamp = f"PRAGMA application_id = {APPLICATION_ID};\nPRAGMA user_version = {len(MIGRATIONS)};"
    files = {f"schema-{len(MIGRATIONS)}.sql": f"{dump}\n{stamp}\n".encode()}
    for match_id, name in ((4, "switch"), (6, "party")):
        (shown,) = await ann.press(await ann.slash("rules"), f"record:{match_id}")
        (files[f"format-{FORMAT}-{name}.json"],) = (await shown.files()).values()
    new = {name: data for name, data in files.items() if not (RELEASED / name).exists()}
    assert new, "these formats are already kept"
    for name, data in new.items():
        (RELEASED / name).write_bytes(data)
