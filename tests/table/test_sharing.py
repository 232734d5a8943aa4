"""Many computers, one user's or unwatched ones, keep nobody else waiting."""

import asyncio
from random import Random

import pytest

from bot.computer.choice import Level
from bot.computer.worker import Thinker
from bot.tables import lobby, opening
from bot.tables.computers import Computers
from tests.club import GUILD, club, member, visit
from tests.room import HOUR, MINUTE


async def waiting_for_a_computer(backend, actor, level):
    view, _ = await opening.open_table(backend, actor, opening.Request("en", computer=level))
    await lobby.start(backend, actor, view.table.id)
    await visit(backend, actor, view.table.id)
    return view.table.id, actor.user_id


async def moves_ahead(backend, crowd, other, visitor=None):
    """How many of the crowd's moves are made while the other table's computer has its turn."""
    thinker, moves = Thinker(), asyncio.Queue()
    computers = Computers(backend, thinker)
    backend.watchers.append(moves.put_nowait)
    for table_id, watcher in crowd:
        computers.start(table_id, watched=bool(watcher))
    # By the time that these are made, every table of the crowd has been read and is waiting.
    for _ in range(5):
        await moves.get()

    if visitor:
        await visit(backend, visitor, other[0])
    computers.start(other[0], watched=True)
    ahead = 0
    while (update := await moves.get()).header.id != other[0] or update.stored.thinking:
        ahead += update.header.id != other[0]
    await backend.tasks.close()
    thinker.close()
    return ahead


@pytest.mark.parametrize(("guild_id", "level"), [(GUILD + 1, Level.EASY), (GUILD, Level.EXPERT)])
async def test_anothers_computer_does_not_wait_behind_a_crowd_of_experts(tmp_path, guild_id, level):
    async with club(tmp_path / "eights.db", Random(8)) as backend:
        crowd = [await waiting_for_a_computer(backend, member(1), Level.EXPERT) for _ in range(30)]
        other = await waiting_for_a_computer(backend, member(2, guild_id), level)

        assert await moves_ahead(backend, crowd, other) < 10


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
async def test_a_watched_computer_does_not_wait_behind_those_of_many_servers_unwatched(tmp_path, level):
    async with club(tmp_path / "eights.db", Random(8)) as backend:
        crowd = [await waiting_for_a_computer(backend, member(it, GUILD + it), level) for it in range(1, 31)]
        backend.clock.time += HOUR
        other = await waiting_for_a_computer(backend, member(0), level)

        assert await moves_ahead(backend, [(table_id, None) for table_id, _ in crowd], other) < 10


async def test_whoever_comes_back_to_a_queued_computer_has_it_move_first(tmp_path):
    async with club(tmp_path / "eights.db", Random(8)) as backend:
        people = [member(it, GUILD + it) for it in range(30)]
        crowd = [await waiting_for_a_computer(backend, each, Level.EXPERT) for each in people]
        backend.clock.time += HOUR

        unwatched = [(table_id, None) for table_id, _ in crowd]
        assert await moves_ahead(backend, unwatched, crowd[-1], visitor=people[-1]) < 10


async def test_a_tables_message_waits_ten_seconds_for_a_computer_and_no_longer(tmp_path):
    async with club(tmp_path / "eights.db", Random(8)) as backend:
        updates = []
        backend.watchers.append(updates.append)
        table_id, _ = await waiting_for_a_computer(backend, member(1), Level.EXPERT)
        held = next(update for update in updates if update.stored.thinking)
        assert (held.can_wait, held.stored.due_at) == (True, backend.clock.time + 10)
        backend.clock.time += 10
        async with backend.transaction() as tx:
            await tx.save(await tx.load(table_id))

    assert updates[-1].stored.thinking
    assert updates[-1].header.version > updates[-1].stored.published_version
    assert not updates[-1].can_wait


@pytest.mark.parametrize(("since_the_tap", "retry"), [(0, 10), (HOUR, 5 * MINUTE)])
async def test_a_computer_is_tried_again_soon_only_if_it_is_watched(tmp_path, since_the_tap, retry):
    async with club(tmp_path / "eights.db", Random(8)) as backend:
        table_id, _ = await waiting_for_a_computer(backend, member(1), Level.EXPERT)
        backend.clock.time += since_the_tap
        async with backend.transaction() as tx:
            await tx.save(await tx.load(table_id))

    assert tx.updates[table_id].stored.due_at == backend.clock.time + retry
