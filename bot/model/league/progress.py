"""A league under way. `apply_results` goes by how its tables stand, whichever way they got there."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bot.model.ids import PlayerId, TableId
from bot.model.league import ranking
from bot.model.league.state import DRAW, WIN, Entrant, Fixture, FixtureResult, Hold, How, League, Out, Stage
from bot.model.notices.notice import HOLDS, CompetitionNews
from bot.model.table.phases import PAUSE_LASTS
from bot.rules.scoring import lead


class Status(Enum):
    PLAYING = auto()
    PAUSED = auto()
    FINISHED = auto()
    CLOSED = auto()
    VOIDED = auto()


class PlayerReport(NamedTuple):
    """How one player has been at a table."""

    total: int
    seen_at: int
    """Known only while the table is open."""
    timed_out_at: int
    """The last time, or 0."""
    moved: bool
    left: bool
    absent: bool
    """The stand-in was given their seat, or their time ran out before they had opened their hand."""
    unseated: bool
    """By a moderator, which takes them out of the league too."""
    opened: bool
    """They have seen their cards."""


class TableReport(NamedTuple):
    status: Status
    sides: tuple[PlayerReport, ...]

    def was_silent(self, side: PlayerReport) -> bool:
        """Whether a player stopped answering. A short match can end before the stand-in is given the seat."""
        never_came = self.status is Status.FINISHED and side.timed_out_at > 0 and not side.moved
        return side.absent or (never_came and not side.left)

    def has_gone(self, side: PlayerReport) -> bool:
        return side.left or self.was_silent(side)


class Situation(NamedTuple):
    now: int
    proved_until: int
    """Time runs out only up to here. Beyond it the bot may have been away, and owe that time."""
    reports: Mapping[TableId, TableReport]
    room: Mapping[PlayerId, int]
    """How many more tables each player may be at."""
    unreachable: bool


def apply_results(league: League, facts: Situation) -> League:
    now, unseated = facts.now, set[PlayerId]()
    for fixture in league.fixtures:
        if report := fixture.table and facts.reports.get(fixture.table):
            unseated.update(
                it for it, side in zip(fixture.players, report.sides, strict=True) if side.unseated
            )
            league = _noted(league, fixture, report, now)
            league = league.with_fixture(_judged(league, fixture, report, facts))
    if league.stage is Stage.FINISHED:
        return _crowned(league, now)
    for entrant in league.entrants:
        league = _held(league, entrant, facts)
    late = [each.id for each in league.entrants if each.hold and each.hold.until <= facts.proved_until]
    gone = [each for each in league.playing if each not in league.people or each in unseated]
    league = withdrawn(league, [*late, *filter(league.undecided, gone)], now).with_news(
        CompetitionNews.DROPPED, now, *late
    )
    if all(fixture.result for fixture in league.fixtures):
        return _crowned(league, now)
    expires_at = (league.expires_at or now + PAUSE_LASTS) if facts.unreachable else None
    if expires_at and expires_at <= facts.proved_until:
        return league.ended(Stage.CALLED_OFF, now)
    return replace(league, expires_at=expires_at)


def way_out(league: League, player_id: PlayerId) -> Out:
    """What becomes of a leaver's results.

    Nothing counts of someone who goes with fewer than half decided, of those of their matches that count.
    """
    decided = [bool(each.result) for each in ranking.counting(league) if player_id in each.players]
    return Out.STRUCK if 2 * sum(decided) < len(decided) else Out.KEPT


def forfeited_by(league: League, table_id: TableId, report: TableReport) -> tuple[int, ...]:
    """The seats that lose a finished match's fixture for having gone, even before the league has noted it."""
    for fixture in ranking.counting(league):
        if fixture.table == table_id and fixture.result and fixture.result.how in (How.FORFEIT, How.WALKOVER):
            return tuple(seat for seat, points in enumerate(fixture.result.points) if not points)
        if fixture.table == table_id and not fixture.result and league.stage is Stage.RUNNING:
            return tuple(seat for seat, side in enumerate(report.sides) if report.has_gone(side))
    return ()


def withdrawn(league: League, player_ids: Collection[PlayerId], now: int) -> League:
    """What is left of their matches, those in play too, goes to their opponents."""
    ways = {player_id: way_out(league, player_id) for player_id in player_ids}
    for entrant in league.entrants:
        if entrant.id in ways:
            league = _released(league, entrant).with_entrant(
                replace(entrant, hold=None, out=ways[entrant.id])
            )
    for fixture in league.fixtures:
        out = [player not in league.playing for player in fixture.players]
        if any(out) and not fixture.result:
            league = league.with_fixture(replace(fixture, lapses_at=None, result=_lost(How.WALKOVER, *out)))
            if fixture.table:
                left = set(fixture.players) & set(league.playing)
                league = league.with_news(CompetitionNews.OPPONENT_OUT, now, *left)
    for entrant in league.entrants:
        if not league.undecided(entrant.id):
            league = _released(league, entrant)
    return league


def seen(league: League, player_id: PlayerId, now: int) -> League:
    entrants = (replace(each, seen_at=now) if each.id == player_id else each for each in league.entrants)
    return replace(league, entrants=tuple(entrants))


