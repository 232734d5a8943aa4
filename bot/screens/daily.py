"""The daily deal's result, its shared line, and a server's boards."""

from datetime import UTC, datetime

from babel.dates import format_interval, format_skeleton

from bot.locales import Words
from bot.model.daily.days import Day, end_of
from bot.model.daily.deal import LEVEL_SCORE, DailyBoard, DailyLine, Span, Totals
from bot.model.durations import DAY
from bot.model.table.actions import Action
from bot.model.table.views import ResultView
from bot.screens.controls.daily import ChooseSpan, PlayDaily, Share, ShowDailyBoard
from bot.screens.controls.match import MyHand
from bot.screens.controls.standings import ShowMatch
from bot.screens.layout import (
    BLUE,
    GOLD,
    Button,
    Screen,
    button,
    notice,
    offering,
    packed,
    row,
    screen,
    select,
)
from bot.screens.match import story
from bot.screens.naming import bold, labels, moment, names, person
from bot.screens.review import review_button
from bot.screens.text import dotted, lines, small


def _dates(say: Words, span: Span, first: Day, last: Day) -> str:
    """In words and not as Discord's timestamps, which would name another day in some zones."""
    start, end = (datetime.fromtimestamp(day * DAY, UTC) for day in (first, last))
    locale = say.language.replace("-", "_")
    if span is Span.WEEK:
        return format_interval(start, end, "MMMd", locale=locale)
    return format_skeleton("yMMMM" if span is Span.MONTH else "MMMMd", start, locale=locale)


def _title(say: Words, day: Day) -> str:
    return dotted(say("daily-title"), _dates(say, Span.DAY, day, day))


def play_button(say: Words) -> Button:
    return button(say("button-daily"), PlayDaily(), style=BLUE)


def _totals(say: Words, totals: Totals) -> str:
    return small(say("daily-points", points=totals.points, against=totals.against))


def result_screen(say: Words, match: ResultView, day: Day, note: str | None) -> Screen:
    table, mine, summary = match.table, Totals(*match.sheet.score.totals), match.summary
    offer, over = offering(table.actions), summary and summary.past
    text = lines(note, f"### {_title(say, day)}", say("daily-mine", score=mine.score), _totals(say, mine))
    if summary and (expert := summary.expert):
        text = lines(text, say("daily-expert", score=expert.score), _totals(say, expert))
    elif summary:
        text = lines(text, say("daily-no-expert"))
    text = lines(text, say("daily-streak", count=summary.streak) if summary else None)
    footer = lines(
        say("daily-scoring", level=LEVEL_SCORE),
        say("daily-luck"),
        None if over else say("daily-next", when=moment(end_of(day))),
    )
    return screen(
        text,
        story.hand_result(say, table, names(say, table), match.sheet.results[-1]),
        *packed(
            button(say("button-share"), Share(table.id), style=BLUE),
            offer(Action.SEE_DAILY_BOARD, say("button-daily-board"), ShowDailyBoard(Span.DAY, day)),
            review_button(say, table),
        ),
        row(button(say("button-review"), ShowMatch(table.id, beside=True)), play_button(say))
        if over
        else None,
        small(footer),
        colour=GOLD,
    )


def unfinished_screen(say: Words, day: Day) -> Screen:
    return notice(lines(f"### {_title(say, day)}", say("daily-unfinished")), play_button(say))


def shared_screen(say: Words, match: ResultView, name: str) -> Screen:
    """Only totals of the whole day: it names no card, and says nothing of any one hand."""
    day, summary = match.table.origin.day, match.summary
    assert day is not None
    score = Totals(*match.sheet.score.totals).score
    line = dotted(
        say("daily-shared", name=person(say, name), score=score),
        say("daily-shared-expert", score=summary.expert.score) if summary and summary.expert else None,
        say("daily-streak", count=summary.streak) if summary and summary.streak > 1 else None,
    )
    return screen(lines(small(_title(say, day)), line), row(play_button(say)), colour=GOLD)


def _line(say: Words, board: DailyBoard, line: DailyLine, label: str) -> str:
    return dotted(
        f"`{line.rank}` {bold(label)}{' ◂' if line == board.mine else ''}",
        str(line.score),
        None if board.span is Span.DAY else say("daily-days", count=line.days),
    )


def board_screen(say: Words, board: DailyBoard) -> Screen:
    span, first, last = board.span, board.first, board.last
    shown = list(dict.fromkeys(filter(None, (*board.lines, board.mine))))
    who = labels(say, shown)
    notes = lines(
        say("daily-players", count=board.players) if board.players > len(shown) else None,
        say("daily-luck" if span is Span.DAY else "daily-summed"),
    )
    return screen(
        f"### {dotted(say('daily-title'), _dates(say, span, first, last))}",
        lines(*(_line(say, board, line, who[line.player_id]) for line in shown)) or say("daily-nobody"),
        small(notes),
        select(
            {each: say(f"choice-span-{each}") for each in Span},
            ChooseSpan(min(last, board.today)),
            chosen=[span],
        ),
        *packed(
            button(say("button-daily-earlier"), ShowDailyBoard(span, Day(first - 1)))
            if board.has_earlier
            else None,
            button(say("button-daily-later"), ShowDailyBoard(span, Day(last + 1)))
            if last < board.today
            else None,
            button(say("button-daily-mine"), MyHand(board.my_table))
            if board.my_table and last < board.today
            else play_button(say),
        ),
        colour=GOLD,
    )
