"""Who may do what at a table. Use cases require these, and views list them, so the two cannot differ."""

from collections.abc import Callable
from typing import NamedTuple

from bot.model.durations import HOUR, MINUTE
from bot.model.people import Actor, Computer
from bot.model.refusal import Reason, Refusal
from bot.model.table.actions import Action
from bot.model.table.clocks.states import Idle
from bot.model.table.match import offers, reactions, undoing
from bot.model.table.phases import Finished, InPlay, Lobby, Open, Table
from bot.model.table.seats import (
    Invited,
    Left,
    Member,
    Person,
    Present,
    Seat,
    is_unseated,
    may_play,
    player_in,
)
from bot.model.table.terms import Pace


class _Asking(NamedTuple):
    table: Table
    actor: Actor
    seat: Seat | None
    now: int


_Check = Callable[[_Asking], Reason | None]


def _unless(reason: Reason, holds: Callable[[_Asking], object]) -> _Check:
    return lambda asking: None if holds(asking) else reason


def _in_lobby(asking: _Asking) -> Reason | None:
    if isinstance(asking.table, Lobby):
        return None
    return Reason.STARTED if isinstance(asking.table, InPlay) else Reason.CLOSED


def _in_play(asking: _Asking) -> Reason | None:
    if isinstance(asking.table, InPlay):
        return None
    return Reason.NOT_STARTED if isinstance(asking.table, Lobby) else Reason.CLOSED


def _let_in(asking: _Asking) -> Reason | None:
    table, user_id = asking.table, asking.actor.user_id
    if not isinstance(table, Lobby) or asking.seat:
        return None
    if user_id in table.door.removed or asking.actor.former & table.door.erased:
        return Reason.REMOVED
    return None if table.door.admits(user_id) else Reason.DOOR_CLOSED


def _has_joined(asking: _Asking) -> bool:
    return isinstance(asking.table, Lobby) and asking.table.is_ready(asking.seat)


def _is_host(asking: _Asking) -> bool:
    table, seat = asking.table, asking.seat
    return isinstance(table, Lobby) and isinstance(seat, Member) and seat.player.id == table.host


def _may_call(asking: _Asking) -> bool:
    lobby = asking.table
    return isinstance(lobby, Lobby) and len(lobby.seats) == 1 and lobby.door.open and not lobby.called


def _moderates(asking: _Asking) -> bool:
    location = asking.table.header.location
    return asking.actor.moderates(location.channel_id, location.parent_id)


def _can_level_up(asking: _Asking) -> bool:
    """After a win, and only alone: nobody else has agreed to a harder match."""
    table = asking.table
    if not (isinstance(table, Finished) and table.seat_of(asking.actor.user_id) in table.cards.score.winners):
        return False
    levels = [seat.level for seat in asking.table.seats if isinstance(seat, Computer)]
    return len(levels) == len(asking.table.seats) - 1 and any(level.next_up is not level for level in levels)


def host_silent_at(lobby: Lobby) -> int:
    """From then on, the others need not wait for the host to start without those who have not joined."""
    seen_at = next((each.seen_at for each in lobby.members if each.player.id == lobby.host), 0)
    return seen_at + (2 * MINUTE if lobby.terms.pace is Pace.LIVE else HOUR)


def _is_done(asking: _Asking) -> bool:
    """Whether a player is in their seat with no turn waiting."""
    return isinstance(asking.seat, Present) and isinstance(asking.seat.clock, Idle)


def _voters(asking: _Asking) -> list[Person]:
    return undoing.voters(asking.table) if isinstance(asking.table, InPlay) else []


def _may_react(asking: _Asking) -> bool:
    table, place = asking.table, asking.table.seat_of(asking.actor.user_id)
    if place is None or not isinstance(table, InPlay | Finished):
        return False
    ready = not table.voided if isinstance(table, Finished) else _is_done(asking)
    return ready and reactions.may_send(table, place)


