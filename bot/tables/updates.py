"""A table just after a commit, as those who keep messages and timers current get it."""

from typing import NamedTuple

from bot.model.ids import UserId
from bot.model.people import Actor
from bot.model.table import viewing
from bot.model.table.phases import Header, Table
from bot.model.table.seats import AT_TABLE, Member, Person, player_in
from bot.model.table.views import AnyView
from bot.store.table.tables import Stored


class Update(NamedTuple):
    stored: Stored
    at: int
    can_wait: bool
    """More is about to happen, and the scheduler will come back if it does not."""

    @property
    def header(self) -> Header:
        return self.stored.table.header

    @property
    def users(self) -> list[UserId]:
        return [player.user_id for player in map(player_in, self.stored.table.seats) if player]

    @property
    def watched(self) -> bool:
        return is_watched(self.stored.table, self.at)

    def view(self, viewer: Actor | None) -> AnyView:
        return viewing.view(self.stored.table, viewer, self.at)


def is_watched(table: Table, now: int) -> bool:
    """Whether somebody has just tapped, or is still at the table."""
    return table.header.tapped_by is not None or any(
        isinstance(seat, Member | Person) and now < seat.seen_at + AT_TABLE for seat in table.seats
    )
