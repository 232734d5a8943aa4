"""A finished match as the standings count it, and what it adds up to for each player."""

from typing import NamedTuple

from bot.model.ids import GuildId, PlayerId, TableId
from bot.model.table.policy import Source
from bot.rules import RuleSet
from bot.rules.ruleset import PRESETS

EVERY = ""
"""As a scope, every rule set, which is the default; as a month, all time."""
STANDARD = "standard"
"""The scope of these games, with no house rules."""
STANDARD_GAMES = ("eights", "switch", "french")
HOUSE = "house"
"""The scope of all matches with house rules."""
SCOPES = (EVERY, STANDARD, *PRESETS, HOUSE)
PROVISIONAL_BELOW = 5
FORM_SHOWN = 5


class Finish(NamedTuple):
    player_id: PlayerId | None
    """None for a computer."""
    name: str | None
    total: int
    won: bool
    stood_in: bool = False
    """The stand-in had the seat at the end."""
    met_as_erased: tuple[PlayerId, ...] = ()
    """Its opponents, once for each meeting of the day before that they had as a player since erased."""


class Result(NamedTuple):
    sequence: int
    match_id: TableId
    guild_id: GuildId | None
    ended_at: int
    practice: bool
    friendly: bool
    counted: bool
    voided: bool
    rules: RuleSet
    stake: int
    seats: list[Finish]
    payments: list[tuple[PlayerId, PlayerId, int]]
    """Who pays, who is paid, and the units."""
    source: Source = Source.COMMAND
    preset: str | None = None

    @property
    def daily(self) -> bool:
        return self.source is Source.DAILY

    @property
    def ranked(self) -> bool:
        return not (self.practice or self.friendly or self.voided)

    @property
    def scopes(self) -> tuple[str, ...]:
        """The boards that it counts on."""
        if self.rules.house:
            return EVERY, HOUSE
        return (EVERY, *[STANDARD] * (self.rules.name in STANDARD_GAMES), self.rules.name)

    @property
    def is_single_hand(self) -> bool:
        """Whether it is one hand of a game whose matches are longer, or one of an evening's many."""
        return self.source is Source.EVENING or self.rules.rounds == 1 != PRESETS[self.rules.name].rounds

    @property
    def is_full_french(self) -> bool:
        return self.rules.name == "french" and not self.rules.house

    def opponents(self, place: int) -> list[int]:
        side = self.rules.side_of(place, len(self.seats))
        return [other for other in range(len(self.seats)) if other not in side]

    def units_for(self, player_id: PlayerId | None) -> int:
        return sum(units * ((to == player_id) - (by == player_id)) for by, to, units in self.payments)


class Season(NamedTuple):
    """A player's month so far."""

    month: str = ""
    points: int = 0
    gained: int = 0
    """By their latest match."""
    beaten: tuple[PlayerId, ...] = ()
    """A friend for each win that has made the next win over them worth less."""


class Career(NamedTuple):
    """What depends on the order of a player's matches, as it stood after one of them."""

    played: int = 0
    skill: float = 1000
    change: int = 0
    """What that match did to the rating."""
    streak: int = 0
    """Wins in a row."""
    form: str = ""
    """A W or an L for each of the last few matches, the latest last."""
    season: Season = Season()

    @property
    def rating(self) -> int:
        return round(self.skill)

    @property
    def provisional(self) -> bool:
        return self.played < PROVISIONAL_BELOW


class Period(NamedTuple):
    first: int
    last: int
    """Both moments are part of it."""
