"""The leaderboard and a player's statistics."""

import re
from collections.abc import Sequence
from functools import partial

from bot.locales import Words
from bot.model.ids import UserId
from bot.model.refusal import Reason, Refusal
from bot.model.standings import (
    EVERY,
    HOUSE,
    PROVISIONAL_BELOW,
    Board,
    Line,
    Meeting,
    Order,
    Stats,
)
from bot.rules.ruleset import PRESETS
from bot.screens.controls import standings as controls
from bot.screens.layout import (
    GOLD,
    MOST_OPTIONS,
    Screen,
    button,
    pager,
    picture,
    row,
    screen,
    select,
)
from bot.screens.naming import bold, labels, person
from bot.screens.pictures.chart import rating_picture
from bot.screens.text import dotted, lines, paragraphs, small

ALL = "all"
"""`EVERY` as a menu's value, which cannot be empty."""
SCOPES = (ALL, *PRESETS, HOUSE)
CHART = "rating.png"


def month_label(say: Words, month: str) -> str:
    return say("month", month=int(month[5:]), year=month[:4]) if month else say("all-time")


def month_named(say: Words, text: str, months: Sequence[str]) -> str:
    """A month as `2026-11`, or by name: with no year, the latest of that name."""
    wanted = " ".join(text.casefold().split())
    if numbers := re.fullmatch(r"([0-9]{4})-(0?[1-9]|1[0-2])", wanted):
        return f"{numbers[1]}-{int(numbers[2]):02}"
    for month in (EVERY, *months):
        if len(wanted) > 2 and (month_label(say, month).casefold().startswith(wanted) or wanted == ALL):
            return month
    raise Refusal(Reason.BAD_MONTH, example=months[0])


def _figures(say: Words, line: Line) -> dict[Order, str | None]:
    provisional = "?" if line.career.provisional else ""
    average = round(line.french_total / line.french_matches, 1) if line.french_matches else None
    return {
        Order.RATING: say("figure-rating", rating=f"{line.career.rating}{provisional}"),
        Order.WINS: say("figure-wins", wins=line.wins, matches=line.matches),
        Order.UNITS: say(
            "figure-units", units=abs(line.units), sign="+" if line.units > 0 else "−" * (line.units < 0)
        ),
        Order.FRENCH: None if average is None else say("figure-french", average=average),
    }


def _line(say: Words, board: Board, line: Line, label: str) -> str:
    figures = _figures(say, line)
    name = f"`{line.rank}` {bold(label)}{' ◂' if line is board.mine else ''}"
    return lines(dotted(name, figures.pop(board.order)), small(dotted(*figures.values())))


def leaderboard_screen(say: Words, board: Board) -> Screen:
    state = (board.order, board.scope or ALL, board.month or ALL)
    shown = [*board.lines, *([board.mine] if board.mine and board.mine not in board.lines else [])]
    who = labels(say, shown)
    provisional = any(line.career.provisional for line in shown)
    months = dict.fromkeys([EVERY, *board.months[: MOST_OPTIONS - 2], board.month])
    return screen(
        f"### {dotted(say('leaderboard-title'), month_label(say, board.month))}",
        lines(*(_line(say, board, line, who[line.player_id]) for line in board.lines))
        or say("leaderboard-empty"),
        lines(small(say("leaderboard-mine")), _line(say, board, shown[-1], who[shown[-1].player_id]))
        if len(shown) > len(board.lines)
        else None,
        small(
            lines(
                say("provisional", count=PROVISIONAL_BELOW) if provisional else None,
                say("recounting") if board.recounting else None,
            )
        ),
        select(
            {order.value: say(f"choice-order-{order}") for order in Order},
            controls.FilterBoard(*state, "0"),
            chosen=state[:1],
        ),
        select(
            {scope: say(f"choice-scope-{scope}") for scope in SCOPES},
            controls.FilterBoard(*state, "1"),
            chosen=state[1:2],
        ),
        select(
            {month or ALL: month_label(say, month) for month in months},
            controls.FilterBoard(*state, "2"),
            chosen=state[2:],
        ),
        row(*pager(say, board.page, board.more, partial(controls.ShowBoard, *state))),
        colour=GOLD,
    )


def _meetings(say: Words, key: str, meetings: Sequence[Meeting], stats: Stats) -> str | None:
    who = labels(say, [stats.line, *stats.opponents, *stats.partners])
    told = [
        say("stats-meeting", name=bold(who[other]), wins=wins, losses=losses, level=matches - wins - losses)
        for other, _, matches, wins, losses in meetings
    ]
    return lines(small(say(key)), *told) if told else None


def stats_screen(say: Words, stats: Stats, user_id: UserId) -> Screen:
    line, career = stats.line, stats.line.career
    figures = _figures(say, line)
    ratings = stats.ratings
    return screen(
        lines(
            f"### {person(say, line.name)}",
            dotted(figures[Order.RATING], say("stats-rank", rank=line.rank)),
            dotted(figures[Order.WINS], figures[Order.UNITS]),
            dotted(
                say("stats-winning" if career.streak > 0 else "stats-losing", count=abs(career.streak)),
                say("stats-best-streak", count=career.best_streak),
            ),
            None
            if career.best_french is None
            else dotted(figures[Order.FRENCH], say("stats-best-french", total=career.best_french)),
            small(say("provisional", count=PROVISIONAL_BELOW)) if career.provisional else None,
        ),
        small(say("stats-chart")),
        picture(
            CHART, say("alt-rating", first=str(ratings[0]), last=str(ratings[-1]), count=len(ratings) - 1)
        ),
        paragraphs(
            _meetings(say, "stats-opponents", stats.opponents, stats),
            _meetings(say, "stats-partners", stats.partners, stats),
        ),
        row(
            *pager(say, stats.page, stats.more, partial(controls.ShowStats, user_id)),
            button(say("button-history"), controls.ShowHistory(user_id, None, older=True)),
        ),
        colour=GOLD,
        uploads={CHART: rating_picture(ratings, career.played)},
    )
