"""What people do with a league: open it, join it, start it, look at it, leave it."""

from dataclasses import replace
from typing import NamedTuple

from bot.competitions import lifecycle
from bot.competitions.league.runner import load, save, take_seats_back
from bot.model.competitions import Competition, CompetitionKind
from bot.model.durations import DAY
from bot.model.ids import CompetitionId, PlayerId
from bot.model.league import actions, progress, sign_up
from bot.model.league.actions import Act
from bot.model.league.state import League, Out, Stage
from bot.model.league.views import LeagueView, view
from bot.model.location import Location
from bot.model.notices.notice import CompetitionNews
from bot.model.people import Actor, Player
from bot.model.refusal import Reason, Refusal
from bot.model.table.terms import TableSettings, require_room
from bot.runtime.transaction import Backend, Transaction
from bot.store.accounts import invitations, people, servers
from bot.store.competitions import leagues
from bot.tables import limits
from bot.tables.opening import Request

LEAGUES_FOR_AN_ORGANISER = 3
FOUND_AFTER_ITS_END = 7 * DAY


class Opened(NamedTuple):
    view: LeagueView
    new: bool
    """False if it was there already."""


async def open_league(backend: Backend, actor: Actor, request: Request, *, in_thread: bool) -> Opened:
    """Open a sign-up.

    A channel has one league at a time, and the command finds it. So it does one that has lost its own, and
    unless it names other terms, the user's season that has just ended.
    """
    async with backend.transaction() as tx:
        here = None if in_thread else await leagues.in_channel(tx.sql, actor)
        if found := here or await leagues.stranded(tx.sql, actor):
            return Opened(view(*await load(tx.sql, found), actor), new=False)
        bare = not in_thread and request == Request(request.locale)
        if bare and (last := await leagues.just_finished(tx.sql, actor, tx.now - FOUND_AFTER_ITS_END)):
            ended = view(*await load(tx.sql, last), actor)
            if Act.NEXT_SEASON in ended.acts:
                return Opened(ended, new=False)
        server = await servers.load(tx.sql, actor.server())
        settings = replace(server.settings(request.rules, request.pace, request.stake), preset=None)
        competition, league = await _begin(tx, actor, request.locale, settings)
        return Opened(view(competition, await save(tx, competition, None, league), actor), new=True)


async def next_season(backend: Backend, actor: Actor, league_id: CompetitionId, locale: str) -> Opened:
    """Open a new sign-up on the same terms.

    Last season's players are told once, and nobody is joined for them.
    """
    async with backend.transaction() as tx:
        _, old = await _load_for(tx, actor, league_id, Act.NEXT_SEASON)
        if old.next_id:
            competition, league = await load(tx.sql, old.next_id)
            if league.stage not in (Stage.CANCELLED, Stage.EXPIRED):
                return Opened(view(competition, league, actor), new=False)
        await _require_channel_free(tx, actor)
        competition, league = await _begin(tx, actor, locale, old.settings)
        league = replace(league, season=old.season + 1, people={**old.people, **league.people})
        if not old.next_id:
            invited = [
                each.id
                for each in filter(None, map(old.people.get, old.playing))
                if each.id != league.organiser
                and not await invitations.has_blocked(tx.sql, each.user_id, actor.user_id)
            ]
            league = league.with_news(CompetitionNews.INVITED, tx.now, *invited)
        await lifecycle.repost(tx, league.id)
        await leagues.save(tx.sql, old, replace(old, next_id=league.id))
        return Opened(view(competition, await save(tx, competition, None, league), actor), new=True)


async def read_view(backend: Backend, actor: Actor, league_id: CompetitionId) -> LeagueView:
    async with backend.database.looking_up() as sql:
        return view(*await load(sql, league_id, actor), actor)


async def join(backend: Backend, actor: Actor, league_id: CompetitionId) -> LeagueView:
    async with backend.transaction() as tx:
        competition, league = await _load_for(tx, actor, league_id, Act.JOIN)
        await limits.require_user_may_hold(tx.sql, actor.user_id)
        player = await people.register(tx.sql, actor.user_id, actor.server(), actor.name)
        return await _saved(tx, actor, competition, league, sign_up.join(league, player))


async def leave(backend: Backend, actor: Actor, league_id: CompetitionId) -> LeagueView:
    async with backend.transaction() as tx:
        competition, league = await _load_for(tx, actor, league_id, Act.LEAVE)
        return await _saved(tx, actor, competition, league, sign_up.leave(league, _player(league, actor).id))


async def remove(backend: Backend, actor: Actor, league_id: CompetitionId, player_id: PlayerId) -> LeagueView:
    """Remove someone from the sign-up. It does nothing to someone who has left meanwhile."""
    async with backend.transaction() as tx:
        competition, league = await _load_for(tx, actor, league_id, Act.REMOVE)
        there = league.entrant(player_id) and player_id != league.player_of(actor.user_id)
        changed = sign_up.remove(league, player_id, tx.now) if there else league
        return await _saved(tx, actor, competition, league, changed)


