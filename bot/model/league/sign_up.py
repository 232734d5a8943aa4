"""A league's sign-up."""

from dataclasses import replace

from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.ids import PlayerId
from bot.model.league.schedule import round_robin
from bot.model.league.state import FEWEST, MOST, Entrant, League, Stage
from bot.model.notices.notice import CompetitionNews
from bot.model.people import Player
from bot.model.refusal import Reason, Refusal
from bot.model.table.terms import Pace

SIGN_UP_LASTS = 7 * DAY
RUSH = 5 * MINUTE
"""The organiser is told that there are enough only once the rush to join is over."""


def join(league: League, player: Player) -> League:
    if len(league.entrants) >= MOST:
        raise Refusal(Reason.LEAGUE_FULL, most=MOST)
    entrants = (*league.entrants, Entrant(player.id))
    notices = tuple(
        it for it in league.notices if (it.to.id, it.what) != (player.id, CompetitionNews.INVITED)
    )
    return replace(league, entrants=entrants, people={**league.people, player.id: player}, notices=notices)


def leave(league: League, player_id: PlayerId) -> League:
    return replace(league, entrants=tuple(each for each in league.entrants if each.id != player_id))


def remove(league: League, player_id: PlayerId, now: int) -> League:
    league = replace(leave(league, player_id), removed=(*league.removed, player_id))
    return league.with_news(CompetitionNews.REMOVED, now, player_id)


def start(league: League) -> League:
    if len(league.entrants) < FEWEST:
        raise Refusal(Reason.LEAGUE_TOO_FEW, fewest=FEWEST)
    fixtures = tuple(round_robin(league.playing))
    removals = tuple(each for each in league.notices if each.what is CompetitionNews.REMOVED)
    return replace(league, stage=Stage.RUNNING, fixtures=fixtures, expires_at=None, notices=removals)


def apply_deadlines(league: League, now: int, proved_until: int) -> League:
    """The organiser hears when there are enough, and the players when they need wait for them no longer."""
    league = replace(league, entrants=tuple(each for each in league.entrants if each.id in league.people))
    assert league.expires_at is not None
    if league.expires_at <= proved_until:
        return league.ended(Stage.EXPIRED, now).with_news(CompetitionNews.OVER, now, league.organiser)
    if len(league.entrants) < FEWEST or league.anyone_starts:
        return league
    if league.organiser not in league.people or (league.anyone_starts_at or now + 1) <= proved_until:
        return replace(league, anyone_starts=True).with_news(
            CompetitionNews.ANYONE_STARTS, now, *league.playing
        )
    if league.anyone_starts_at:
        return league
    patience = HOUR if league.settings.pace is Pace.LIVE else 3 * DAY
    moment = league.awake_at(league.organiser, now) + patience
    league = replace(league, anyone_starts_at=moment, expires_at=max(league.expires_at, moment + DAY))
    return league.with_news(CompetitionNews.READY, now + RUSH, league.organiser)
