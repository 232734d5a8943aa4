import asyncio
import os
import signal
import subprocess
import sys

import discord
import pytest
import simcord
from discord.ext import commands

from bot.computer.choice import Choice, Level, Why
from bot.computer.expert import expert_choice
from bot.computer.normal import normal_move
from bot.computer.plain import plain_move
from bot.computer.worker import Asker, Thinker
from bot.rules import Move
from tests.computer.positions import late, seen
from tests.loopback.host import children, until
from tests.rules.positions import position

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")

ENDING = seen(late(["8S 2C 3D", "KC KD KH"], "9H"))
EXPERT = expert_choice(ENDING, 1)
NORMAL = Choice(normal_move(ENDING), Why.RULE_OF_THUMB)


@pytest.fixture
def workers():
    """The processes started since the test began."""
    before = set(children(os.getpid()))
    return lambda: list(set(children(os.getpid())) - before)


@pytest.fixture
def thinker():
    thinker = Thinker(queue=2)
    yield thinker
    thinker.close()


def ask(thinker, **more):
    return asyncio.ensure_future(thinker.choose(ENDING, Level.EXPERT, 1, **more))


async def test_easy_normal_and_forced_moves_need_no_worker(thinker, workers):
    assert await thinker.choose(ENDING, Level.EASY, 1) == Choice(plain_move(ENDING), Why.RULE_OF_THUMB)
    assert await thinker.choose(ENDING, Level.NORMAL, 1) == NORMAL
    must_draw = seen(position(["2C 3C", "4C 5C"], "9H"))
    assert await thinker.choose(must_draw, Level.EXPERT, 1) == Choice("draw", Why.ONLY_MOVE)
    assert not workers()


async def test_normal_moves_while_the_queue_is_full(thinker, workers):
    assert await asyncio.gather(*(ask(thinker) for _ in range(4))) == [EXPERT, EXPERT, NORMAL, NORMAL]
    assert await ask(thinker) == EXPERT
    assert len(workers()) == 1


async def test_a_crowd_of_one_users_choices_neither_delays_nor_weakens_anyone_elses(thinker):
    askers = {
        **dict.fromkeys(["first", "second", "third", "fourth"], Asker(server=1, user=1)),
        "neighbour": Asker(server=1, user=2),
        "stranger": Asker(server=2, user=3),
    }
    answered = []

    async def answer(name):
        if await ask(thinker, asker=askers[name]) == EXPERT:
            answered.append(name)

    await asyncio.gather(*map(answer, askers))

    assert answered == ["first", "second", "stranger", "neighbour"]


async def test_a_hint_does_not_wait_for_all_of_its_askers_own_tables():
    thinker = Thinker()
    moves = [ask(thinker) for _ in range(10)]

    await ask(thinker, thorough=True)

    waiting = sum(not move.done() for move in moves)
    thinker.close()
    await asyncio.gather(*moves)
    assert waiting == 8


async def test_normal_moves_when_the_worker_dies_and_a_new_one_is_started(thinker, workers):
    waiting = [ask(thinker), ask(thinker)]
    await asyncio.sleep(0)
    os.kill(workers()[0], signal.SIGKILL)
    assert await asyncio.gather(*waiting) == [NORMAL, EXPERT]


@posix
async def test_a_worker_that_hangs_is_killed(workers):
    thinker = Thinker(hangs_after=0.2)
    waiting = ask(thinker)
    await asyncio.sleep(0)
    (worker,) = workers()
    os.kill(worker, signal.SIGSTOP)
    assert await waiting == NORMAL
    assert not workers()


async def test_an_idle_worker_is_stopped_and_the_next_choice_is_still_the_experts(workers):
    thinker = Thinker(idle_after=0.05)
    assert await ask(thinker) == EXPERT
    await until(lambda: not workers())

    assert await ask(thinker) == EXPERT
    thinker.close()


async def test_closing_answers_those_who_wait_and_starts_no_more_workers(thinker, workers):
    waiting = ask(thinker)
    await asyncio.sleep(0)
    assert workers()
    thinker.close()
    assert [await waiting, await ask(thinker)] == [NORMAL, NORMAL]
    assert not workers()


@posix
async def test_the_worker_gives_way_to_the_bot_and_leaves_ctrl_c_to_it(thinker, workers):
    await ask(thinker)
    (worker,) = workers()
    assert os.getpriority(os.PRIO_PROCESS, worker) == min(os.nice(0) + 10, 19)
    os.kill(worker, signal.SIGINT)
    assert await ask(thinker) == EXPERT
    assert workers() == [worker]


KILLED = """
import asyncio, os, signal, sys
from bot.computer.choice import Level
from bot.computer.worker import Thinker
from tests.computer.positions import late, seen

thinker = Thinker()
choice = asyncio.run(thinker.choose(seen(late(["8S 2C 3D", "KC KD KH"], "9H")), Level.EXPERT, 1))
print(choice.why, "discord" in sys.modules, flush=True)
os.kill(os.getpid(), signal.SIGKILL)
"""


@posix
def test_the_worker_needs_no_discord_and_ends_when_the_bot_is_killed(pytestconfig):
    # The worker shares the pipe, so the output ends only when the worker does.
    done = subprocess.run(
        [sys.executable, "-c", KILLED], capture_output=True, text=True, timeout=60, cwd=pytestconfig.rootpath
    )
    assert (done.returncode, done.stdout) == (-signal.SIGKILL, "solved False\n")


async def test_a_simulated_discord_waits_for_the_expert(thinker):
    bot = commands.Bot("!", intents=discord.Intents(guilds=True))

    @bot.tree.command(description="Think")
    async def think(interaction: discord.Interaction):
        await interaction.response.defer()
        await interaction.followup.send((await thinker.choose(ENDING, Level.EXPERT, 1)).why)

    bot.setup_hook = bot.tree.sync
    async with simcord.run(bot, settle_timeout=60) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("cards")
        await guild.add_member(env.create_user("Ann")).slash(channel, "think")
        assert channel.last_message.content == Why.SOLVED


async def test_a_review_waits_for_every_choice_even_those_asked_for_after_it(thinker):
    first = ask(thinker)
    judging = asyncio.ensure_future(thinker.judge(ENDING, Move("8S:H"), 1))
    later = [ask(thinker, asker=Asker(server=number)) for number in range(3)]

    finding = await judging

    assert all(choice.done() for choice in [first, *later])
    assert finding.better == "8S:S"
