"""All that a screen gets of a table: what one viewer, or the public, may see and do."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.computer.choice import Level
from bot.model.daily.deal import DailySummary
from bot.model.evening.scores import GuestStatus
from bot.model.ids import PlayerId, TableId, UserId
from bot.model.location import Location
from bot.model.notices.agenda import Onward
from bot.model.server import Server
from bot.model.standings.records import Record
from bot.model.table.actions import Action
from bot.model.table.match.emoji import Emoji
from bot.model.table.match.undoing import Fate
from bot.model.table.phases import Closing
from bot.model.table.policy import Origin, Policy
from bot.model.table.terms import Terms
from bot.rules import Card, RuleSet
from bot.rules.events import Outcome
from bot.rules.match import Cut
from bot.rules.scoring import Score
from bot.rules.view import View


class SeatNote(StrEnum):
    """Anything unusual about a seat."""

    ASKED = "asked"
    AWAY = "away"
    TIMED_OUT = "timed-out"
    ABSENT = "absent"
    LEFT = "left"
    UNSEATED = "unseated"


class SeatView(NamedTuple):
    name: str | None
    """None for a computer or a former player."""
    user_id: UserId | None = None
    level: Level | None = None
    note: SeatNote | None = None
    deadline: int | None = None
    former: PlayerId | None = None
    """All that tells one former player from another."""


class TakeoverView(NamedTuple):
    by: SeatView
    whose: SeatView
    hand: int | None


class TableView(NamedTuple):
    id: TableId
    location: Location
    terms: Terms
    version: int
    seats: tuple[SeatView, ...]
    seat: int | None
    """The viewer's own."""
    actions: frozenset[Action]
    origin: Origin
    preset: str | None = None
    """The name of the server's preset whose rules it has."""
    solo: bool = False
    """One person is alone with computers, and has no clock."""
    closes_at: int | None = None
    reactions: Mapping[int, Emoji] = {}
    """Those that the viewer is to see, by their senders' seats."""
    takeovers: tuple[TakeoverView, ...] = ()
    vote_lapsed: bool = False
    """The viewer's own."""
    away: bool = False
    """The viewer has **Away** on, and it counts here."""
    since: int = 0
    """The version after which the view's news begins."""

    @property
    def rules(self) -> RuleSet:
        return self.terms.rules

    @property
    def policy(self) -> Policy:
        return self.origin.policy


class DoorView(NamedTuple):
    open: bool
    starts_itself: bool
    held: frozenset[int]
    """The seats of those who were invited and have not come."""


class LobbyView(NamedTuple):
    table: TableView
    revision: int
    door: DoorView
    host: int | None
    expires_at: int
    host_silent_at: int
    missing: int
    """A stamp of who has yet to join."""
    computers: int
    """The places that hold one, as bits."""
    terms_without_computers: Terms
    is_rematch: bool
    grows: bool
    """The host's choice, which at a live table or in a match of one hand is no part of the terms."""
    changed: tuple[str, ...]
    """The terms that someone has yet to accept again, as `CHANGEABLE` names them."""
    onward: Onward | None = None


class SettingsView(NamedTuple):
    """For a lobby's host."""

    lobby: LobbyView
    server: Server


class Vote(NamedTuple):
    """How far the players have agreed to call a match off."""

    agreed: int
    voters: int
    mine: bool


class SeatOffer(NamedTuple):
    """A seat that the stand-in keeps, and how far the players have agreed to offer it."""

    place: int
    whose: PlayerId
    agreed: int
    voters: int
    mine: bool

    @property
    def stands(self) -> bool:
        return 0 < self.agreed == self.voters


class OptionsView(NamedTuple):
    """A match in play without its hands, which can be had even if one of them is damaged."""

    table: TableView
    vote: Vote | None
    offers: tuple[SeatOffer, ...]
    dealer: int
    cut: Cut
    if_left: Mapping[UserId, Fate]
    """What would become of the match if each player were to leave it, or be unseated."""
    pause_would_end: int | None
    """None if the match has had all the pause that it may."""
    vote_ends_it: bool
    """The viewer's is the only vote to call it off that is missing."""


class HandView(NamedTuple):
    number: int
    view: View
    movers: str
    """A `Mover` for each move. Another seat's obvious and planned moves read as its own choice."""
    plan: tuple[Card, ...] = ()


