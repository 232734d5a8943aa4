"""The yardstick: a discord.py bot with one button, which edits a line of text."""

import asyncio
import os

import discord
import uvloop


class Counter(discord.ui.View):
    taps = 0

    @discord.ui.button(label="Tap", custom_id="tap")
    async def tap(self, interaction, button):
        self.taps += 1
        await interaction.response.edit_message(content=f"Tapped {self.taps} times.")


class Bare(discord.Client):
    async def setup_hook(self):
        self.add_view(Counter(timeout=None))


def run():
    # The same event loop as the bot's.
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    Bare(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"])
