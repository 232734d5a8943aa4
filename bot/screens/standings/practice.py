"""A user's record against each level, and their streak at the daily deal."""

from bot.locales import Words
from bot.model.standings.views import Practice
from bot.screens.daily import play_button
from bot.screens.layout import GOLD, Screen, notice, row, screen
from bot.screens.naming import person
from bot.screens.text import dotted, lines, paragraphs, small


def practice_text(say: Words, practice: Practice) -> str:
    levels = [
        dotted(f"**{say(f'choice-level-{level}')}**", say("figure-wins", wins=wins, matches=matches))
        for level, (wins, matches) in practice.levels.items()
    ]
    now, best, days = practice.daily
    daily = dotted(say("daily-streak", count=now) if now else None, say("daily-best-streak", count=best))
    return paragraphs(
        lines(small(say("practice-title")), *levels) if levels else None,
        lines(small(dotted(say("daily-title"), say("daily-days", count=days))), daily) if days else None,
    )


def practice_screen(say: Words, name: str, practice: Practice | None) -> Screen:
    """For a direct message, or someone with no ranked match in the server."""
    if practice is None:
        return notice(say("practice-empty"), play_button(say))
    return screen(
        lines(f"### {person(say, name)}", practice_text(say, practice)), row(play_button(say)), colour=GOLD
    )
