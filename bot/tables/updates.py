"""A table just after a commit, as those who keep messages and timers current get it. It holds no cards."""

from collections.abc import Callable
from typing import NamedTuple

from bot.model.ids import CompetitionId, TableId, UserId
from bot.model.location import Location
from bot.model.people import Actor
from bot.model.table import viewing
from bot.model.table.clocks import IDLE
from bot.model.table.phases import Finished, Open, Table
from bot.model.table.seats import AT_TABLE, Member, Person, Present, player_in
from bot.model.table.views import AnyView, Ping
from bot.store.table.tables import Stored


class Update(NamedTuple):
    id: TableId
    location: Location
    version: int
    posting: int
    ping_version: int
    message_is_behind: bool
    pings_are_behind: bool
    due_at: int | None
    thinking: bool
    can_wait: bool
    """More is about to happen, and the scheduler will come back if it does not."""
    users: tuple[UserId, ...]
    pings: tuple[Ping, ...]
    is_new: bool
    """It has no message yet, for its pings to follow."""
    view: Callable[[Actor | None], AnyView]
    evening: CompetitionId | None
    cleared: bool
    watched: bool
    """Somebody has just tapped, or is still at the table."""
    is_open: bool
    only_marked: bool
    """It is a result that has been voided or reacted to."""
    waited_for: tuple[UserId, ...]

    @property
    def announced(self) -> list[Ping]:
        """The pings that the table's own new message carries."""
        return [ping for ping in self.pings if ping.serial is None]


def update_of(stored: Stored, now: int, *, can_wait: bool = False) -> Update:
    table, header = stored.table, stored.table.header
    return Update(
        header.id,
        header.location,
        header.version,
        header.posting,
        header.ping_version,
        header.version > stored.published_version,
        header.ping_version > stored.published_pings,
        stored.due_at,
        stored.thinking,
        can_wait,
        tuple(player.user_id for player in map(player_in, table.seats) if player),
        viewing.pings(table),
        not stored.published_version,
        lambda viewer: viewing.view(table, viewer, now),
        header.origin.evening,
        header.cleared,
        is_watched(table, now),
        isinstance(table, Open),
        isinstance(table, Finished) and (table.voided or bool(header.reactions)),
        tuple(
            seat.player.user_id for seat in table.seats if isinstance(seat, Present) and seat.clock != IDLE
        ),
    )


def is_watched(table: Table, now: int) -> bool:
    return table.header.tapped_by is not None or any(
        isinstance(seat, Member | Person) and now < seat.seen_at + AT_TABLE for seat in table.seats
    )
