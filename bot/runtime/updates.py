"""A table just after a commit, as those who keep messages and timers current get it."""

from typing import NamedTuple

from bot.model.ids import UserId
from bot.model.people import Actor
from bot.model.table.phases import Header, Playing, Table
from bot.model.table.seats import AT_TABLE, Member, Person, player_in
from bot.model.table.views import viewing
from bot.model.table.views.values import AnyView
from bot.store.table.tables import Stored


class Update(NamedTuple):
    stored: Stored
    at: int
    can_wait: bool
    """More is about to happen, and the scheduler will come back if it does not."""
    only_moves: bool = False
    """Nothing else has changed that shows."""

    @property
    def header(self) -> Header:
        return self.stored.table.header

    @property
    def users(self) -> list[UserId]:
        return [player.user_id for player in map(player_in, self.stored.table.seats) if player]

    @property
    def watched(self) -> bool:
        return is_watched(self.stored.table, self.at)

    @property
    def is_mid_hand(self) -> bool:
        """Whether it is only moves, and no hand has ended since the table's message was drawn."""
        table, published = self.stored.table, self.stored.published_version
        return self.only_moves and isinstance(table, Playing) and not table.cards.ended_after(published)

    def view(self, viewer: Actor | None, since: int | None = None) -> AnyView:
        return viewing.view(self.stored.table, viewer, self.at, since)


def is_watched(table: Table, now: int) -> bool:
    """Whether somebody has just tapped, or is still at the table."""
    return table.header.tapped_by is not None or any(
        isinstance(seat, Member | Person) and now < seat.seen_at + AT_TABLE for seat in table.seats
    )
