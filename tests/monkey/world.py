"""One bot with a fresh database, people in two servers and their DMs, and the steps that they can take."""

import logging
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import simcord

from tests.interactions import kind, use
from tests.monkey.controls import WORDS, Controls
from tests.monkey.step import Fault, Step
from tests.monkey.stored import Stored
from tests.monkey.watch import Watch
from tests.room import Room, Shown, seeded_secrets
from tests.speed import quick_simcord


@asynccontextmanager
async def new_world(seed, used_before):
    async with AsyncExitStack() as stack:
        room = Room(Path(stack.enter_context(TemporaryDirectory()), "eights.db"))
        room.rng = Random(seed)
        stack.enter_context(seeded_secrets(seed))
        stack.enter_context(quick_simcord())
        handler = logging.Handler(logging.ERROR)
        handler.emit = room.errors.append
        logging.getLogger().addHandler(handler)
        stack.callback(logging.getLogger().removeHandler, handler)
        env = simcord.Env(room.new_bot(), shard_count=1, settle_timeout=120)
        stack.push_async_callback(lambda: room.bot.close())
        stack.push_async_callback(env.shutdown)
        await env.start()
        room.furnish(env)
        yield World(room, stack.enter_context(closing(Stored(room.path))), Random(seed), used_before)


class World:
    def __init__(self, room, stored, rng, used_before):
        self.room, self.stored, self.rng = room, stored, rng
        self.used_before = used_before
        """The kinds of control, and the commands, that earlier worlds reached."""
        self.used = Counter()
        self.steps = []
        self.regulars = [*room.people, room.mod]
        self.elsewhere = room.elsewhere(room.ann, room.bo)
        self.controls = Controls(room.env)
        stored.read()
        self._watch = Watch(room, stored)

    @property
    def tables(self):
        return self.stored.tables

    def people_at(self, channel_id):
        """Everyone who can tap in that channel."""
        guild_id = self.room.env.backend.get_channel(channel_id).guild_id
        everyone = [*self.room.people, self.room.mod]
        if guild_id is None:
            return [person.in_dm() for person in everyone]
        return everyone if guild_id == self.room.guild.id else self.elsewhere

    def person(self, user_id, channel_id):
        return next(person for person in self.people_at(channel_id) if person.id == user_id)

    async def slash(self, person, name, **options):
        told = " ".join([f"/{name}", *(f"{key}:{value}" for key, value in options.items())])
        actual = {key: getattr(value, "actor", value) for key, value in options.items()}
        where = [person.channel] if person.channel else []
        result = await person.actor.slash(*where, name, **actual)
        return await self._answered(self._step(person, told), result)

    async def use(self, person, control, values=None):
        """Tap a button, choose in a menu, or fill in the dialog that a button opens. Returns the answer."""
        values = values or control.values(self.rng, self.room.channel, self.room.guild.roles["Mod"].id)
        step = self._step(person, control.id if values is None else f"{control.id} {values}", control, values)
        self.used[control.kind] += 1
        result = await use(person, control.shown, control.id, values)
        answer = await self._answered(step, result)
        if not result.modal:
            return answer
        dialog, word = result.modal["custom_id"], self.rng.choice(WORDS)
        self.used[kind(dialog)] += 1
        result = await person.actor.submit_modal(result, {"answer": word})
        return await self._answered(self._step(person, f"{dialog} {word!r}"), result)

    async def wait(self, seconds):
        await self.room.wait(seconds)
        await self._took(Step(f"{seconds} s pass"))

    async def restart(self, down, killed):
        await self.room.restart(down, killed)
        self._watch.lags.restart()
        await self._took(Step(f"the bot is {'killed' if killed else 'stopped'}, and is back after {down} s"))

    def _step(self, person, told, control=None, values=None):
        where = " in a DM" if not person.channel else " elsewhere" if person in self.elsewhere else ""
        return Step(f"{person.name}{where}: {told}", person.id, person is self.room.mod, control, values)

    async def _answered(self, step, result):
        env, message = self.room.env, (result.followups or [result.response])[-1]
        stored = message and env.backend.messages[message.channel_id].get(message.id)
        answer = stored and Shown(env, stored)
        step.answer, step.shown = answer.text if answer else "", answer
        await self._took(step)
        if not result.acknowledged:
            raise Fault("there was no answer")
        return answer

    async def _took(self, step):
        self.steps.append(step)
        step.before, step.at = self.tables, self.room.env.now().timestamp()
        self.stored.read()
        step.after = self.tables
        step.changed = [table.id for table in step.after.values() if table != step.before.get(table.id)]
        shown = self.controls.look(step.user_id, step.after)
        await self._watch.check(step, [control for controls in shown for control in controls])
