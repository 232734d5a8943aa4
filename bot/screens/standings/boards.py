"""The leaderboard: this month's season, and the other boards behind one button."""

from functools import partial
from math import ceil

from bot.locales import Words
from bot.model.durations import DAY
from bot.model.names import visible
from bot.model.standings.boards import (
    LINES_ON_A_PAGE,
    MOVEMENT_DAYS,
    Board,
    BoardLine,
    Order,
    Played,
    Ranking,
    season_of,
)
from bot.model.standings.months import end_of_month, month_of
from bot.model.standings.results import EVERY, PROVISIONAL_BELOW, STANDARD
from bot.model.standings.season import LADDER, LEAST
from bot.screens.controls import standings as controls
from bot.screens.controls.standings import ALL
from bot.screens.fitting import in_one_line
from bot.screens.layout import (
    GOLD,
    MOST_OPTIONS,
    Item,
    Screen,
    button,
    packed,
    pager,
    picture,
    screen,
    select,
)
from bot.screens.match.scene import Pictured
from bot.screens.naming import bold, called, key_to, labels
from bot.screens.pictures.lettering import drawable
from bot.screens.pictures.standings import NAME_ROOM, Row, board_picture
from bot.screens.standings.ledger import amount
from bot.screens.standings.months import month_label, month_name
from bot.screens.text import dotted, lines, ordinal, signed, small

PICTURE = "board.png"


def rating_of(line: BoardLine) -> str:
    return f"{line.career.rating}{'?' * line.career.provisional}"


def figure_in_words(say: Words, order: Order, line: BoardLine) -> str:
    match order:
        case Order.POINTS:
            return say("figure-points", points=line.points)
        case Order.RATING:
            return say("figure-rating", rating=rating_of(line))
        case Order.WINS:
            return say("figure-wins", wins=line.wins, matches=line.matches)
        case Order.UNITS:
            return amount(say, line.units, with_sign=True)
        case Order.FRENCH:
            return say("figure-french", average=line.french_average or 0)


def _figure(say: Words, order: Order, line: BoardLine) -> str:
    return {
        Order.POINTS: str(line.points),
        Order.RATING: rating_of(line),
        Order.WINS: f"{line.wins}/{line.matches}",
        Order.UNITS: signed(line.units),
        Order.FRENCH: say("figure-number", number=line.french_average or 0),
    }[order]


def form_in_words(say: Words, form: str) -> str:
    return say("alt-form", wins=form.count("W"), matches=len(form))


def _season_rule(say: Words) -> str:
    return say("season-rule", ladder=", ".join(map(str, LADDER)), least=LEAST)


def pictured(say: Words, board: Board) -> Pictured:
    """The page, and the viewer's own row if it is not on it."""
    order, own = board.ranking.order, [board.mine] if board.mine and board.mine not in board.lines else []
    named = labels(say, board.lines)
    who = (*(named[line.player_id] for line in board.lines), *[say("you")] * len(own))
    shown, drawn = [*board.lines, *own], drawable(who, NAME_ROOM, board.page * LINES_ON_A_PAGE + 1)
    rows = [
        Row(line.rank or 0, name, _figure(say, order, line), line.form, line.moved, line == board.mine)
        for line, name in zip(shown, drawn, strict=True)
    ]
    earned = [line for line in board.lines[:3] if order is not Order.POINTS or line.points]
    steps = 0 if board.page else len(earned)
    footer = _season_rule(say) if order is Order.POINTS else None
    if order is Order.RATING and any(line.career.provisional for line in shown):
        footer = say("provisional", count=PROVISIONAL_BELOW)
    alt = (
        dotted(
            f"{line.rank}. {visible(name)}",
            figure_in_words(say, order, line),
            form_in_words(say, line.form),
            say("alt-moved", places=signed(line.moved), days=MOVEMENT_DAYS) if line.moved else None,
        )
        for line, name in zip(shown, who, strict=True)
    )
    return Pictured(
        picture(PICTURE, lines(*alt, footer)),
        {PICTURE: board_picture(rows[:steps], rows[steps:], footer)},
        key_to(zip(drawn, map(bold, who), strict=True)),
    )


