"""The screen that a table has now, whatever its phase. A control that has outlived its state gets this."""

from bot.locales import Words
from bot.model.evening.scores import EveningView
from bot.model.league.views import LeagueView
from bot.model.location import Location
from bot.model.table.views.values import AnyView, ClosedView, LobbyView, NotInPlayView, PlayView, ResultView
from bot.screens import daily, lesson
from bot.screens.evening.board import evening_screen
from bot.screens.layout import Screen
from bot.screens.league.board import league_screen
from bot.screens.lobby.lobby import lobby_screen
from bot.screens.match.onward import leading_on
from bot.screens.match.result import closed_screen, result_screen
from bot.screens.match.table import table_screen


def public_screen(view: AnyView | EveningView | LeagueView, location: Location) -> Screen:
    say = Words(location.language)
    if isinstance(view, EveningView):
        return evening_screen(say, view)
    if isinstance(view, LeagueView):
        return league_screen(say, view)
    assert view.table.seat is None
    return table_screen(say, view) if isinstance(view, PlayView) else not_in_play_screen(say, view)


def not_in_play_screen(say: Words, view: NotInPlayView, note: str | None = None) -> Screen:
    match view:
        case ResultView() if view.table.policy.coached:
            return lesson.end_screen(say, view)
        case ResultView() if view.table.origin.day is not None:
            return daily.result_screen(say, view, view.table.origin.day, note)
        case ClosedView() if view.table.origin.day is not None:
            return daily.unfinished_screen(say, view.table.origin.day)
        case LobbyView():
            return leading_on(say, lobby_screen(say, view, note), view.onward)
        case ResultView():
            return result_screen(say, view, note)
        case ClosedView():
            return leading_on(say, closed_screen(say, view), view.onward)