async def start(backend: Backend, actor: Actor, league_id: CompetitionId) -> LeagueView:
    async with backend.transaction() as tx:
        competition, league = await _load_for(tx, actor, league_id, Act.START)
        return await _saved(tx, actor, competition, league, sign_up.start(league))


async def stop(backend: Backend, actor: Actor, league_id: CompetitionId, act: Act) -> LeagueView:
    """Cancel a sign-up, or call a league off. Its matches in play go on as ordinary ones."""
    async with backend.transaction() as tx:
        competition, league = await _load_for(tx, actor, league_id, act)
        stage = Stage.CANCELLED if act is Act.CANCEL else Stage.CALLED_OFF
        ended = league.ended(stage, tx.now, by=league.player_of(actor.user_id))
        return await _saved(tx, actor, competition, league, ended)


async def withdraw(backend: Backend, actor: Actor, league_id: CompetitionId, shown: Out) -> LeagueView:
    """Withdraw the user, unless the outcome is no longer the one that was `shown`."""
    async with backend.transaction() as tx:
        competition, league = await _load_for(tx, actor, league_id, Act.WITHDRAW)
        player_id = _player(league, actor).id
        changed = progress.withdrawn(league, [player_id], tx.now)
        as_shown = progress.way_out(league, player_id) is shown
        return await _saved(tx, actor, competition, league, changed if as_shown else league)


async def withdraw_barred(backend: Backend, actor: Actor, league_id: CompetitionId) -> None:
    """The bar keeps them from new matches only, so they keep their seats."""
    async with backend.transaction() as tx:
        competition, league = await _load_for(tx, actor, league_id, Act.WITHDRAW)
        player_id = _player(league, actor).id
        await save(
            tx, competition, league, progress.withdrawn(league, [player_id], tx.now), plays_on=player_id
        )


async def come_back(backend: Backend, actor: Actor, league_id: CompetitionId) -> LeagueView:
    async with backend.transaction() as tx:
        competition, league = await _load_for(tx, actor, league_id, Act.COME_BACK)
        player = _player(league, actor)
        await take_seats_back(tx, league, player)
        return await _saved(tx, actor, competition, league, progress.seen(league, player.id, tx.now))


async def move_here(backend: Backend, actor: Actor, league_id: CompetitionId) -> None:
    """Move its message and its later matches to the channel that the actor is in."""
    async with backend.transaction() as tx:
        competition, league = await _load_for(tx, actor, league_id, Act.MOVE)
        if not competition.unreachable:
            raise Refusal(Reason.OLD_SCREEN)
        (await servers.load(tx.sql, actor.guild_id)).require_channel(actor)
        if actor.channel_id != competition.location.channel_id:
            await _require_channel_free(tx, actor)
        await lifecycle.move_to(tx, league_id, actor)
        await save(tx, await lifecycle.find(tx.sql, league_id), league, league)


async def _begin(
    tx: Transaction, actor: Actor, locale: str, settings: TableSettings
) -> tuple[Competition, League]:
    guild_id = actor.server()
    server = await servers.load(tx.sql, guild_id)
    server.require_channel(actor)
    require_room(settings.rules, 2)
    await limits.require_server_has_room(tx.sql, guild_id)
    organiser = await people.register(tx.sql, actor.user_id, guild_id, actor.name)
    if await leagues.count_organised(tx.sql, organiser.id) >= LEAGUES_FOR_AN_ORGANISER:
        raise Refusal(Reason.LEAGUE_LIMIT, most=LEAGUES_FOR_AN_ORGANISER)
    location = Location(guild_id, actor.channel_id, locale, server.language, actor.parent_id)
    league_id = await lifecycle.begin(tx, CompetitionKind.LEAGUE, location)
    expires_at = tx.now + sign_up.SIGN_UP_LASTS
    league = League(league_id, settings, 1, organiser.id, expires_at, {organiser.id: organiser})
    return await lifecycle.find(tx.sql, league_id), league


async def _require_channel_free(tx: Transaction, actor: Actor) -> None:
    if await leagues.in_channel(tx.sql, actor):
        raise Refusal(Reason.LEAGUE_HERE)


async def _load_for(
    tx: Transaction, actor: Actor, league_id: CompetitionId, act: Act
) -> tuple[Competition, League]:
    """It is brought up to date first, since a match may have ended after its last tick."""
    competition, league = await load(tx.sql, league_id, actor)
    league = await save(tx, competition, league, league)
    actions.require(competition, league, actor, act)
    return competition, league


async def _saved(
    tx: Transaction, actor: Actor, competition: Competition, before: League, league: League
) -> LeagueView:
    return view(competition, await save(tx, competition, before, league), actor)


def _player(league: League, actor: Actor) -> Player:
    return next(player for player in league.people.values() if player.user_id == actor.user_id)
