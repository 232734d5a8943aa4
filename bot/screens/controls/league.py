from bot.model.ids import CompetitionId, PlayerId
from bot.model.league.state import Out
from bot.screens.controls.base import Button, Menu


class Join(Button, kind="league-join"):
    league: CompetitionId


class Leave(Button, kind="league-leave"):
    league: CompetitionId


class Start(Button, kind="league-start"):
    league: CompetitionId


class Cancel(Button, kind="league-cancel"):
    league: CompetitionId


class Remove(Menu[PlayerId], kind="league-remove"):
    league: CompetitionId


class ShowLeague(Button, kind="league"):
    league: CompetitionId


class Explain(Button, kind="league-how"):
    league: CompetitionId


class ShowRules(Button, kind="league-rules"):
    league: CompetitionId


class MyFixtures(Button, kind="fixtures"):
    league: CompetitionId


class ChooseFixtures(Menu[PlayerId], kind="fixtures-menu"):
    league: CompetitionId


class ComeBack(Button, kind="league-back"):
    league: CompetitionId


class AskToWithdraw(Button, kind="withdraw"):
    league: CompetitionId


class Withdraw(Button, kind="withdraw-now"):
    league: CompetitionId
    outcome: Out


class AskToCallOff(Button, kind="league-off"):
    league: CompetitionId


class CallOff(Button, kind="league-off-now"):
    league: CompetitionId


class MoveHere(Button, kind="league-here"):
    league: CompetitionId


class NextSeason(Button, kind="next-season"):
    league: CompetitionId
