"""An evening's score, and what screens get of an evening."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.model.evening.schedule import Weekly
from bot.model.evening.state import Evening, Guest, Presence, Stage
from bot.model.ids import CompetitionId, PlayerId, TableId, UserId
from bot.model.notices.quiet import quiet_span
from bot.model.people import Pings, Preferences
from bot.rules import RuleSet
from bot.rules.scoring import lead

BEST = 10
ON_THE_PODIUM = 3
MOST_ON_THE_PODIUM = 10
"""However many are level."""

Totals = Mapping[PlayerId, int]
"""The points that each player of one hand was left with."""


class EveningLine(NamedTuple):
    rank: int
    player_id: PlayerId
    name: str | None
    points: int
    hands: int
    is_in: bool


class EveningView(NamedTuple):
    id: CompetitionId
    rules: RuleSet
    stage: Stage
    host: PlayerId
    lines: list[EveningLine]
    """Whoever is in, at a table, or has played, the best first. Former players are left out."""
    hands: int
    tables: int
    deal_at: int | None
    ends_at: int | None
    voided: int
    starts_at: int | None
    weekly: Weekly | None
    coming: list[EveningLine]
    first_deal_at: int | None
    dealt: bool


class GuestStatus(NamedTuple):
    """Where one user stands at an evening."""

    evening: CompetitionId
    rules: RuleSet
    stage: Stage
    presence: Presence
    table: TableId | None
    """In play."""
    line: EveningLine | None
    """None until they have played."""
    players: int
    starts_at: int | None
    will_be_told: bool
    """Their preferences let a ping through when it begins."""


def points(totals: Totals) -> dict[PlayerId, int]:
    """From `BEST` down to 0 by place, so that a hand is worth the same on average at any size of table."""
    others = len(totals) - 1

    def beaten(mine: int) -> Fraction:
        level = sum(total == mine for total in totals.values()) - 1
        return sum(lead(mine, total) > 0 for total in totals.values()) + Fraction(level, 2)

    return {player: round(BEST * beaten(total) / others) for player, total in totals.items()}


def lines(guests: Iterable[Guest], hands: Sequence[Totals]) -> list[EveningLine]:
    scored, played = Counter[PlayerId](), Counter[PlayerId]()
    for totals in hands:
        scored.update(points(totals))
        played.update(totals.keys())
    listed = [guest for guest in guests if guest.player and (guest.is_in or guest.seated or played[guest.id])]
    listed.sort(key=lambda guest: (-scored[guest.id], -played[guest.id]))
    ordered = [scored[guest.id] for guest in listed]
    return [
        EveningLine(
            ordered.index(scored[guest.id]) + 1,
            guest.id,
            guest.player.name if guest.player else None,
            scored[guest.id],
            played[guest.id],
            guest.is_in,
        )
        for guest in listed
    ]


def podium(evening: Evening, hands: Sequence[Totals]) -> dict[PlayerId, int]:
    """The rank of each guest who has a medal."""
    played = [line for line in lines(evening.guests.values(), hands) if line.hands]
    return {line.player_id: line.rank for line in played[:MOST_ON_THE_PODIUM] if line.rank <= ON_THE_PODIUM}


def view(evening: Evening, hands: Sequence[Totals], voided: int) -> EveningView:
    return EveningView(
        evening.id,
        evening.rules,
        evening.stage,
        evening.host,
        lines(evening.guests.values(), hands),
        len(hands),
        len(evening.tables),
        evening.deal_at,
        evening.ends_at,
        voided,
        evening.starts_at,
        evening.weekly,
        [EveningLine(0, it.id, it.player.name, 0, 0, is_in=False) for it in evening.coming if it.player],
        evening.moves_on_at if evening.stage is Stage.GATHERING else None,
        bool(evening.deals),
    )


def place(evening: Evening, hands: Sequence[Totals], user_id: UserId) -> GuestStatus:
    guest, ranked = evening.guest(user_id), lines(evening.guests.values(), hands)
    chosen = guest.player.preferences if guest and guest.player else Preferences()
    return GuestStatus(
        evening.id,
        evening.rules,
        evening.stage,
        guest.presence if guest else Presence.OUT,
        guest.last_table if guest and guest.seated else None,
        next((line for line in ranked if guest and line.player_id == guest.id and line.hands), None),
        len(ranked),
        evening.starts_at,
        chosen.pings is not Pings.NONE and not quiet_span(chosen, evening.starts_at or 0),
    )