_finished = _unless(Reason.TABLE_GONE, lambda it: isinstance(it.table, Finished))
_seated = _unless(Reason.NOT_SEATED, lambda it: it.seat)
_joined = _unless(Reason.JOIN_FIRST, _has_joined)
_not_unseated = _unless(Reason.UNSEATED, lambda it: not is_unseated(it.seat))
_host_or_moderator = _unless(Reason.HOST_OR_MODERATOR, lambda it: _moderates(it) or _is_host(it))
_host = _unless(Reason.HOST_ONLY, _is_host)
_moderator = _unless(Reason.MODERATOR_ONLY, _moderates)
_in_its_server = _unless(
    Reason.SERVER_ONLY, lambda it: it.actor.guild_id == it.table.header.location.guild_id
)

# The two ways to undo a result. `undoing` has the rule.
_VOTER = (
    _in_play,
    _seated,
    _unless(Reason.CANNOT_AGREE, _voters),
    _unless(Reason.OLD_SCREEN, lambda it: it.seat in _voters(it)),
)
_never_sat = _unless(Reason.OWN_MATCH, lambda it: not undoing.has_sat(it.table, it.actor))

_NEEDS: dict[Action, tuple[_Check, ...]] = {
    Action.JOIN: (_in_lobby, _unless(Reason.ALREADY_SEATED, lambda it: not _has_joined(it)), _let_in),
    Action.STAND_UP: (
        _in_lobby,
        _unless(Reason.NOT_SEATED, lambda it: isinstance(it.seat, Member | Invited)),
    ),
    Action.DECLINE: (_in_lobby, _unless(Reason.NOT_INVITED, lambda it: isinstance(it.seat, Invited))),
    Action.START: (_in_lobby, _let_in, _joined),
    Action.START_WITHOUT: (
        _in_lobby,
        _let_in,
        _joined,
        _unless(
            Reason.HOST_ONLY,
            lambda it: _is_host(it) or (isinstance(it.table, Lobby) and it.now >= host_silent_at(it.table)),
        ),
    ),
    Action.CANCEL: (_in_lobby, _host_or_moderator),
    Action.KEEP_DOOR: (_in_lobby, _host_or_moderator),
    Action.CALL_FOR_PLAYERS: (_in_lobby, _host, _unless(Reason.CANNOT_CALL, _may_call)),
    Action.SET_TERMS: (_in_lobby, _host, _joined),
    Action.CHOOSE_PARTNER: (
        _in_lobby,
        _let_in,
        _joined,
        _unless(Reason.OLD_SCREEN, lambda it: it.table.rules.partnered(len(it.table.seats))),
    ),
    Action.PLAY: (_seated, _in_play, _not_unseated),
    Action.HINT: (
        _seated,
        _in_play,
        _not_unseated,
        _unless(Reason.PRACTICE_ONLY, lambda it: it.table.terms.practice),
    ),
    Action.LEAVE: (_seated, _in_play, _unless(Reason.OLD_SCREEN, lambda it: not isinstance(it.seat, Left))),
    Action.RETURN: (
        _seated,
        _in_play,
        _not_unseated,
        _unless(Reason.OLD_SCREEN, lambda it: not isinstance(it.seat, Present)),
    ),
    Action.PLAN: (
        _seated,
        _in_play,
        # Planned moves may come in any order, so planning while a turn waits could hold its hand back.
        _unless(Reason.OLD_SCREEN, lambda it: it.table.assists and _is_done(it)),
    ),
    Action.REACT: (_seated, _unless(Reason.REACTION, _may_react)),
    Action.VOTE_OFF: _VOTER,
    Action.OFFER_SEAT: (
        _in_play,
        _seated,
        _unless(Reason.OLD_SCREEN, lambda it: isinstance(it.seat, Present) and offers.kept(it.table)),
    ),
    Action.TAKE_SEAT: (
        _in_play,
        _unless(Reason.ALREADY_SEATED, lambda it: not it.seat),
        _in_its_server,
        _unless(Reason.NOT_OFFERED, lambda it: offers.offered(it.table)),
        _unless(Reason.SAT_HERE, lambda it: not undoing.has_sat(it.table, it.actor)),
    ),
    Action.CALL_OFF: (_in_play, _moderator, _never_sat),
    Action.UNSEAT: (
        _in_play,
        _moderator,
        _never_sat,
        _unless(Reason.LAST_PLAYER, lambda it: sum(map(may_play, it.table.seats)) > 1),
    ),
    Action.MOVE_TABLE: (
        _seated,
        _not_unseated,
        _unless(Reason.CLOSED, lambda it: isinstance(it.table, Open)),
        _unless(Reason.SERVER_ONLY, lambda it: it.actor.guild_id),
        _in_its_server,
    ),
    Action.REMATCH: (
        _seated,
        _unless(Reason.OLD_SCREEN, lambda it: isinstance(it.table, Finished)),
        _in_its_server,
    ),
    Action.REVIEW: (_finished, _seated),
    Action.STEP_THROUGH: (
        _finished,
        _unless(
            Reason.DAILY_SEALED,
            lambda it: it.now >= it.table.policy.sealed_until and not it.table.header.deck_in_play,
        ),
    ),
    Action.SEE_DAILY_BOARD: (_unless(Reason.SERVER_ONLY, lambda it: it.actor.guild_id),),
    Action.VOID: (
        _finished,
        _unless(Reason.MODERATOR_ONLY, lambda it: it.actor.moderator),
        _never_sat,
        _unless(Reason.ALREADY_VOID, lambda it: isinstance(it.table, Finished) and not it.table.voided),
    ),
}
_NEEDS[Action.LEVEL_UP] = (*_NEEDS[Action.REMATCH], _unless(Reason.OLD_SCREEN, _can_level_up))


