"""An evening's score, and what screens get of an evening."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from bot.model.evening.schedule import Weekly
from bot.model.evening.state import Evening, Guest, Presence, Stage
from bot.model.ids import CompetitionId, PlayerId, TableId, UserId
from bot.model.notices.quiet import quiet_span
from bot.model.people import Pings, Preferences, Who
from bot.rules import RuleSet
from bot.rules.scoring import lead

BEST = 10
ON_THE_PODIUM = 3
MOST_ON_THE_PODIUM = 10
"""However many are level."""


class Finish(NamedTuple):
    """How one player ended a hand."""

    total: int
    went_out: bool
    stood_in: bool
    """The stand-in had their seat."""


Totals = Mapping[PlayerId, Finish]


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
    preset_name: str | None
    ended_by: Who | None
    missed_from: int | None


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
    preset_name: str | None
    regular: bool | None
    """Whether they come every week, if it is weekly."""
    hosts: bool


def points(totals: Totals) -> dict[PlayerId, int]:
    """From `BEST` down to 0 by place, so that a hand is worth the same on average at any size of table.

    Going out beats any total, and a seat that the stand-in finished is last and earns nothing.
    """
    merits = {player: (not it.stood_in, it.went_out, lead(it.total, 0)) for player, it in totals.items()}

    def earned(mine: tuple[bool, bool, int]) -> int:
        beaten = sum(Fraction(1 + (mine > it) - (mine < it), 2) for it in merits.values()) - Fraction(1, 2)
        return floor(BEST * beaten / (len(totals) - 1) + Fraction(1, 2))

    return {player: 0 if totals[player].stood_in else earned(merit) for player, merit in merits.items()}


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
    ender = evening.guests[evening.ended_by] if evening.ended_by else None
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
        evening.preset_name,
        Who(ender.id, ender.player.name if ender.player else None) if ender else None,
        evening.missed_from,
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
        evening.preset_name,
        bool(guest and guest.regular) if evening.weekly else None,
        bool(guest and guest.id == evening.host),
    )