def heading(say: Words, board: Board) -> str:
    """Which board it is."""
    (order, scope, month), running = board.ranking, board.ranking.month == month_of(board.now)
    left = say("season-left", count=ceil((end_of_month(month) - board.now) / DAY)) if running else None
    if board.ranking == season_of(month):
        return f"### {dotted(month_label(say, month, year=not running), left)}"
    return lines(
        f"### {dotted(month_label(say, month, year=not running), say(f'board-by-{order}'))}",
        small(say(f"choice-scope-{scope}")) if scope else None,
    )


def _reach(say: Words, board: Board) -> str | None:
    if not (reach := board.reach):
        return None
    if board.mine and reach.gap <= 0:
        return say("reach-lead", points=-reach.gap) if reach.gap else say("reach-level")
    if board.mine and reach.rank == board.mine.rank:
        return say("reach-behind", points=reach.gap)
    if reach.friend:
        place = ordinal(say, reach.rank)
        return in_one_line(
            called(say, reach.friend.name), lambda it: say("reach-beating", name=it, place=place)
        )
    return say("reach-next-win", place=ordinal(say, reach.rank))


def _why_empty(say: Words, board: Board) -> str:
    if board.earlier and board.earlier.podium:
        return say("season-empty", month=month_name(say, board.earlier.ranking.month))
    if board.ranking not in (Ranking(), season_of(month_of(board.now))):
        return lines(
            say("leaderboard-filtered"),
            small(say("leaderboard-french")) if board.ranking.order is Order.FRENCH else None,
        )
    return say("leaderboard-nobody" if board.hidden or board.recounting else "leaderboard-empty")


def leaderboard_screen(
    say: Words, board: Board, played: Played | None = None, moderator: bool = False
) -> Screen:
    """With what the server has `played`, it has the menus for the other boards."""
    earlier = board.earlier and board.earlier.podium
    shown = pictured(say, earlier or board) if (earlier or board).lines else None
    here = partial(controls.OnBoard.of, ranking=board.ranking)
    is_season = board.ranking == season_of(month_of(board.now))
    other = controls.ALL_TIME if is_season else controls.SEASON
    if played:
        moderate = controls.ShowRoster(*here(controls.ShowBoard, page=board.page).state, board.page, 0)
        buttons = [
            button(say("button-post"), here(controls.PostBoard, page=board.page)) if board.lines else None,
            button(say("button-moderate"), moderate) if moderator and (board.lines or board.hidden) else None,
            *pager(say, board.page, board.more, lambda page: here(controls.ShowOtherBoards, page=page)),
            button(say("button-done"), here(controls.ShowBoard, page=0)),
        ]
    else:
        buttons = [
            button(say("button-all-time" if is_season else "button-season"), other),
            button(say("button-records"), controls.ShowRecords()),
            button(say("button-more"), here(controls.ShowOtherBoards, page=board.page)),
        ]
    return screen(
        lines(heading(say, board), None if board.lines else _why_empty(say, board)),
        shown.item if shown else None,
        lines(
            small(shown.key) if shown else None,
            _reach(say, board),
            small(say("recounting")) if board.recounting else None,
            small(say("season-small-print", least=LEAST))
            if played and board.ranking.order is Order.POINTS
            else None,
            small(say("leaderboard-hidden", count=board.hidden)) if board.hidden else None,
        ),
        *(_menus(say, board.ranking, played) if played else ()),
        *packed(*buttons),
        colour=GOLD,
        uploads=shown.uploads if shown else None,
    )


def _menus(say: Words, ranking: Ranking, played: Played) -> list[Item | None]:
    """Each offers what the server has played, and what is chosen now."""
    state = controls.OnBoard.of(controls.ShowBoard, ranking, 0).state
    games = [scope for scope in played.scopes if scope not in (EVERY, STANDARD)]
    scopes = dict.fromkeys([EVERY, *(games if games[1:] else ()), ranking.scope])
    orders = [
        it for it in dict.fromkeys([*played.orders, ranking.order]) if ranking.month or it != Order.POINTS
    ]
    menus = (
        {order.value: say(f"choice-order-{order}") for order in orders},
        {scope or ALL: say(f"choice-scope-{scope or ALL}") for scope in scopes},
        {
            it or ALL: month_label(say, it)
            for it in (EVERY, *played.months[: MOST_OPTIONS - 2], ranking.month)
        },
    )
    return [
        select(
            options,
            controls.FilterBoard(*state, place),
            chosen=[state[place]],
            placeholder=options[state[place]],
        )
        if len(options) > 1
        else None
        for place, options in enumerate(menus)
    ]
