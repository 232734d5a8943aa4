"""Builds the bot, loads the cogs by name, and wires the parts together."""

import logging
import pkgutil
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.computer.worker import Thinker
from bot.locales import Words
from bot.screens.commands import Translator, sync_if_changed
from bot.screens.open_hands import OpenHands
from bot.screens.post import Post
from bot.screens.publisher import Publisher
from bot.screens.reply import UNDELIVERED, Reply
from bot.settings import Settings
from bot.store import deadlines, facts
from bot.store.database import Database, StoreUnavailable
from bot.store.model import Damaged
from bot.store.schema import exclusive
from bot.tables import counting, privacy
from bot.tables import settings as preferences
from bot.tables.computers import Computers
from bot.tables.desk import Desk
from bot.tables.game import Shuffle, system_shuffle
from bot.tables.postings import Postings
from bot.tables.refusal import No, Refusal
from bot.tables.scheduler import Scheduler
from bot.tables.throttle import Throttle

log = logging.getLogger(__name__)


class DiscordClock:
    """Time and waiting by way of discord.py, which is what SimCord controls."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def now(self) -> int:
        return int(discord.utils.utcnow().timestamp())

    async def wait(self, until: int, alarm: str = "") -> None:
        if until > self.now():
            seconds = max(until - discord.utils.utcnow().timestamp(), 0.001)
            with suppress(TimeoutError):
                await self._client.wait_for("alarm", check=lambda rung: rung == alarm, timeout=seconds)

    def ring(self, alarm: str) -> None:
        self._client.dispatch("alarm", alarm)


async def _unknown(reply: Reply, *_: object) -> None:
    raise Refusal(No.UNKNOWN_CONTROL)


def _log_undelivered(error: Exception) -> None:
    log.warning("An answer did not reach Discord (%s)", getattr(error, "code", type(error).__name__))


class Tree(app_commands.CommandTree["EightsBot"]):
    async def on_error(self, interaction: discord.Interaction["EightsBot"], error: Exception) -> None:
        """A command that never reached its handler, such as one left from another version."""
        log.warning("A command could not be read (%s)", type(error).__name__)
        await self.client.answer(interaction, _unknown)


class EightsBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, shuffle: Shuffle) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.clock = DiscordClock(self)
        self.database = Database(settings.eights_database)
        self.desk = Desk(self.database, self.clock, shuffle)
        self.thinker = Thinker()
        self.postings = Postings(self.desk)
        self.publisher = Publisher(Post(self), self.postings, self.clock)
        self.hands = OpenHands(self.clock.now)
        self.computers = Computers(self.desk, self.thinker)
        self.scheduler = Scheduler(self.desk, self._carry_on, [counting.catch_up, privacy.tidy])
        self.throttle = Throttle()
        self.controls: dict[str, Callable[[Reply, str], Awaitable[None]]] = {}
        """What each kind of button, menu and dialog does, by the first part of its id."""
        self.desk.watchers += [
            part.notice for part in (self.hands, self.publisher, self.computers, self.scheduler)
        ]

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        with exclusive(self.database.path):
            await super().start(token, reconnect=reconnect)

    async def setup_hook(self) -> None:
        await self.database.open()
        for module in pkgutil.iter_modules(import_module("cogs").__path__):
            await self.load_extension(f"cogs.{module.name}")
        await self.tree.set_translator(Translator())
        async with self.database.glancing() as sql:
            last = await facts.get(sql, "commands")
        digest = await sync_if_changed(self.tree, last)
        if digest != last:
            async with self.database.writing() as sql:
                await facts.put(sql, "commands", digest)

    async def _carry_on(self) -> None:
        """Take up what a restart or a lost connection interrupted."""
        await self.publisher.catch_up()
        async with self.database.reading() as sql:
            for table_id in await deadlines.thinking(sql):
                self.computers.start(table_id)

    async def close(self) -> None:
        for part in (self.scheduler, self.computers, self.publisher, self.hands):
            await part.close()
        self.thinker.close()
        try:
            await super().close()
        finally:
            await self.database.aclose()

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            data: Any = interaction.data
            kind, _, rest = data["custom_id"].partition(":")
            control = self.controls.get(kind, _unknown)
            await self.answer(interaction, lambda reply: control(reply, rest))

    async def answer(
        self, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        """The one error boundary: whatever happens in `work`, the user gets an answer."""
        reply = Reply(interaction)
        try:
            with reply.in_time():
                if refusal := await self._attempt(reply, work):
                    await reply.tell(reply.explain(refusal))
                await reply.acknowledge()
        except UNDELIVERED as error:
            _log_undelivered(error)

    async def _attempt(self, reply: Reply, work: Callable[[Reply], Awaitable[None]]) -> Refusal | None:
        try:
            self.throttle.admit(reply.who.user_id, self.clock.now())
            if language := (await preferences.preferences(self.desk, reply.who.user_id)).language:
                reply.say = Words(language)
            await work(reply)
        except Refusal as refusal:
            return refusal
        except StoreUnavailable as error:
            log.warning("The database refused: %s", error)
            return Refusal(No.NOT_SAVED)
        except Damaged as error:
            log.error("%s", error)
            return Refusal(No.DAMAGED)
        except Exception as error:
            if isinstance(error, UNDELIVERED) and getattr(error, "status", None) != 400:
                _log_undelivered(error)
                return Refusal(No.ANSWER_LOST)
            log.exception("Failed to answer %s", reply.subject)
            return Refusal(No.BUG)
        return None


def create_bot(settings: Settings | None = None, *, shuffle: Shuffle = system_shuffle) -> EightsBot:
    """With no argument it reads the settings. It needs no token until it connects."""
    return EightsBot(settings or Settings(), shuffle)
