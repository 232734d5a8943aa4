from bot.model.ids import CompetitionId
from bot.screens.controls.base import Button


class ComeIn(Button, kind="evening-in"):
    evening: CompetitionId


class SitOut(Button, kind="evening-out"):
    evening: CompetitionId


class StartEvening(Button, kind="evening-start"):
    evening: CompetitionId


class MyEveningHand(Button, kind="evening-hand"):
    evening: CompetitionId


class AskToEnd(Button, kind="evening-end"):
    evening: CompetitionId


class EndEvening(Button, kind="evening-end-now"):
    evening: CompetitionId


class StopRepeating(Button, kind="evening-stop"):
    evening: CompetitionId


class SayComing(Button, kind="evening-coming"):
    evening: CompetitionId
