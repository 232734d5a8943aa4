"""Builds the bot, loads the cogs by name, and wires the parts together."""

import asyncio
import logging
import pkgutil
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.accounts.erasing import Erasures
from bot.competitions.daily import daily
from bot.competitions.daily.expert import DailyExpert
from bot.competitions.evening import runner as evening_runner
from bot.competitions.league import runner as league_runner
from bot.competitions.lifecycle import Deadlines, Tick
from bot.computer.worker import Thinker
from bot.delivery.discord.channels import Channels
from bot.delivery.discord.commands import Translator, offer_only_where_the_bot_is, sync_if_changed
from bot.delivery.discord.emojis import Emojis
from bot.delivery.discord.fallbacks import Fallbacks
from bot.delivery.discord.permissions import require_bot_added
from bot.delivery.discord.probe import Probe
from bot.delivery.discord.servers import Servers
from bot.delivery.discord.tokens import Tokens, revocation_trace
from bot.delivery.publishing.podiums import Podiums
from bot.delivery.publishing.publisher import Publisher
from bot.delivery.replies.open_hands import OpenHands
from bot.delivery.replies.public_taps import PublicTaps
from bot.delivery.replies.reply import UNDELIVERED, Reply, was_answered
from bot.delivery.replies.shares import Shares
from bot.locales import Words
from bot.model.competitions import CompetitionKind
from bot.model.refusal import Damaged, Reason, Refusal
from bot.model.table.match.decks import Shuffle, system_shuffle
from bot.runtime import throttle, upgrading
from bot.runtime.scheduler import Chore, Scheduler
from bot.runtime.transaction import Backend, Listener
from bot.runtime.uptime import Uptime
from bot.settings import Settings
from bot.standings import counting
from bot.store.database import meta
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.database.schema import exclusive
from bot.store.table import deadlines
from bot.subjects import presence
from bot.subjects.loader import Loader
from bot.tables.computers import Computers
from bot.tables.reviews import Reviews

log = logging.getLogger(__name__)

LISTENERS: list[Listener] = [
    counting.on_events,
    evening_runner.on_events,
    league_runner.on_events,
    daily.on_events,
]
TICKS: dict[CompetitionKind, Tick] = {
    CompetitionKind.EVENING: evening_runner.tick,
    CompetitionKind.LEAGUE: league_runner.tick,
}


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
            # Python 3.11's `wait_for` loses a cancellation that comes together with the alarm.
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError

    def ring(self, alarm: str) -> None:
        self._client.dispatch("alarm", alarm)


async def _unknown(reply: Reply, *_: object) -> None:
    raise Refusal(Reason.UNKNOWN_CONTROL)


class Tree(app_commands.CommandTree["EightsBot"]):
    async def on_error(self, interaction: discord.Interaction["EightsBot"], error: Exception) -> None:
        """Answer a command that never reached its handler, such as one left from another version."""
        log.warning("A command could not be read (%s)", type(error).__name__)
        await self.client.answer(interaction, _unknown)


class EightsBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, shuffle: Shuffle) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            activity=discord.CustomActivity("/eights · /help"),
            max_messages=None,
            http_trace=revocation_trace(),
        )
        self.clock = DiscordClock(self)
        self.database = Database(settings.eights_database, settings.backup_folder)
        self.backend = Backend(self.database, self.clock, shuffle, LISTENERS)
        self.thinker = Thinker()
        self.card_emojis = Emojis(self, self.backend)
        self.fallbacks = Fallbacks(self, self.clock, self.card_emojis.lost)
        channels = Channels(self, self.clock, self.fallbacks)
        tokens = Tokens(self.clock, self.backend.tasks)
        expert = DailyExpert(self.backend, self.thinker)
        self.loader = Loader(self.backend, expert)
        self.hands = OpenHands(self.backend, self.loader)
        self.publisher = Publisher(self.backend, self.loader, channels, tokens, self.hands)
        self.public_taps = PublicTaps(self.backend, tokens, self.publisher, channels)
        self.shares = Shares(self.backend, channels)
        self.computers = Computers(self.backend, self.thinker)
        self.erasures = Erasures(self.backend)
        chores: list[Chore] = [
            Deadlines(self.backend, TICKS).chore,
            self.publisher.queue_competitions,
            self.publisher.queue_pings,
            counting.Recounts().step,
            self.erasures.file_marks,
            self.erasures.tidy,
            Podiums(self.backend, self, self.publisher).queue_next,
        ]
        self.servers = Servers(self)
        self.probe = Probe(self, self.servers)
        self.uptime = Uptime(self.backend, self.probe.answers, self._carry_on)
        self.scheduler = Scheduler(self.backend, self.uptime, chores)
        self.reviews = Reviews(self.backend, self.thinker)
        self.backend.wake_chores, self.publisher.run_by = self.scheduler.wake, self.scheduler.run_by
        self.throttle = throttle.for_taps()
        self.controls: dict[str, Callable[[Reply, str], Awaitable[None]]] = {}
        """What each kind of button, menu and dialog does, by the first part of its id."""
        self.backend.guest_watchers.append(self.hands.refresh_guest)
        self.backend.can_show = self.hands.can_show
        self.backend.person_watchers += [self.hands.watch_person, self.publisher.watch_person]
        self.backend.watchers += [
            part.watch for part in (expert, self.hands, self.publisher, self.computers, self.scheduler)
        ]

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        with exclusive(self.database.path):
            await super().start(token, reconnect=reconnect)

    async def setup_hook(self) -> None:
        await self.database.open()
        for module in pkgutil.iter_modules(import_module("cogs").__path__):
            await self.load_extension(f"cogs.{module.name}")
        offer_only_where_the_bot_is(self.tree)
        await self.tree.set_translator(Translator())
        async with self.database.looking_up() as sql:
            last = await meta.get(sql, "commands")
        digest = await sync_if_changed(self.tree, last)
        if digest != last:
            async with self.database.writing() as sql:
                await meta.put(sql, "commands", digest)
        await upgrading.settle_migrated(self.backend)
        await self.erasures.catch_up()
        self.backend.tasks.start(self.card_emojis.keep())

    async def _carry_on(self) -> None:
        """Take up what a restart or a lost connection interrupted."""
        await self.publisher.catch_up()
        async with self.database.reading() as sql:
            for table_id in await deadlines.thinking(sql):
                self.computers.start(table_id)

    async def close(self) -> None:
        for part in (self.scheduler, self.probe, self.backend.tasks):
            await part.close()
        self.thinker.close()
        try:
            await super().close()
        finally:
            await self.database.aclose()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            data: Any = interaction.data
            handler = self.controls.get(data["custom_id"].partition(":")[0], _unknown)
            await self.answer(interaction, lambda reply: handler(reply, data["custom_id"]))

    async def answer(
        self, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        """The one error boundary: whatever happens in `work`, the user gets an answer."""
        reply = Reply(interaction, self.hands.let_go, self.fallbacks)
        try:
            with reply.in_time():
                if refusal := await self._attempt(reply, work):
                    await reply.tell(reply.explain(refusal))
                await reply.acknowledge()
        except UNDELIVERED as error:
            self._undelivered(error)

    def _undelivered(self, error: Exception) -> None:
        if was_answered(error):
            return
        log.warning("An answer did not reach Discord (%s)", getattr(error, "code", type(error).__name__))
        self.scheduler.doubt()

    async def _attempt(self, reply: Reply, work: Callable[[Reply], Awaitable[None]]) -> Refusal | None:
        try:
            self.throttle.spend(reply.actor.user_id, self.clock.now())
            require_bot_added(reply)
            playing = reply.subject.startswith("move ")
            known = await presence.greet(self.backend, reply.actor, playing=playing)
            locale = reply.interaction.locale.value
            reply.actor, reply.say = (
                reply.actor._replace(former=known.former),
                Words(known.language or locale),
            )
            try:
                async with self.public_taps.around(reply):
                    await work(reply)
            finally:
                # Afterwards, since this may be the tap that makes them a player.
                if known.locale != locale:
                    await presence.follow_locale(self.backend, reply.actor.user_id, locale)
        except Refusal as refusal:
            return refusal
        except StoreUnavailable as error:
            log.warning("The database refused: %s", error)
            self.scheduler.interrupted()
            return Refusal(Reason.NOT_SAVED)
        except Damaged as error:
            log.error("%s", error)
            return Refusal(Reason.DAMAGED)
        except Exception as error:
            if was_answered(error):
                raise
            if isinstance(error, UNDELIVERED) and getattr(error, "status", None) != 400:
                self._undelivered(error)
                return Refusal(Reason.ANSWER_LOST)
            log.exception("Failed to answer %s", reply.subject)
            return Refusal(Reason.BUG)
        return None


def create_bot(settings: Settings | None = None, *, shuffle: Shuffle = system_shuffle) -> EightsBot:
    """Build the bot. With no argument it reads the settings. It needs no token until it connects."""
    return EightsBot(settings or Settings(), shuffle)