def with_grace_after_pings(league: League, now: int) -> League:
    """Move on the deadline of anyone whose warning an outage has kept until their quiet hours."""
    for notice in league.notices:
        entrant, awake_at = league.entrant(notice.to.id), league.awake_at(notice.to.id, now)
        if entrant and entrant.hold and notice.what in HOLDS and not notice.told and awake_at > now:
            hold = entrant.hold._replace(until=max(entrant.hold.until, awake_at + league.grace))
            league = league.with_entrant(replace(entrant, hold=hold))
    return league


def in_play(league: League, facts: Situation) -> list[Fixture]:
    """The fixtures that take up one of a player's places. A match may go on after its fixture is decided."""
    return [
        each
        for each in league.fixtures
        if each.table and (not each.result or facts.reports[each.table].status is Status.PLAYING)
    ]


def moments(league: League) -> Iterator[int]:
    """When something will change even if nobody acts."""
    if league.expires_at:
        yield league.expires_at
    if league.stage is Stage.SIGN_UP and league.anyone_starts_at and not league.anyone_starts:
        yield league.anyone_starts_at
    if league.stage is Stage.RUNNING:
        yield from (entrant.hold.until for entrant in league.entrants if entrant.hold)
        yield from (fixture.lapses_at for fixture in league.fixtures if fixture.lapses_at)


def _noted(league: League, fixture: Fixture, report: TableReport, now: int) -> League:
    """Take in what a table shows of whether its players are still about."""
    for player_id, side in zip(fixture.players, report.sides, strict=True):
        entrant = league.entrant(player_id)
        assert entrant is not None
        just_ended = report.status is Status.FINISHED and not fixture.result
        kept_up = just_ended and side.moved and not side.timed_out_at
        seen_at = max(entrant.seen_at, now if kept_up else side.seen_at)
        silent_at = side.timed_out_at if report.was_silent(side) and not fixture.result else 0
        league = league.with_entrant(
            replace(entrant, seen_at=seen_at, silent_at=max(entrant.silent_at, silent_at))
        )
    return league


def _judged(league: League, fixture: Fixture, report: TableReport, facts: Situation) -> Fixture:
    if fixture.result:
        voided = report.status is Status.VOIDED and fixture.result.how is not How.WALKOVER
        return _again(league, fixture) if voided else fixture
    gone = list(map(report.has_gone, report.sides))
    if report.status is Status.PAUSED:
        lapses_at = fixture.lapses_at or facts.now + league.grace
        # Whoever has been asked to come back has all the time that they were told.
        holds = [each.hold.until for each in league.entrants if each.hold and each.id in fixture.players]
        if (lapses_at := max([lapses_at, *holds])) > facts.proved_until:
            return replace(fixture, lapses_at=lapses_at)
    fixture = replace(fixture, lapses_at=None)
    if report.status is Status.PLAYING:
        return fixture
    # Nobody wins a match that they never opened only because the other's time ran out first.
    unearned = not any(side.opened or side.left for side in report.sides)
    if any(gone) and report.status is not Status.VOIDED and not unearned:
        return replace(fixture, result=_lost(How.FORFEIT, *gone))
    if report.status is not Status.FINISHED:
        return _again(league, fixture)
    first, second = (side.total for side in report.sides)
    points = (DRAW, DRAW) if first == second else (WIN, 0) if lead(first, second) > 0 else (0, WIN)
    return replace(fixture, result=FixtureResult(How.PLAYED, points, (first, second)))


def _again(league: League, fixture: Fixture) -> Fixture:
    if fixture.replay or league.stage is Stage.FINISHED:
        return replace(fixture, result=FixtureResult(How.ANNULLED))
    return Fixture(fixture.players, replay=True)


def _lost(how: How, first: bool, second: bool) -> FixtureResult:
    return FixtureResult(how, (0 if first else WIN, 0 if second else WIN))


def _held(league: League, entrant: Entrant, facts: Situation) -> League:
    """Nobody's time runs while they cannot be told of it."""
    left = league.undecided(entrant.id)
    why = None
    if left and entrant.id in league.people and not (entrant.out or facts.unreachable):
        if entrant.silent_at > entrant.seen_at:
            why = CompetitionNews.MISSING
        elif facts.room[entrant.id] <= 0 and not any(fixture.table for fixture in left):
            why = CompetitionNews.NO_ROOM
    if why is None:
        return _released(league, entrant)
    if entrant.hold and entrant.hold.why is why:
        return league
    hold = Hold(why, league.awake_at(entrant.id, facts.now) + league.grace)
    league = _released(league, entrant).with_entrant(replace(entrant, hold=hold))
    return league.with_news(why, facts.now, entrant.id)


def _released(league: League, entrant: Entrant) -> League:
    if not entrant.hold:
        return league
    notices = tuple(each for each in league.notices if each.to.id != entrant.id or each.what not in HOLDS)
    return replace(league, notices=notices).with_entrant(replace(entrant, hold=None))


def _crowned(league: League, now: int) -> League:
    champions = ranking.leaders(league)
    if league.stage is Stage.FINISHED and champions == league.champions:
        return league
    league = replace(league, champions=champions, corrected=league.stage is Stage.FINISHED)
    return league.ended(Stage.FINISHED, now)
