"""The daily deal's result, a channel's shares, and a server's boards."""

from collections.abc import Iterable
from datetime import UTC, datetime

from babel.dates import format_interval, format_skeleton

from bot.locales import Words
from bot.model.daily.days import Day, end_of
from bot.model.daily.deal import LEVEL_SCORE, DailyBoard, DailyLine, DayShares, Span, Totals, may_be_shared
from bot.model.durations import DAY
from bot.model.table.actions import Action
from bot.model.table.views.values import ResultView
from bot.rules.scoring import lead
from bot.screens.controls.daily import ChooseSpan, PlayDaily, Share, ShowDailyBoard
from bot.screens.controls.match import MyHand
from bot.screens.controls.standings import ShowMatch
from bot.screens.fitting import shortened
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
from bot.screens.match import endings
from bot.screens.naming import bold, labels, moment, names
from bot.screens.text import dotted, lines, ordinal, small

CLOSE = 10
"""A hand lost by no more points than this is yellow."""
MOST_SHARES = 30
NAME_ROOM = 76
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def _dates(say: Words, span: Span, first: Day, last: Day) -> str:
    """In words and not as Discord's timestamps, which would name another day in some zones."""
    start, end = (datetime.fromtimestamp(day * DAY, UTC) for day in (first, last))
    if span is Span.WEEK:
        return format_interval(start, end, "MMMd", locale=say.locale)
    return format_skeleton("yMMMM" if span is Span.MONTH else "MMMMd", start, locale=say.locale)


def _title(say: Words, day: Day) -> str:
    return dotted(say("daily-title"), _dates(say, Span.DAY, day, day))


def play_button(say: Words) -> Button:
    return button(say("button-daily"), PlayDaily(), style=BLUE)


def _at_a_glance(hands: Iterable[Totals], score: int, streak: int) -> str:
    """A square for each hand, won, nearly or lost. It names no card and no figure of any one hand."""
    leads = (lead(*hand) for hand in hands)
    squares = "".join("🟩" if ahead > 0 else "🟨" if ahead >= -CLOSE else "🟥" for ahead in leads)
    return dotted(f"{squares} **{score}**", f"🔥\N{NO-BREAK SPACE}{streak}" if streak > 1 else None)


def result_screen(say: Words, match: ResultView, day: Day, note: str | None) -> Screen:
    table, totals, summary = match.table, Totals(*match.sheet.score.totals), match.summary
    offer, today = offering(table.actions), summary.today if summary else day
    hands = (Totals(*hand.points) for hand in match.sheet.score.hands)
    title, friends = f"### {_title(say, day)}", None
    if summary and summary.mine and summary.players > 1:
        rank, others = summary.mine.rank, [line for line in summary.leaders if line != summary.mine][:2]
        shared = any(line.rank == rank for line in others)
        place = say("daily-place", place="=" * shared + ordinal(say, rank), count=summary.players)
        who = labels(say, others)
        title = lines(f"### {_MEDALS.get(rank, '')} {place}".replace("  ", " "), small(_title(say, day)))
        friends = dotted(*(f"{bold(shortened(who[it.player_id], NAME_ROOM))} {it.score}" for it in others))
    elif summary and summary.mine:
        friends = say("daily-first")
    expert = summary and (
        say("daily-expert", score=summary.expert.score) if summary.expert else say("daily-no-expert")
    )
    return screen(
        lines(
            note,
            title,
            _at_a_glance(hands, totals.score, summary.streak if summary else 0),
            friends,
            small(say("daily-scoring", level=LEVEL_SCORE, points=totals.points, against=totals.against)),
            small(expert),
        ),
        endings.in_brief(say, table, names(say, table), match.sheet.results[-1], cards=False),
        *packed(
            button(say("button-share"), Share(table.id), style=BLUE) if may_be_shared(day, today) else None,
            offer(Action.SEE_DAILY_BOARD, say("button-daily-board"), ShowDailyBoard(Span.DAY, day)),
            button(say("button-review"), ShowMatch(table.id, beside=True)),
            play_button(say) if day < today else None,
        ),
        None if day < today else small(say("daily-next", when=moment(end_of(day)))),
        colour=GOLD,
    )


def unfinished_screen(say: Words, day: Day) -> Screen:
    return notice(lines(f"### {_title(say, day)}", say("daily-unfinished")), play_button(say))


def shares_screen(say: Words, shares: DayShares) -> Screen:
    shown = shares.lines[:MOST_SHARES]
    who = labels(say, shown)
    told = (f"{_at_a_glance(it.hands, it.score, it.streak)} · {bold(who[it.player_id])}" for it in shown)
    notes = lines(
        say("daily-players", count=len(shares.lines)) if shown != shares.lines else None,
        say("daily-expert", score=shares.expert.score) if shares.expert else None,
    )
    text = lines(f"### {_title(say, shares.day)}", *told, small(notes))
    return screen(text, row(play_button(say)), colour=GOLD)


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
