"""A simulated server with people in it, who act only as they could in Discord: by commands and taps."""

import logging
import re
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import timedelta
from random import Random
from unittest.mock import patch

import discord
import simcord.interactions
from simcord.actors import _component_interaction
from simcord.backend.models import GuildEmoji
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.app import create_bot
from bot.rules.cards import shuffled
from bot.rules.effects import KEYS
from bot.settings import Settings
from tests.emojis import IDS, as_text, label_of
from tests.interactions import use
from tests.rules.positions import cards, stacked

MINUTE, HOUR, DAY = 60, 3600, 86400
QUICK = stacked(["2H 3H 4H 5H 6H 7H 9H", "AH TH JH QH KH 8C 8D"], "2C 8S 8H")


class Shown:
    """One message, as it reads now."""

    def __init__(self, env, stored):
        self.env, self.stored, self.id = env, stored, stored.id

    @property
    def handle(self):
        return ResponseMessage(self.env, self.stored)

    @property
    def parts(self):
        return list(walk_components(self.stored.components))

    @property
    def text(self):
        """With cards for their emojis, and without the invisible marks that keep signs plain."""
        return as_text(self.markup).replace("\ufe0e", "")

    @property
    def markup(self):
        texts = [part.get("content", "") for part in self.parts if part["type"] == 10]
        return self.stored.content or "\n".join(texts)

    @property
    def cards(self):
        """Those of a hand's own row, each as its label."""
        _, below = (part["content"] for part in self.parts[self._rule - 1 : self._rule + 2 : 2])
        return re.findall(r"\w+[♣♦♥♠]", as_text(below).split("`")[1])

    @property
    def number(self):
        """Of the hand that is shown."""
        return int(self.id_of("played").split(":")[2])

    @property
    def _rule(self):
        return next((place for place, part in enumerate(self.parts) if part["type"] == 14), None)

    @property
    def is_hand(self):
        """Or a plan, in a hand's place."""
        return self.private and self._rule is not None and "\n# `" in self.text

    @property
    def alts(self):
        """What its pictures say to whoever cannot see them."""
        items = [item for part in self.parts if part["type"] == 12 for item in part["items"]]
        return "\n".join(item["description"] for item in items).replace("\ufe0e", "")

    @property
    def said(self):
        """In words and in pictures."""
        return f"{self.text}\n{self.alts}"

    @property
    def labels(self):
        return [label_of(part).replace("\ufe0e", "") for part in self.parts if part["type"] == 2]

    @property
    def ids(self):
        return [part["custom_id"] for part in self.parts if "custom_id" in part]

    @property
    def moves(self):
        return {each.split(":", 4)[4]: each for each in self.ids if each.startswith("move:")}

    @property
    def private(self):
        return self.stored.is_ephemeral

    def id_of(self, name):
        """The id of the button with that label, or of the first control whose id holds that part."""
        buttons = [part["custom_id"] for part in self.parts if part["type"] == 2]
        found = [each for label, each in zip(self.labels, buttons, strict=True) if label == name]
        found += [each for each in self.ids if f":{name}:" in f":{each}:"]
        assert found, f"no {name!r} among {self.labels} {self.ids}\n{self.text}"
        return found[0]

    def options(self, name):
        menu = next(part for part in self.parts if part.get("custom_id") == self.id_of(name))
        return {option["value"]: option["label"] for option in menu["options"]}

    async def files(self):
        return {each.filename: await each.read() for each in self.handle.attachments}


class Person:
    def __init__(self, room, actor, channel):
        self.room, self.actor, self.channel = room, actor, channel
        self.id, self.name = actor.id, actor.name
        self.hand = None
        self.last = None

    def __repr__(self):
        return self.name

    def answer(self, result):
        assert result.acknowledged
        assert self.room.errors_expected or not self.room.errors
        self.last = result
        message = (result.followups or [result.response])[-1]
        shown = message and Shown(
            self.room.env, self.room.env.backend.get_message(message.channel_id, message.id)
        )
        if shown and shown.is_hand:
            self.hand = shown
        return shown

    async def slash(self, name, channel=None, **options):
        options = {key: getattr(value, "actor", value) for key, value in options.items()}
        where = [channel or self.channel] if self.channel else []
        return self.answer(await self.actor.slash(*where, name, **options))

    async def tap(self, shown, name):
        return self.answer(await self.actor.click(shown.handle, custom_id=shown.id_of(name)))

    async def choose(self, shown, name, *values):
        return self.answer(await self.actor.select(shown.handle, values, custom_id=shown.id_of(name)))

    async def set(self, menus, field, value):
        """Choose in a menu of settings, whatever it offers. For a rank or a card, choose its effect."""
        if field in KEYS:
            for key in dict.fromkeys([field[0], field]):
                menus = await self.choose(menus, "card", key)
            field = "effect"
        return self.answer(await use(self, menus, menus.id_of(field), [value]))

    async def fill_in(self, shown, name, text):
        await self.tap(shown, name)
        return self.answer(await self.actor.submit_modal(self.last, {"answer": text}))

    async def look(self, table=None):
        return await self.tap(
            table or self.room.table, "My hand" if table and table.stored.content else "hand"
        )

    async def play(self, *moves):
        for move in moves:
            await self.tap(self.hand, self.hand.moves[move])
        return self.hand

    async def play_something(self):
        """One tap of a simple player: the first card or suit on offer, or else draw."""
        moves = self.hand.moves
        await self.play(next((move for move in moves if move != "draw"), "draw"))

    async def press(self, shown, *custom_ids, others=()):
        """Taps that the message may no longer offer, all at the same moment as each other.

        SimCord lets no tap overlap another, so its wait between them is suspended here.
        """
        env, taps = self.room.env, [*((self, shown, each) for each in custom_ids), *others]

        async def no_wait(**_):
            pass

        with patch.object(env, "_settle_internal", no_wait):
            results = [
                await _component_interaction(
                    person.actor, on.stored, {"custom_id": each, "component_type": 2}
                )
                for person, on, each in taps
            ]
        await env.settle()
        return [person.answer(result) for (person, _, _), result in zip(taps, results, strict=True)]

    def in_dm(self):
        return Person(self.room, self.actor.user, None)


