"""**Test this channel**: doing once each thing that a table depends on, and noting what Discord says.

It asks Discord directly, since the usual ways of sending work around the very refusals that it looks for.
"""

from collections.abc import Awaitable
from typing import TypeVar

import discord

from bot.delivery.discord.emojis import Emojis
from bot.delivery.discord.permissions import obstacle, require_place
from bot.delivery.discord.threads import new_thread
from bot.delivery.replies.reply import UNDELIVERED, Reply, mentioning
from bot.model.refusal import Refusal
from bot.runtime.transaction import Backend
from bot.screens.accounts.channel_test import (
    PASSED,
    SKIPPED,
    WAITING,
    Check,
    CheckOutcome,
    failed,
    report_screen,
    sample_screen,
)

T = TypeVar("T")

LONGEST_ERROR = 120


class ChannelTest:
    def __init__(self, backend: Backend, reply: Reply, emojis: Emojis) -> None:
        self._backend = backend
        self._reply = reply
        self._say = reply.say
        self._channel = reply.interaction.client.get_partial_messageable(reply.actor.channel_id)
        self._outcomes: dict[Check, CheckOutcome] = {Check.EMOJIS: PASSED}
        if not emojis.ready:
            outcome = failed(_in_discords_words(emojis.refusal), "") if emojis.refusal else WAITING
            self._outcomes[Check.EMOJIS] = outcome._replace(remedy=self._say("test-no-emojis"))
        self._posted: list[discord.Message] = []
        self._thread: discord.Thread | None = None

    async def run(self) -> None:
        await self._reply.acknowledge()
        report = await self._reply.show(report_screen(self._say, {}), beside=True)
        await self._try_private_messages()
        await self._try_public_messages()
        if isinstance(parent := self._reply.interaction.channel, discord.TextChannel):
            await self._step(Check.THREAD, self._post_in_a_thread(parent))
        if self._posted or self._thread:
            await self._clean_up()
        await report(
            report_screen(self._say, dict.fromkeys(Check, SKIPPED) | self._outcomes, await self._refusal())
        )

    async def _refusal(self) -> str | None:
        """What `/eights` would be refused with here."""
        try:
            await require_place(self._backend, self._reply)
        except Refusal as refusal:
            return self._reply.warning(refusal)
        return None

    async def _try_private_messages(self) -> None:
        first, second = sample_screen(self._say, "S"), sample_screen(self._say, "H")
        sending = self._reply.interaction.followup.send(
            view=first.view, files=first.files(), ephemeral=True, wait=True
        )
        if sent := await self._step(Check.PRIVATE, sending):
            self._posted.append(sent)
            await self._step(Check.REFRESH, sent.edit(view=second.view, attachments=second.files()))

    async def _try_public_messages(self) -> None:
        first, second = sample_screen(self._say, "S"), sample_screen(self._say, "H")
        posting = self._channel.send(view=first.view, files=first.files(), silent=True)
        if sent := await self._step(Check.POST, posting):
            self._posted.append(sent)
            await self._step(Check.EDIT, sent.edit(view=second.view, attachments=second.files()))
        user_id = self._reply.actor.user_id
        pinging = self._channel.send(
            self._say("test-ping", mention=f"<@{user_id}>"), allowed_mentions=mentioning([user_id])
        )
        if sent := await self._step(Check.PING, pinging):
            self._posted.append(sent)

    async def _post_in_a_thread(self, parent: discord.TextChannel) -> None:
        self._thread = await new_thread(parent, self._say("test-title"))
        self._posted.append(await self._thread.send(self._say("test-sample"), silent=True))

    async def _clean_up(self) -> None:
        for message in self._posted:
            await self._step(Check.CLEAN_UP, message.delete())
        if thread := self._thread:
            # Even its maker needs Manage Threads to delete a thread.
            may_delete = self._reply.interaction.app_permissions.manage_threads
            await self._step(Check.CLEAN_UP, thread.delete() if may_delete else thread.edit(archived=True))

    async def _step(self, step: Check, request: Awaitable[T]) -> T | None:
        self._outcomes.setdefault(step, PASSED)
        try:
            return await request
        except UNDELIVERED as error:
            self._outcomes[step] = failed(_in_discords_words(error), await self._remedy(step, error))
            return None

    async def _remedy(self, step: Check, error: Exception) -> str:
        if isinstance(error, discord.Forbidden):
            refusal = await obstacle(self._reply, new_thread=step is Check.THREAD)
            return self._reply.explain(refusal) if refusal else self._say("test-forbidden")
        pictured = step in (Check.PRIVATE, Check.REFRESH, Check.POST, Check.EDIT)
        refused = isinstance(error, discord.HTTPException) and error.status == 400
        return self._say("test-no-pictures" if pictured and refused else "test-again")


def _in_discords_words(error: Exception) -> str:
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    return " ".join([str(error.code or error.status), *error.text.replace("`", "").split()])[:LONGEST_ERROR]
