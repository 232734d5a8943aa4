"""The screen that a table has now, whatever its phase. A control that has outlived its state gets this."""

from bot.locales import Words
from bot.model.table.views import AnyView, ClosedView, LobbyView, NotInPlayView, PlayView, ResultView
from bot.screens import daily, lesson
from bot.screens.layout import Screen
from bot.screens.lobby.lobby import lobby_screen
from bot.screens.match.result import closed_screen, result_screen
from bot.screens.match.table import table_screen


def public_screen(view: AnyView) -> Screen:
    assert view.table.seat is None
    say = Words(view.table.location.language)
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
            return lobby_screen(say, view, note)
        case ResultView():
            return result_screen(say, view, note)
        case ClosedView():
            return closed_screen(say, view)