class HandResult(NamedTuple):
    number: int
    outcome: Outcome
    left: tuple[tuple[Card, ...], ...]
    last: Card | None
    """The card that its last move played."""


class Sheet(NamedTuple):
    score: Score
    results: tuple[HandResult, ...]
    """The hands that count, in the order that they ended."""
    news: tuple[int, ...] = ()
    """The numbers of those that have ended since the viewer last looked."""
    last: HandView | None = None
    """The hand that decided the match."""
    dropped: int = 0
    """How many others were still in play then."""


class PlayView(NamedTuple):
    table: TableView
    sheet: Sheet
    open: tuple[HandView, ...]
    """The first is the one that the viewer is led to, or else that whoever has been waited for longest is.

    While any player has yet to open their hand, only those who have are given any.
    """
    waited_for: tuple[int, ...]
    vote: Vote | None
    paused_until: int | None
    last_hand: int
    """Where the viewer last moved, or 0 if they never have."""
    first_obvious: bool
    """An obvious move has been made for a viewer who has yet to be offered to stop that."""
    offers: tuple[SeatOffer, ...]
    unopened: bool
    """The viewer's cards are left out, until it has been stored that they have seen them."""
    plan_lapsed: bool
    onward: Onward | None = None
    """Added for a player whose visit is over."""

    @property
    def waiting(self) -> list[HandView]:
        return [hand for hand in self.open if hand.view.legal]

    @property
    def visit_is_over(self) -> bool:
        """Whether the viewer has no turn, at a table where the next may be long in coming."""
        playing = Action.PLAY in self.table.actions and Action.RETURN not in self.table.actions
        slow = self.table.terms.assists and not self.table.solo
        return not playing or (slow and self.table.seat not in self.waited_for)

    def hand(self, number: int | None) -> HandView | None:
        return next((hand for hand in self.open if hand.number == number), None)

    def to_show(self, shown: int | None) -> HandView:
        """The hand that the viewer is led to from the one that was shown, or on coming back."""
        first, hand = self.open[0], self.hand(shown)
        return (
            hand
            if hand and (not first.view.legal or (hand.view.legal and shown == self.last_hand))
            else first
        )


class Rated(NamedTuple):
    rating: int
    change: int
    provisional: bool
    points: int
    """Earned in the season."""


class RatingChanges(NamedTuple):
    ratings: list[Rated]
    """For each seat."""
    wins: dict[tuple[int, int], int]
    """For each pair of opposing seats, how many matches the first's player has won against the second's."""
    record: Record | None
    """One that the match has broken. It names its holders only if they are not the winners."""


class ResultView(NamedTuple):
    table: TableView
    sheet: Sheet
    voided: bool
    rating_changes: RatingChanges | None = None
    """The standings add it."""
    voided_by: tuple[SeatView, ...] = ()
    stood_in: tuple[int, ...] = ()
    """The seats that the stand-in had at the end."""
    place: GuestStatus | None = None
    """The viewer's, which the table's evening adds."""
    summary: DailySummary | None = None
    """The daily deal adds it."""
    onward: Onward | None = None
    in_server: bool = False
    """Its viewer is in one, and not in a direct message."""
    forfeited_by: tuple[int, ...] = ()
    """The seats that lose their league's fixture although the score says otherwise."""

    @property
    def crowned(self) -> tuple[int, ...]:
        others = tuple(seat for seat in range(len(self.table.seats)) if seat not in self.forfeited_by)
        return others if self.forfeited_by else self.sheet.score.winners


class ClosedView(NamedTuple):
    table: TableView
    why: Closing
    sheet: Sheet | None
    """None if it never started. It has no moves, since a damaged match can be called off."""
    by: tuple[SeatView, ...]
    place: GuestStatus | None = None
    onward: Onward | None = None


NotInPlayView = LobbyView | ResultView | ClosedView
AnyView = PlayView | NotInPlayView


class TurnNews(NamedTuple):
    """Which of a table's public facts a turn's ping tells."""

    hand: int
    opens_first: bool
    """Whether that hand is the one that the reader will be shown."""
    ended: tuple[int, ...]
    """The hands that have ended since the reader last looked."""


class PingView(NamedTuple):
    """What a ping may say of a table. Anyone in the channel can read it, so its view is the public one."""

    public: AnyView
    seat: int | None
    turn: TurnNews | None
    reactions: tuple[tuple[int, Emoji], ...]
    """The others', with their seats."""
