from typing import Literal

from bot.model.ids import ChannelId, PlayerId, PresetId
from bot.screens.controls.base import Button, Dialog, Menu


class ShowPreferences(Button, kind="preferences"):
    pass


class SwitchPreference(Button, kind="prefer"):
    field: Literal["obvious", "reactions", "away", "quiet", "listen"]
    on: bool


class ChoosePreference(Menu[str], kind="prefer-menu"):
    field: Literal["pings", "language", "quiet_from", "quiet_until"]


class AskZone(Button, kind="zone"):
    pass


class SetZone(Dialog, kind="zone-answer"):
    pass


class ShowInvitations(Button, kind="invitations"):
    pass


class Block(Button, kind="block"):
    inviter: PlayerId


class ChooseInviter(Menu[PlayerId], kind="inviter"):
    blocking: bool


class DownloadMyData(Button, kind="my-data"):
    pass


class AskToErase(Button, kind="erase"):
    pass


class Erase(Button, kind="erase-now"):
    pass


class ShowSetup(Button, kind="setup-show"):
    pass


class ChooseSetup(Menu[str], kind="setup"):
    field: Literal["game", "preset", "pace", "channels", "language"]


class SwitchThreads(Button, kind="setup-threads"):
    on: bool


class AskDefaultStake(Button, kind="setup-stake"):
    pass


class SetDefaultStake(Dialog, kind="setup-stake-answer"):
    pass


class AskPresetName(Button, kind="preset-new"):
    pass


class AddPreset(Dialog, kind="preset-answer"):
    pass


class ChoosePreset(Menu[PresetId], kind="preset"):
    pass


class ChoosePodiumChannel(Menu[ChannelId], kind="setup-podium"):
    pass


class ShowPreset(Button, kind="preset-show"):
    preset: PresetId


class AskToDeletePreset(Button, kind="preset-delete"):
    preset: PresetId


class DeletePreset(Button, kind="preset-delete-now"):
    preset: PresetId


class Export(Button, kind="export"):
    pass


class TryChannel(Button, kind="setup-test"):
    pass


class SwitchPodium(Button, kind="setup-podium-on"):
    on: bool


class ShowGames(Button, kind="games"):
    page: int


class NextTable(Button, kind="next"):
    kind_of: Literal["table", "competition"]
    number: int | None
    """Of the one that is done with. A ping has none."""
    beside: bool


class OpenEntry(Button, kind="open"):
    kind_of: Literal["table", "competition"]
    number: int
