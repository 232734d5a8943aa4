"""`/hand`, `/games` and **Next table**: the ways into a person's agenda."""

from discord import app_commands

from bot.app import EightsBot
from bot.cog import Cog, answered, handles
from bot.competitions.daily import daily
from bot.competitions.evening import evenings
from bot.competitions.league import leagues
from bot.delivery.discord.commands import text
from bot.delivery.discord.members import can_see
from bot.delivery.replies.reply import Reply
from bot.model.competitions import CompetitionKind
from bot.model.ids import CompetitionId, Subject, TableId
from bot.model.notices import agenda
from bot.model.notices.agenda import Entry
from bot.model.notices.notice import CompetitionNews, Waiting
from bot.model.refusal import Reason, Refusal
from bot.model.table.events import Happened
from bot.model.table.views.values import LobbyView
from bot.screens.accounts.games import OPEN_STAGES, games_screen
from bot.screens.controls import accounts as controls
from bot.screens.layout import notice
from bot.screens.league.board import league_screen
from bot.screens.league.fixtures import fixtures_screen
from bot.screens.lobby.lobby import lobby_screen
from bot.screens.match.onward import onward_line
from bot.screens.pings import Story, news_text
from bot.subjects import presence
from bot.tables import play


class AgendaCog(Cog):
    @app_commands.command(description=text("command-hand"))
    @answered
    async def hand(self, reply: Reply) -> None:
        if evening_id := await evenings.attended(self.backend, reply.actor):
            return await self.open_evening_hand(reply, evening_id)
        entries = await self._here(reply)
        if begins := next((it for it in entries if it.item(CompetitionNews.BEGINS)), None):
            return await self._open(reply, begins, beside=False)
        turns = [entry for entry in entries if entry.item(Waiting.TURN)]
        if not turns and (todays := await daily.in_progress(self.backend, reply.actor)):
            await self.open_hand(reply, todays)
        elif hands := turns or [entry for entry in entries if entry.in_play]:
            await self.open_hand(reply, TableId(hands[0].subject.id))
        else:
            await self.games_page(reply, controls.ShowGames(0))

    @app_commands.command(description=text("command-games"))
    @answered
    async def games(self, reply: Reply) -> None:
        await self.games_page(reply, controls.ShowGames(0))

    @handles
    async def games_page(self, reply: Reply, tap: controls.ShowGames) -> None:
        mine = [it for it in await self._here(reply) if it.items or it.stage in OPEN_STAGES]
        listed = {entry.subject for entry in mine}
        others = [
            entry
            for entry in await self.bot.loader.open_to(reply.actor)
            if entry.subject not in listed
            and (reply.actor.guild_id is None or can_see(reply, entry.location.channel_id))
        ]
        now, in_server = self.backend.clock.now(), reply.actor.guild_id is not None
        await reply.show(games_screen(reply.say, [*mine, *others], now, tap.page, in_server=in_server))

    @handles
    async def next_table(self, reply: Reply, tap: controls.NextTable) -> None:
        """Go to whatever is the most urgent by now. If nothing waits any more, it says so."""
        after = Subject(tap.kind_of, tap.number) if tap.number else None
        if after:
            await presence.hear(self.backend, reply.actor, after)
        onward = await self._onward(reply, after)
        if onward.next:
            await self._open(reply, onward.next, beside=tap.beside)
        else:
            await reply.show(notice(onward_line(reply.say, onward) or ""), beside=True)

    @handles
    async def open_entry(self, reply: Reply, tap: controls.OpenEntry) -> None:
        entries = [*await self._here(reply), *await self.bot.loader.open_to(reply.actor)]
        entry = next((it for it in entries if it.subject == Subject(tap.kind_of, tap.number)), None)
        await (
            self._open(reply, entry, beside=True) if entry else self.games_page(reply, controls.ShowGames(0))
        )

    async def _here(self, reply: Reply) -> list[Entry]:
        return agenda.within_reach(await self.bot.loader.agenda(reply.actor.user_id), reply.actor.guild_id)

    async def _open(self, reply: Reply, entry: Entry, *, beside: bool) -> None:
        """Show an entry's own screen; or its news in words, to someone who has no place there."""
        subject, actor = entry.subject, reply.actor
        table_id, competition_id = TableId(subject.id), CompetitionId(subject.id)
        if entry.kind is CompetitionKind.EVENING and entry.stage != "over":
            return await self.open_evening_hand(reply, competition_id)
        if entry.kind is None and entry.seat is not None:
            return await self.open_hand(reply, table_id, beside=beside)
        story = await self.bot.loader.story(entry, actor.user_id)
        await presence.hear(self.backend, actor, subject)
        if story is None:
            raise Refusal(Reason.TABLE_GONE)
        told = news_text(reply.say, Story(entry, story))
        screen = notice(told)
        if entry.kind is CompetitionKind.LEAGUE and (actor.guild_id or entry.stage == "running"):
            league = await leagues.read_view(self.backend, actor, competition_id)
            shown = fixtures_screen if entry.stage == "running" else league_screen
            screen = shown(reply.say, league).headed(told)
        elif entry.item(Happened.CALLED) and actor.guild_id:
            lobby = await play.read_view(self.backend, actor, table_id)
            screen = lobby_screen(reply.say, lobby) if isinstance(lobby, LobbyView) else screen
        await self.show_with_onward(reply, screen, subject)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(AgendaCog(bot))
