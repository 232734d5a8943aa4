"""The changes that can be made to a table in more than one phase."""

from dataclasses import replace
from typing import TypeVar

from bot.model.ids import ChannelId, UserId
from bot.model.people import Player
from bot.model.table.clocks import timing
from bot.model.table.events import Happened
from bot.model.table.lobby import lobbies
from bot.model.table.match import automatic, matches, undoing
from bot.model.table.match.decks import Shuffle
from bot.model.table.match.undoing import Fate
from bot.model.table.phases import Closing, InPlay, Lobby, Open, Paused, Playing, Table, closed
from bot.model.table.seats import Member, Person, player_in

S = TypeVar("S")


def seated_player(table: Table, user_id: UserId) -> Player:
    return next(each for each in map(player_in, table.seats) if each and each.user_id == user_id)


def seen(table: Table, user_id: UserId, now: int) -> Table:
    """The user has just tapped, and is shown the table as it stands."""
    return still_there(replace(table, header=table.header._replace(tapped_by=user_id)), user_id, now)


def still_there(table: Table, user_id: UserId, now: int) -> Table:
    """The user has just tapped, but may not be shown their news."""

    def stamped(seat: S) -> S:
        if isinstance(seat, Member | Person) and seat.player.user_id == user_id:
            return replace(seat, seen_at=now)
        return seat

    if isinstance(table, Lobby):
        return replace(table, places=tuple(map(stamped, table.places)))
    if isinstance(table, Playing):
        return replace(table, seats=tuple(map(stamped, table.seats)))
    return table


def hand_opened(table: Table, user_id: UserId) -> Table:
    """The user is about to be shown their cards."""
    if not isinstance(table, InPlay) or (place := table.seat_of(user_id)) not in table.cards.unopened:
        return table
    return replace(table, cards=replace(table.cards, unopened=table.cards.unopened - {place}))


def moved_to(table: Table, channel_id: ChannelId, parent_id: ChannelId | None, by: Player) -> Table:
    location = table.header.location._replace(channel_id=channel_id, parent_id=parent_id)
    moved = replace(table, header=table.header._replace(location=location)).reposted()
    same_place = channel_id == table.header.location.channel_id
    return moved if same_place else moved.noting(Happened.MOVED_TABLE, by=by.id)


def without_user(table: Table, user_id: UserId) -> Table:
    """The table without someone who is being erased."""
    table = replace(table, header=table.header._replace(tapped_by=user_id))
    place = table.seat_of(user_id)
    if place is None or not isinstance(table, Open):
        return table
    if isinstance(table, InPlay):
        return matches.erase(table, place)
    return lobbies.stand_up(table, seated_player(table, user_id))


def run_out(table: Table, now: int, shuffle: Shuffle) -> Table:
    """What the passing of time does. Only the scheduler calls it, and only while players could act."""
    if isinstance(table, Playing):
        if table.header.closes_at is not None and table.header.closes_at <= now:
            return closed(table, Closing.EXPIRED)
        given_up = (moment := timing.solo_expires_at(table)) is not None and moment <= now
        if given_up:
            return closed(table, Closing.ABANDONED)
        return matches.time_out(timing.holding_those_away(table, now), now)
    if not isinstance(table, Lobby | Paused) or now < table.expires_at:
        return table
    if isinstance(table, Paused) and undoing.fate_of_deserted(table) is Fate.PLAYED_OUT:
        return automatic.apply_automatic_moves(Playing(table.header, table.seats, table.cards), now, shuffle)
    return closed(table, Closing.EXPIRED if isinstance(table, Lobby) else Closing.ABANDONED)
