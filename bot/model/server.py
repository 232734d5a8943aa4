"""A server's defaults and its named presets."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.model.ids import ChannelId, PlayerId, PresetId, RoleId
from bot.model.names import is_blank, looks
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal, WrongChannel
from bot.model.table.terms import Pace, TableSettings, other_game
from bot.rules.ruleset import PRESETS, RuleSet

MOST_PRESETS, MOST_SAVED_BY_ONE = 20, 3
LONGEST_PRESET_NAME = 40


def choice_of(preset_id: PresetId) -> str:
    """How a preset is told from a game, whose name may be a number too."""
    return f"preset-{preset_id}"


class Preset(NamedTuple):
    name: str
    rules: RuleSet
    grows: bool = True
    """Its tables follow their players, rather than play one hand at a time."""
    saved_by: PlayerId | None = None
    """None for a manager, who has no limit of their own."""


def preset_name_from(typed: str) -> str:
    name = " ".join(typed.split())
    if len(name) > LONGEST_PRESET_NAME or is_blank(name):
        raise Refusal(Reason.BAD_NAME, most=LONGEST_PRESET_NAME)
    return name


@dataclass(frozen=True, slots=True)
class Server:
    rules: str = "eights"
    """A key of `choices`."""
    pace: Pace = Pace.DAILY
    stake: int = 1
    threads: bool = False
    language: str | None = None
    channels: tuple[ChannelId, ...] = ()
    """Where tables may be opened; everywhere if empty."""
    presets: Mapping[PresetId, Preset] = field(default_factory=dict)
    podium_channel: ChannelId | None = None
    """None for wherever most was played."""
    podium_off: bool = False
    podium_refused: bool = False
    """The channel would not take the last podium."""
    barred_role: RoleId | None = None
    """Whoever has it can begin or join nothing new."""

    @property
    def choices(self) -> dict[str, RuleSet]:
        return PRESETS | {choice_of(number): preset.rules for number, preset in self.presets.items()}

    def game(self, choice: str) -> RuleSet:
        if choice not in self.choices:
            raise Refusal(Reason.OLD_SCREEN)
        return self.choices[choice]

    def preset_called(self, name: str) -> PresetId | None:
        wanted = looks(name, LONGEST_PRESET_NAME)
        return next(
            (key for key, it in self.presets.items() if looks(it.name, LONGEST_PRESET_NAME).like(wanted)),
            None,
        )

    def require_room_for(self, preset: Preset) -> None:
        if len(self.presets) >= MOST_PRESETS:
            raise Refusal(Reason.PRESET_LIMIT, most=MOST_PRESETS)
        if (
            preset.saved_by
            and sum(it.saved_by == preset.saved_by for it in self.presets.values()) >= MOST_SAVED_BY_ONE
        ):
            raise Refusal(Reason.OWN_PRESET_LIMIT, most=MOST_SAVED_BY_ONE)

    def named(self, settings: TableSettings) -> TableSettings:
        """Settings with their preset's name, while the rules are still the preset's."""
        preset = self.presets.get(settings.preset) if settings.preset else None
        return replace(
            settings, preset_name=preset.name if preset and preset.rules == settings.rules else None
        )

    def settings(
        self, choice: str | None = None, pace: Pace | None = None, stake: int | None = None
    ) -> TableSettings:
        """The settings of a new table or league. The server's defaults fill what is None."""
        choice = choice or self.rules
        preset = next((each for each in self.presets if choice_of(each) == choice), None)
        settings = TableSettings(
            self.game(choice),
            pace or self.pace,
            self.stake if stake is None else stake,
            grows=preset is None or self.presets[preset].grows,
            preset=preset,
        )
        return self.named(settings)

    def switched(self, settings: TableSettings, choice: str) -> TableSettings:
        """A lobby's settings once another game is chosen. A preset's house rules go with the preset."""
        new = self.settings(choice)
        if settings.preset_name or new.preset:
            return replace(settings, rules=new.rules, grows=new.grows, preset=new.preset)
        return replace(settings, rules=other_game(settings.rules, new.rules), preset=None)

    def require_channel(self, actor: Actor, reason: Reason = Reason.WRONG_CHANNEL) -> None:
        if self.channels and not {actor.channel_id, actor.parent_id} & set(self.channels):
            raise WrongChannel(self.channels, reason)