def _not_needing(*phases: _Check) -> list[Action]:
    return [action for action, checks in _NEEDS.items() if not set(checks).intersection(phases)]


_IN_LOBBY = _not_needing(_in_play, _finished)
_IN_PLAY = _not_needing(_in_lobby, _finished)
_ENDED = _not_needing(_in_lobby, _in_play)


def _asking(table: Table, actor: Actor, now: int) -> _Asking:
    seat = table.seat_of(actor.user_id)
    return _Asking(table, actor, None if seat is None else table.seats[seat], now)


def objection(table: Table, actor: Actor, action: Action, now: int) -> Reason | None:
    return _objection(_asking(table, actor, now), action)


def _objection(asking: _Asking, action: Action) -> Reason | None:
    if reason := asking.table.policy.forbidden.get(action):
        return reason
    for check in _NEEDS[action]:
        if reason := check(asking):
            return reason
    return None


def require(table: Table, actor: Actor, action: Action, now: int) -> None:
    if reason := objection(table, actor, action, now):
        raise Refusal(reason)


def allowed(table: Table, actor: Actor, now: int) -> frozenset[Action]:
    asking = _asking(table, actor, now)
    possible = _IN_LOBBY if isinstance(table, Lobby) else _IN_PLAY if isinstance(table, InPlay) else _ENDED
    return frozenset(action for action in possible if not _objection(asking, action))


def allowed_to_someone(table: Table, now: int) -> frozenset[Action]:
    """For the public message: what any player may do, and how whoever else comes may sit down."""
    guild_id, channel_id, *_ = table.header.location
    players = filter(None, map(player_in, table.seats))
    theirs = (allowed(table, Actor(each.user_id, each.name, guild_id, channel_id), now) for each in players)
    sitting = (
        [Action.JOIN] if isinstance(table, Lobby) else [Action.TAKE_SEAT] if offers.offered(table) else []
    )
    return frozenset(sitting).union(*theirs)