class Room:
    def __init__(self, path):
        self.path = path
        self.decks = []
        """Dealt before any shuffled ones."""
        self.rng = Random(8)
        self.bots = []
        self.errors = []
        """What the bot has logged as errors. Any fails the test, unless `errors_expected`."""
        self.errors_expected = False

    def new_bot(self):
        self.bots.append(
            create_bot(Settings(eights_database=self.path, _env_file=None), shuffle=self._shuffle)
        )
        return self.bots[-1]

    def _shuffle(self, packs):
        return self.decks.pop(0) if self.decks else shuffled(packs, self.rng)

    def furnish(self, env):
        self.env = env
        self.guild = self._joined(env.create_guild())
        self.channel = self.guild.create_text_channel("cards")
        self.people = [self.person(name) for name in ("Ann", "Bo", "Cy", "Di")]
        self.ann, self.bo, self.cy, self.di = self.people
        self.mod = self.person("Mod", manage_guild=True, manage_messages=True)

    def _joined(self, guild, ago=30 * DAY):
        """Date the bot's arrival in a server."""
        at = self.env.now() - timedelta(seconds=ago)
        self.bot.get_guild(guild.id).me.joined_at = at
        self.env.backend.guilds[guild.id].members[self.bot.user.id].joined_at = at.isoformat()
        return guild

    @property
    def bot(self):
        return self.bots[-1]

    def person(self, name, **permissions):
        roles = (
            [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        return Person(self, self.guild.add_member(self.env.create_user(name), roles=roles), self.channel)

    def crowd(self, count):
        while len(self.people) < count:
            self.people.append(self.person(f"Guest{len(self.people)}"))
        return self.people[:count]

    def elsewhere(self, *people):
        """The same users in a second server."""
        guild = self._joined(self.env.create_guild("Elsewhere"))
        channel = guild.create_text_channel("cards")
        return [Person(self, guild.add_member(person.actor.user), channel) for person in people]

    def public(self, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [
            Shown(self.env, each)
            for each in stored
            if not each.is_ephemeral and (each.components or "<@" in each.content)
        ]

    def pings(self, channel=None):
        return [shown for shown in self.public(channel) if shown.stored.content]

    @property
    def table(self):
        """The newest lobby, table or result in the channel."""
        return [shown for shown in self.public() if not shown.stored.content][-1]

    def pinged(self):
        """The ids of everyone whom a new message has notified, in order."""
        bodies = [
            (request.json or {}).get("data", request.json or {})
            for request in self.env.http_requests
            if request.method == "POST"
        ]
        return [
            int(user) for body in bodies for user in (body.get("allowed_mentions") or {}).get("users", ())
        ]

    async def news_for(self, person):
        """The text of their ping once they have been idle for long enough to get one."""
        await self.wait(2 * MINUTE)
        (ping,) = [each for each in self.pings() if each.text.startswith(f"<@{person.id}> ")]
        return ping.text

    def table_edits(self):
        """How often a match's public message has been edited, through its channel or a token."""
        return sum(
            each.method == "PATCH" and "table.png" in str(each.json) and "'hand:" in str(each.json)
            for each in self.env.http_requests
        )

    def rows(self, query, *values):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, values).fetchall()

    @property
    def status(self):
        return self.rows("SELECT status FROM tables ORDER BY id DESC")[0][0]

    @property
    def moves(self):
        """Each hand's moves at the newest table."""
        return [
            row[0]
            for row in self.rows("SELECT moves FROM hands WHERE table_id = (SELECT max(id) FROM tables)")
        ]

    def in_locale(self, locale):
        """Everyone's Discord is in that language, where SimCord's is always English."""
        original = simcord.interactions.base_payload

        def base_payload(*args, **kwargs):
            record, payload = original(*args, **kwargs)
            return record, payload | {"locale": locale}

        return patch.object(simcord.interactions, "base_payload", base_payload)

    async def add_bot(self):
        """The bot arrives in the server, whose system channel is the room's."""
        with self.env.time_context():
            await self.bot.get_guild(self.guild.id).edit(system_channel=self.bot.get_channel(self.channel.id))
            await self.env.settle()
        await self.bot_arrives("guild_join")

    async def bot_arrives(self, event):
        self._joined(self.guild, ago=0)
        await self.dispatch(event, self.bot.get_guild(self.guild.id))

    def close_channel(self, status=403, code=50001):
        self.env.inject_error("*", f"/channels/{self.channel.id}/*", status=status, code=code, times=None)

    async def dispatch(self, event, *arguments):
        """For what SimCord has no way to cause."""
        with self.env.time_context():
            self.bot.dispatch(event, *arguments)
            await self.env.settle()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, down=0, killed=False):
        """A killed bot gets no chance to save anything more."""
        before = self.rows("SELECT * FROM facts")
        with self.env.time_context():
            await self.bot.close()
        if killed:
            for fact in before:
                self.rows("REPLACE INTO facts VALUES (?, ?)", *fact)
        await self.wait(down)
        await self.env.restart_bot(self.new_bot())

    async def lobby(self, *people, settings=None, at_once=None, friendly=False, **options):
        """`settings` maps the host's menus to values, which may be ones that only a stored table shows.

        With `at_once` it is a table stored with that many hands from the start, so no turn need wait first.
        """
        host, *guests = people
        lobby = await host.slash("eights", **options)
        if settings:
            menus = await host.tap(lobby, "edit")
            for field, value in settings.items():
                if not any(("card" if field in KEYS else field) in it.split(":") for it in menus.ids):
                    menus = await host.tap(menus, "edit")
                menus = await host.set(menus, field, value)
        if friendly:
            await host.tap(await host.tap(lobby, "edit"), "friendly")
        if at_once:
            self.rows(
                "UPDATE tables SET grows = 0, rules = json_set(rules, '$.at_once', ?)"
                " WHERE id = (SELECT max(id) FROM tables)",
                at_once,
            )
        for guest in guests:
            await guest.tap(lobby, "join")
        return lobby

    def stack(self, seats, *decks):
        """The next match's cut makes the last seat deal, so the first plays first; then come these decks.

        A short pack has no two, and cuts the seven.
        """
        self.decks = [[*cards("AC KC QC JC TC 9C 8C 7C 6C")[: seats - 1], *cards("2C 7C")], *decks]

    async def start(self, *people, decks=(), **options):
        """Start a match and open everyone's hand."""
        lobby = await self.lobby(*people, **options)
        self.stack(len(people) + ("computer" in options), *decks)
        await people[0].tap(lobby, "start")
        for person in people[1:]:
            await person.look(lobby)
        return lobby

    async def quick_match(self, winner, loser, **options):
        """Eights won in one hand. The loser is left with 150 points, and pays 25 units."""
        await self.start(winner, loser, decks=[QUICK], **options)
        await self.finish_quickly(winner, loser)
        return self.table

    async def finish_quickly(self, winner, loser):
        for mine, theirs in zip(["2H", "3H", "4H", "5H", "6H"], ["AH", "TH", "JH", "QH", "KH"], strict=True):
            await winner.play(mine)
            await loser.play(theirs)
        await winner.play("7H")
        await loser.play("draw", "draw", "8H", "8H:H")
        await winner.play("9H")

    async def play_out(self, *people, taps=5000):
        """Whoever's open hand offers a move makes one, until none does. Returns the number of taps."""
        for count in range(taps):
            person = next((person for person in people if person.hand.moves), None)
            if person is None:
                return count
            await person.play_something()
        return taps


@contextmanager
def seeded_secrets(seed):
    """The daily deal, reshuffles and computers' choices: the chance that `create_bot` is not given."""
    decks, choices = Random(seed), Random(seed)
    with (
        patch("secrets.token_hex", lambda size: decks.randbytes(size).hex()),
        patch("secrets.randbits", choices.getrandbits),
    ):
        yield


@asynccontextmanager
async def opened(path, emojis=IDS):
    """A furnished room on that database. An error that the bot logs or raises is raised as it closes."""
    room = Room(path)
    handler = logging.Handler(logging.ERROR)
    handler.emit = room.errors.append
    logging.getLogger().addHandler(handler)
    env = simcord.Env(room.new_bot(), shard_count=1, settle_timeout=60)
    for name, number in emojis.items():
        env.backend.application_emojis[number] = GuildEmoji(number, name, env.backend.bot_user.id)
    try:
        await env.start()
        room.furnish(env)
        yield room
    finally:
        logging.getLogger().removeHandler(handler)
        await env.shutdown()
        for bot in room.bots:
            await bot.close()
    env.raise_errors()
    assert room.errors_expected or not [record.getMessage() for record in room.errors]
