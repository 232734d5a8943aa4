"""The changes that can be made to a lobby. Each makes its one change; `consequences` does the rest."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from zlib import crc32

from bot.computer.choice import Level
from bot.model.durations import DAY, MINUTE
from bot.model.ids import PlayerId, UserId
from bot.model.notices.notice import Notice
from bot.model.people import Computer, Player
from bot.model.refusal import Reason, Refusal
from bot.model.table.events import Happened
from bot.model.table.lobby.door import door_for
from bot.model.table.match import matches
from bot.model.table.match.decks import Shuffle
from bot.model.table.phases import Finished, Header, Lobby, Playing
from bot.model.table.seats import Invited, LobbySeat, Member, occupant, player_in
from bot.model.table.terms import (
    CHANGEABLE,
    Pace,
    TableSettings,
    can_deal,
    most_seats,
    require_room,
)
from bot.model.tuples import replaced

LOBBY_LASTS = 7 * DAY
STILL_AROUND = 10 * MINUTE
"""A live match starts by itself only if everyone has tapped within this time."""


def opened(
    header: Header, host: Player, occupants: Sequence[Player | Computer], quiet: Collection[Player], now: int
) -> Lobby:
    """The host is among the occupants. The other people are invited, those who are `quiet` with no ping."""
    door = door_for([each.user_id for each in occupants if isinstance(each, Player)])
    lobby = Lobby(header, (), host.id, now + LOBBY_LASTS, door=door).noting(Happened.OPENED, by=host.id)
    for each in occupants:
        if isinstance(each, Computer):
            lobby = _added(lobby, each)
        elif each.id == host.id:
            lobby = _added(lobby, Member(each, now, None))
        else:
            lobby = _added(lobby, Invited(each, each in quiet)).noting(Happened.INVITED, each.id, by=host.id)
    return _accepted_by_host(lobby)


def join(lobby: Lobby, player: Player, revision: int, now: int, shuffle: Shuffle) -> Lobby | Playing:
    """The last Join that a table with invitations says it waits for also starts it."""
    if revision != lobby.revision:
        raise Refusal(Reason.TERMS_CHANGED)
    member, place = Member(player, now, lobby.terms), _place_of(lobby, player.user_id)
    awaited = place is not None and starts_when_all_join(lobby)
    lobby = _added(lobby, member) if place is None else _with(lobby, place, member)
    guests = lobby.door.guests
    strangers = guests and any(member.player.user_id not in guests for member in lobby.members)
    if strangers and place is None and lobby.rules.partnered(len(lobby.seats)):
        earlier = [it for it in lobby.members if it.player.user_id in guests and it is not member]
        lobby = _with_new_sides(lobby, earlier, lobby.host)
    lobby = lobby.noting(Happened.JOINED, player.id, by=player.id)
    around = lobby.terms.pace is not Pace.LIVE or all(
        now - each.seen_at <= STILL_AROUND for each in lobby.members
    )
    return start(lobby, shuffle) if around and awaited else lobby


def starts_when_all_join(lobby: Lobby) -> bool:
    """Once a guest has declined, whether to play without them is for the others to say."""
    guests = lobby.door.guests
    expected = len(guests) > 1 and all(lobby.seat_of(guest) is not None for guest in guests)
    return expected and can_deal(lobby.rules, len(lobby.seats))


def stand_up(lobby: Lobby, player: Player) -> Lobby:
    place = _place_of(lobby, player.user_id)
    assert place is not None
    what = Happened.STOOD_UP if lobby.is_ready(lobby.places[place]) else Happened.DECLINED
    return _with(lobby, place, None).noting(what, player.id, by=player.id)


def remove(lobby: Lobby, user_id: UserId, by: Player, *, held: bool) -> Lobby:
    """Free a seat that is only `held`, or else put someone out for good."""
    place = _place_of(lobby, user_id)
    seat = None if place is None else lobby.places[place]
    player = player_in(seat)
    if place is None or player is None or player.id == by.id or isinstance(seat, Invited) != held:
        raise Refusal(Reason.OLD_SCREEN)
    lobby = replace(_with(lobby, place, None), door=lobby.door.without(user_id, for_good=not held))
    return lobby.noting(Happened.SEAT_FREED if held else Happened.REMOVED, player.id, by=by.id)


def set_door(lobby: Lobby, by: Player, *, open: bool) -> Lobby:
    if open == lobby.door.open:
        return lobby
    # An invitation or a Rematch that was drawn before must not join a table with strangers.
    lobby = replace(lobby, door=replace(lobby.door, open=open), revision=lobby.revision + open)
    return lobby.noting(Happened.DOOR_OPENED if open else Happened.DOOR_CLOSED, by=by.id)


def calling(lobby: Lobby, players: Sequence[Player], now: int) -> Lobby:
    told = (Notice(player, Happened.CALLED, lobby.host, now) for player in players)
    return replace(lobby, called=True, header=lobby.header._replace(notices=(*lobby.header.notices, *told)))


def change_settings(lobby: Lobby, settings: TableSettings) -> Lobby:
    require_room(settings.rules, len(lobby.seats))
    return _changed_by_host(lobby, lobby.with_settings(settings))


def add_computer(lobby: Lobby, level: Level) -> Lobby:
    return _changed_by_host(lobby, _added(lobby, Computer(level)))


def computer_places(lobby: Lobby) -> int:
    """Which places hold a computer, as bits. A computer's menu names it, so as not to act on another."""
    return sum(1 << place for place, seat in enumerate(lobby.places) if isinstance(seat, Computer))


