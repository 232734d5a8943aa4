from typing import Annotated

from pydantic import Field

from bot.model.ids import CompetitionId
from bot.screens.controls.base import Button, Control, Dialog, Menu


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
    planned: bool


class StopRepeating(EndEvening, kind="evening-stop"):
    pass


class SayComing(Button, kind="evening-coming"):
    evening: CompetitionId


class SayEveryWeek(Button, kind="evening-regular"):
    evening: CompetitionId
    on: bool


class BeginNow(Button, kind="evening-now"):
    evening: CompetitionId


class PlanEvening(Button, kind="evening-plan"):
    """With an evening, it is to move that one."""

    evening: CompetitionId | None


class Draft(Control):
    """All that the screen for choosing a time has so far. Each of its controls carries it."""

    evening: CompetitionId | None
    rules: str
    thread: bool
    weekly: bool
    starts_at: Annotated[int, Field(lt=2**34)]

    @property
    def fields(self) -> tuple[CompetitionId | None, str, bool, bool, int]:
        return self.evening, self.rules, self.thread, self.weekly, self.starts_at


class ShowDraft(Draft, Button, kind="draft"):
    pass


class ChooseMoment(Draft, Menu[int], kind="draft-moment"):
    part: int
    """Its three menus must differ in their ids."""


class AskPlanZone(Draft, Button, kind="draft-zone"):
    pass


class SetPlanZone(Draft, Dialog, kind="draft-zone-answer"):
    pass


class ConfirmPlan(Draft, Button, kind="draft-confirm"):
    pass
