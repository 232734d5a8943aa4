"""The leaderboard and a player's statistics."""

from collections.abc import Sequence
from functools import partial

from bot.locales import Words
from bot.model.ids import UserId
from bot.model.standings.practice import Practice
from bot.model.standings.views import (
    EVERY,
    HOUSE,
    PROVISIONAL_BELOW,
    STANDARD,
    Board,
    BoardLine,
    Meeting,
    Order,
    Stats,
)
from bot.rules.ruleset import PRESETS
from bot.screens.controls import standings as controls
from bot.screens.controls.standings import ALL
from bot.screens.layout import (
    GOLD,
    MOST_OPTIONS,
    Item,
    Screen,
    button,
    packed,
    pager,
    picture,
    row,
    screen,
    select,
)
from bot.screens.naming import bold, labels, moment, person
from bot.screens.pictures.chart import rating_picture
from bot.screens.standings.months import month_label
from bot.screens.standings.practice import practice_text
from bot.screens.text import dotted, lines, paragraphs, small

SCOPES = (STANDARD, ALL, *PRESETS, HOUSE)
CHART = "rating.png"


def figures(say: Words, line: BoardLine) -> dict[Order, str | None]:
    provisional, average = "?" if line.career.provisional else "", line.french_average
    return {
        Order.RATING: say("figure-rating", rating=f"{line.career.rating}{provisional}"),
        Order.WINS: say("figure-wins", wins=line.wins, matches=line.matches),
        Order.UNITS: say(
            "figure-units", units=abs(line.units), sign="+" if line.units > 0 else "−" * (line.units < 0)
        ),
        Order.FRENCH: None if average is None else say("figure-french", average=average),
    }


def _line(say: Words, board: Board, line: BoardLine, label: str) -> str:
    shown = figures(say, line)
    name = f"`{line.rank}` {bold(label)}{' ◂' if line == board.mine else ''}"
    return lines(dotted(name, shown.pop(board.order)), small(dotted(*shown.values())))


def scope_line(say: Words, board: Board) -> str:
    """Which matches a board counts."""
    return small(
        say(f"choice-scope-{board.scope or ALL}" if board.scope == board.asked else "leaderboard-all")
    )


def board_notes(say: Words, board: Board, shown: Sequence[BoardLine]) -> str:
    return lines(
        say("provisional", count=PROVISIONAL_BELOW)
        if any(line.career.provisional for line in shown)
        else None,
        say("leaderboard-hidden", count=board.hidden) if board.hidden else None,
        say("recounting") if board.recounting else None,
    )


def _why_empty(say: Words, board: Board) -> str:
    filters = dotted(
        say("choice-order-french") if board.order is Order.FRENCH else None,
        say(f"choice-scope-{board.scope}") if board.scope else None,
        month_label(say, board.month) if board.month else None,
    )
    if not filters:
        return say("leaderboard-nobody" if board.hidden or board.recounting else "leaderboard-empty")
    return lines(
        say("leaderboard-filtered", filters=filters),
        small(say("leaderboard-french")) if board.order is Order.FRENCH else None,
    )


def leaderboard_screen(say: Words, board: Board) -> Screen:
    state = (board.order, board.asked or ALL, board.month or ALL)
    below = board.mine if board.mine not in board.lines else None
    shown = [*board.lines, *([below] if below else [])]
    who = labels(say, shown)
    months = dict.fromkeys([EVERY, *board.months[: MOST_OPTIONS - 2], board.month])
    scope = board.scope if board.lines else board.asked
    return screen(
        lines(
            f"### {dotted(say('leaderboard-title'), month_label(say, board.month))}",
            scope_line(say, board) if scope != board.asked else None,
        ),
        lines(*(_line(say, board, line, who[line.player_id]) for line in board.lines))
        or _why_empty(say, board),
        lines(small(say("leaderboard-mine")), _line(say, board, below, who[below.player_id]))
        if below
        else None,
        small(board_notes(say, board, shown)),
        select(
            {order.value: say(f"choice-order-{order}") for order in Order},
            controls.FilterBoard(*state, "0"),
            chosen=state[:1],
        ),
        select(
            {each: say(f"choice-scope-{each}") for each in SCOPES},
            controls.FilterBoard(*state, "1"),
            chosen=[scope or ALL],
        ),
        select(
            {month or ALL: month_label(say, month) for month in months},
            controls.FilterBoard(*state, "2"),
            chosen=state[2:],
        ),
        row(*pager(say, board.page, board.more, partial(controls.ShowBoard, *state))),
        *packed(
            button(say("button-post"), controls.PostBoard(*state, board.page)) if board.lines else None,
            button(say("button-moderate"), controls.ShowRoster(*state, board.page, 0))
            if board.may_moderate and (board.lines or board.hidden)
            else None,
        ),
        colour=GOLD,
    )


def _meetings(say: Words, key: str, meetings: Sequence[Meeting], stats: Stats) -> str | None:
    who = labels(say, [stats.line, *stats.opponents, *stats.partners])
    told = [
        say("stats-meeting", name=bold(who[other]), wins=wins, losses=losses, level=matches - wins - losses)
        for other, _, matches, wins, losses in meetings
    ]
    return lines(small(say(key)), *told) if told else None


def record(say: Words, stats: Stats) -> str:
    career, rated, overall = stats.line.career, stats.rated, figures(say, stats.line)
    rank = say("stats-rank", rank=rated.rank) if rated.rank else say("stats-hidden")
    titles = stats.titles
    return lines(
        say("stats-titles", count=len(titles), when=moment(titles[-1], "D")) if titles else None,
        dotted(figures(say, rated)[Order.RATING], rank),
        dotted(overall[Order.WINS], overall[Order.UNITS]),
        dotted(
            say("stats-winning" if career.streak > 0 else "stats-losing", count=abs(career.streak)),
            say("stats-best-streak", count=career.best_streak),
        ),
        None
        if career.best_french is None
        else dotted(overall[Order.FRENCH], say("stats-best-french", total=career.best_french)),
        small(say("stats-all-games")) if stats.scope == EVERY else None,
        small(say("stats-standard", count=rated.matches)) if rated.matches != stats.line.matches else None,
        small(say("provisional", count=PROVISIONAL_BELOW)) if rated.career.provisional else None,
        small(say("recounting")) if stats.recounting else None,
    )


def rating_chart(say: Words, stats: Stats) -> tuple[Item, dict[str, bytes]]:
    ratings = stats.ratings
    alt = say("alt-rating", first=str(ratings[0]), last=str(ratings[-1]), count=len(ratings) - 1)
    return picture(CHART, alt), {CHART: rating_picture(ratings, stats.rated.career.played)}


def stats_screen(say: Words, stats: Stats, user_id: UserId, practice: Practice | None) -> Screen:
    chart, uploads = rating_chart(say, stats)
    return screen(
        lines(f"### {person(say, stats.line.name)}", record(say, stats)),
        small(say("stats-chart")),
        chart,
        paragraphs(
            _meetings(say, "stats-opponents", stats.opponents, stats),
            _meetings(say, "stats-partners", stats.partners, stats),
            practice_text(say, practice) if practice else None,
        ),
        row(*pager(say, stats.page, stats.more, partial(controls.ShowStats, user_id))),
        *packed(
            button(say("button-history"), controls.ShowHistory(user_id, None, older=True, from_stats=True)),
            button(say("button-post"), controls.PostStats(user_id)),
            button(say("button-moderate"), controls.ShowDossier(stats.line.player_id))
            if stats.may_moderate
            else None,
        ),
        colour=GOLD,
        uploads=uploads,
    )
