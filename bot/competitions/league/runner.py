"""The one step after every change to a league, or at one of its tables: settle, open matches, save, tell."""

import logging
from dataclasses import replace

from bot.competitions import lifecycle
from bot.model.competitions import Competition
from bot.model.durations import HOUR
from bot.model.ids import CompetitionId, PlayerId, TableId
from bot.model.league import progress, schedule, sign_up
from bot.model.league.progress import Situation
from bot.model.league.state import Fixture, League, Stage
from bot.model.notices.notice import CompetitionNews
from bot.model.people import Actor, Player
from bot.model.refusal import Damaged, Reason, Refusal
from bot.model.table.match import matches
from bot.model.table.phases import InPlay, Playing, Table
from bot.model.table.policy import Origin, Source
from bot.model.table.seats import Absent, Present
from bot.runtime.transaction import Transaction
from bot.store.competitions import league_tables, leagues
from bot.store.database.connection import Sql
from bot.store.table import table_queries
from bot.tables.limits import TABLES_FOR_A_SERVER, TABLES_FOR_A_USER
from bot.tables.opening import open_match

log = logging.getLogger(__name__)

LOOKS_IN_A_GRACE = 20
"""No event says that there is room for a table again, or that a channel is open again."""


async def load(sql: Sql, league_id: CompetitionId, actor: Actor | None = None) -> tuple[Competition, League]:
    """Load a league from its own server, or by its players from a direct message."""
    league = await leagues.load(sql, league_id)
    if league is None or (actor and not (actor.guild_id or league.player_of(actor.user_id))):
        raise Refusal(Reason.LEAGUE_GONE)
    return await lifecycle.find(sql, league_id, actor), league


async def on_events(tx: Transaction, table: Table) -> None:
    """The work is left to `tick`, so that no fault of a league's can lose a move."""
    if league_id := table.header.origin.league:
        await lifecycle.wake_at(tx, league_id, tx.now)


async def tick(tx: Transaction, league_id: CompetitionId) -> None:
    competition, league = await load(tx.sql, league_id)
    await save(tx, competition, league, league, proved_until=tx.now)


async def save(
    tx: Transaction,
    competition: Competition,
    before: League | None,
    league: League,
    *,
    proved_until: int = 0,
    plays_on: PlayerId | None = None,
) -> League:
    """Save and return a league, with all that follows. Only the scheduler can prove that anyone's time is up.

    Whoever withdraws leaves their tables to the stand-in, but for the one who `plays_on`.
    """
    league, look_again = progress.with_grace_after_pings(league, tx.now), None
    if league.stage is Stage.SIGN_UP:
        league = sign_up.apply_deadlines(league, tx.now, proved_until)
    elif league.stage in (Stage.RUNNING, Stage.FINISHED):
        facts = await _facts(tx, competition, league, proved_until)
        league = progress.apply_results(league, facts)
        for player_id in set(before.playing if before else ()) - {*league.playing, plays_on}:
            if before and player_id in league.people:
                await _leave_tables(tx, before.undecided(player_id), league.people[player_id])
    starting = bool(before and league.fixtures and not before.fixtures)
    if league.stage is Stage.RUNNING:
        league, look_again = await _open_matches(tx, competition, league)
    if starting:
        # The others hear of it from their first tables.
        idle = (it for it in league.playing if not any(each.table for each in league.undecided(it)))
        league = league.with_news(CompetitionNews.UNDER_WAY, tx.now, *idle)
    if competition.open and league.stage not in (Stage.SIGN_UP, Stage.RUNNING):
        await lifecycle.end(tx, league.id)
    if before and _appearance(before) != _appearance(league):
        await lifecycle.changed(tx, league.id)
    if starting or (before and before.champions != league.champions):
        await lifecycle.repost(tx, league.id)
    await leagues.save(tx.sql, before, league)
    await lifecycle.wake_at(
        tx, league.id, min(filter(None, [look_again, *progress.moments(league)]), default=None)
    )
    await lifecycle.notify(tx, league.id, league.notices)
    return league


async def forfeited_by(sql: Sql, league_id: CompetitionId, table_id: TableId) -> tuple[int, ...]:
    """The seats of a finished match that its league counts as lost for not having been played out."""
    league = await leagues.load(sql, league_id)
    report = (await league_tables.reports(sql, league)).get(table_id) if league else None
    return progress.forfeited_by(league, table_id, report) if league and report else ()


async def take_seats_back(tx: Transaction, league: League, player: Player) -> None:
    """At the tables where the stand-in took over; not at one that they chose to leave."""
    for fixture in league.undecided(player.id):
        if fixture.table and (seated := await _seat(tx, fixture.table, player, Absent)):
            await tx.save(matches.come_back(*seated, tx.now))


async def _leave_tables(tx: Transaction, fixtures: list[Fixture], player: Player) -> None:
    """The matches go on with the stand-in, so that withdrawing escapes neither a rating nor a stake."""
    for fixture in fixtures:
        try:
            if fixture.table and (seated := await _seat(tx, fixture.table, player, Present)):
                await tx.save(matches.leave(*seated, tx.now))
        except Damaged as error:
            log.error("%s", error)


async def _seat(
    tx: Transaction, table_id: TableId, player: Player, how: type[Present | Absent]
) -> tuple[InPlay, int] | None:
    table = await tx.load(table_id)
    place = table.seat_of(player.user_id)
    if isinstance(table, InPlay) and place is not None and isinstance(table.seats[place], how):
        return table, place
    return None


async def _facts(
    tx: Transaction, competition: Competition, league: League, proved_until: int = 0
) -> Situation:
    room = {
        player_id: TABLES_FOR_A_USER
        - len(await table_queries.held_by(tx.sql, league.people[player_id].user_id))
        for player_id in league.playing
        if player_id in league.people
    }
    reports = await league_tables.reports(tx.sql, league)
    return Situation(tx.now, proved_until, reports, room, competition.unreachable)


async def _open_matches(
    tx: Transaction, competition: Competition, league: League
) -> tuple[League, int | None]:
    """Open the matches that are due. Also returns when to look again, if no table's event will say."""
    facts, location = await _facts(tx, competition, league), competition.location
    assert location.guild_id is not None
    due = list(schedule.startable(league, progress.in_play(league, facts), facts.room))
    room = (
        0
        if facts.unreachable
        else TABLES_FOR_A_SERVER - await table_queries.count_open(tx.sql, location.guild_id)
    )
    waits = len(due) > room or facts.unreachable or min(facts.room.values(), default=1) <= 0
    look_again = tx.now + (HOUR if facts.unreachable else league.grace // LOOKS_IN_A_GRACE) if waits else None
    for fixture in due[: max(room, 0)]:
        players = [league.people[player_id] for player_id in fixture.players]
        table = await open_match(tx, location, league.settings, Origin(Source.LEAGUE, league.id), players)
        league = league.with_fixture(replace(fixture, table=table.id))
        if not isinstance(table, Playing):
            look_again = tx.now  # Obvious moves have played it to its end.
    return replace(league, server_full=len(due) > room and not facts.unreachable), look_again


def _appearance(league: League) -> League:
    entrants = tuple(replace(entrant, silent_at=0, seen_at=0) for entrant in league.entrants)
    return replace(league, entrants=entrants, people={}, notices=())