def change_computer(lobby: Lobby, place: int, computers: int, level: Level | None) -> Lobby:
    """Set a computer's level, or with None take it away."""
    if computers != computer_places(lobby) or not computers >> place & 1:
        raise Refusal(Reason.OLD_SCREEN)
    return _changed_by_host(lobby, _with(lobby, place, Computer(level) if level else None))


def choose_partner(lobby: Lobby, player: Player, other: int, version: int) -> Lobby:
    if version != lobby.header.version:
        raise Refusal(Reason.OLD_SCREEN)
    mine, seats = lobby.seat_of(player.user_id), list(lobby.seats)
    if mine is None or other == mine or other not in range(len(seats)):
        raise Refusal(Reason.NO_PARTNERS)
    opposite = (mine + 2) % 4
    if other == opposite:
        return lobby
    seats[other], seats[opposite] = seats[opposite], seats[other]
    lobby = _with_new_sides(replace(lobby, places=tuple(seats)), lobby.members, player.id)
    return lobby.noting(Happened.PARTNERS_CHANGED, by=player.id)


def _with_new_sides(lobby: Lobby, members: Sequence[Member], by: PlayerId) -> Lobby:
    """These members have to join again, but for the one who made the change."""
    asked = [member for member in members if member.player.id != by]
    if asked:
        changed = tuple(dict.fromkeys([*changes_to_accept(lobby), "sides"]))
        lobby = lobby.with_settings(replace(lobby.header.settings, changed=changed))
    for member in asked:
        lobby = _with(lobby, lobby.places.index(member), replace(member, accepted=None))
        lobby = lobby.noting(Happened.ASKED_AGAIN, member.player.id, by=by)
    return replace(lobby, revision=lobby.revision + 1)


def missing(lobby: Lobby) -> int:
    """A stamp of who has yet to join, or 0. **Start without them** carries it, to leave out nobody else."""
    players = (player_in(seat) for seat in lobby.seats if not lobby.is_ready(seat))
    return crc32(" ".join(sorted(str(player.id) for player in players if player)).encode())


def is_as_it_was(lobby: Lobby, earlier: Finished) -> bool:
    """Whether a rematch's lobby has the very terms and players that the earlier result shows."""
    return lobby.revision == 0 and lobby.occupants == earlier.occupants


def without_ping(lobby: Lobby, user_id: UserId) -> Lobby:
    places = (
        replace(seat, quiet=True) if isinstance(seat, Invited) and seat.player.user_id == user_id else seat
        for seat in lobby.places
    )
    return replace(lobby, places=tuple(places))


def start(lobby: Lobby, shuffle: Shuffle, *, without: int = 0) -> Lobby | Playing:
    """The table stays a lobby while anyone has yet to join, unless it is to start `without` just those."""
    ready = [seat for seat in lobby.seats if lobby.is_ready(seat)]
    if len(ready) < 2:
        raise Refusal(Reason.TOO_FEW if len(lobby.seats) < 2 else Reason.TOO_FEW_JOINED)
    if missing(lobby) not in (0, without):
        return lobby
    for player in filter(None, (player_in(seat) for seat in lobby.seats if seat not in ready)):
        lobby = lobby.noting(Happened.LEFT_OUT, player.id)
    seen = {member.player.id: member.seen_at for member in lobby.members}
    return matches.begin(lobby.header, list(map(occupant, ready)), seen, shuffle)


def changes_to_accept(lobby: Lobby) -> tuple[str, ...]:
    """Which terms have changed, while anyone who had joined has yet to join again."""
    return () if all(map(lobby.is_ready, lobby.members)) else lobby.header.settings.changed


def _changed_by_host(before: Lobby, after: Lobby) -> Lobby:
    if after.terms != before.terms:
        changed = after.terms.changes_from(before.terms).union(changes_to_accept(before))
        in_order = tuple(key for key in CHANGEABLE if key in changed)
        after = after.with_settings(replace(after.header.settings, changed=in_order))
    return _accepted_by_host(after)


def _accepted_by_host(lobby: Lobby) -> Lobby:
    """A host accepts terms by setting them."""
    places = (
        replace(seat, accepted=lobby.terms)
        if isinstance(seat, Member) and seat.player.id == lobby.host
        else seat
        for seat in lobby.places
    )
    return replace(lobby, places=tuple(places))


def _place_of(lobby: Lobby, user_id: UserId) -> int | None:
    players = enumerate(map(player_in, lobby.places))
    return next((place for place, player in players if player and player.user_id == user_id), None)


def _with(lobby: Lobby, place: int, seat: LobbySeat | None) -> Lobby:
    return replace(lobby, places=replaced(lobby.places, place, seat))


def _added(lobby: Lobby, seat: LobbySeat) -> Lobby:
    rules, seats = lobby.rules, len(lobby.seats) + 1
    if seats > (most := most_seats(rules)):
        full = {4: Reason.FULL_OF_FOUR, 10: Reason.FULL_OF_TEN}.get(most, Reason.FULL)
        raise Refusal(full if most == rules.max_seats else Reason.FULL, most=most)
    places, player = (*lobby.places, *[None] * rules.max_seats), player_in(seat)
    place = lobby.lineup.index(player.id) if player and player.id in lobby.lineup else None
    if place is None or places[place]:
        place = places.index(None)
    return _with(replace(lobby, places=places[: max(place, len(lobby.places))]), place, seat)
