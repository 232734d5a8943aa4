"""Who may do what in a league. Use cases require these, and views list them."""

from enum import Enum, auto

from bot.model.competitions import Competition
from bot.model.league.state import League, Stage
from bot.model.notices.notice import CompetitionNews
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal


class Act(Enum):
    JOIN = auto()
    LEAVE = auto()
    START = auto()
    CANCEL = auto()
    REMOVE = auto()
    WITHDRAW = auto()
    COME_BACK = auto()
    CALL_OFF = auto()
    MOVE = auto()
    NEXT_SEASON = auto()


def _needs(competition: Competition, league: League, actor: Actor) -> dict[Act, list[tuple[object, Reason]]]:
    player_id, stage = league.player_of(actor.user_id), league.stage
    entrant = league.entrant(player_id)
    in_charge = actor.moderates(competition.location.channel_id) or player_id == league.organiser
    still_open = (stage in (Stage.SIGN_UP, Stage.RUNNING), Reason.LEAGUE_OVER)
    signing_up = [still_open, (stage is Stage.SIGN_UP, Reason.LEAGUE_STARTED)]
    running = [still_open, (stage is Stage.RUNNING, Reason.OLD_SCREEN)]
    playing = (entrant and not entrant.out, Reason.NOT_IN_LEAGUE)
    concerned = [(entrant or in_charge, Reason.NOT_IN_LEAGUE), (actor.guild_id, Reason.SERVER_ONLY)]
    missing = entrant and entrant.hold and entrant.hold.why is CompetitionNews.MISSING
    entered = entrant or any(map(league.entrant, actor.former))
    return {
        Act.JOIN: [
            *signing_up,
            (not entrant, Reason.ALREADY_IN_LEAGUE),
            ({player_id, *actor.former}.isdisjoint(league.removed), Reason.LEAGUE_REMOVED),
        ],
        Act.LEAVE: [*signing_up, playing],
        Act.START: [*signing_up, (in_charge or (entrant and league.anyone_starts), Reason.ORGANISER_ONLY)],
        Act.CANCEL: [*signing_up, (in_charge, Reason.ORGANISER_ONLY)],
        Act.REMOVE: [*signing_up, (in_charge, Reason.ORGANISER_ONLY)],
        Act.WITHDRAW: [*running, playing, (entrant and league.undecided(entrant.id), Reason.OLD_SCREEN)],
        Act.COME_BACK: [*running, playing, (missing, Reason.NOT_MISSING)],
        # Whoever is losing a league must not be able to end it.
        Act.CALL_OFF: [*running, (in_charge and not entered, Reason.ORGANISER_ONLY)],
        Act.MOVE: [still_open, *concerned],
        Act.NEXT_SEASON: [(stage is Stage.FINISHED, Reason.OLD_SCREEN), *concerned],
    }


def require(competition: Competition, league: League, actor: Actor, act: Act) -> None:
    for holds, reason in _needs(competition, league, actor)[act]:
        if not holds:
            raise Refusal(reason)


def allowed(competition: Competition, league: League, actor: Actor) -> frozenset[Act]:
    needed = _needs(competition, league, actor)
    return frozenset(act for act, needs in needed.items() if all(holds for holds, _ in needs))
