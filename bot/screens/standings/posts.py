"""Standings as public messages. They have no controls, so nobody can change one for the others."""

from bot.locales import Words
from bot.model.standings.views import Board, Stats
from bot.screens.layout import GOLD, Screen, screen
from bot.screens.naming import bold, labels, person
from bot.screens.standings.boards import board_notes, figures, rating_chart, record, scope_line
from bot.screens.standings.months import month_label
from bot.screens.text import dotted, lines, small

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def _ranks(say: Words, board: Board) -> str:
    who, told = labels(say, board.lines), []
    for line in board.lines:
        name, others = bold(who[line.player_id]), figures(say, line)
        figure = others.pop(board.order)
        if line.rank in _MEDALS:
            size = "##" if line.rank == 1 else "###"
            told += [
                f"{size} {_MEDALS[line.rank]} {name}",
                dotted(f"**{figure}**", next(iter(others.values()))),
            ]
        else:
            told.append(dotted(f"`{line.rank}` {name}", figure))
    return lines(*told)


def board_post(say: Words, board: Board, poster: str) -> Screen:
    return screen(
        lines(
            f"### {dotted(say('leaderboard-title'), month_label(say, board.month))}", scope_line(say, board)
        ),
        _ranks(say, board),
        small(lines(board_notes(say, board, board.lines), say("posted-by", name=person(say, poster)))),
        colour=GOLD,
    )


def stats_post(say: Words, stats: Stats, poster: str, *, chart: bool) -> Screen:
    picture, uploads = rating_chart(say, stats) if chart else (None, None)
    name = " ".join(filter(None, [_MEDALS.get(stats.rated.rank or 0), person(say, stats.line.name)]))
    return screen(
        lines(f"## {name}", record(say, stats)),
        picture,
        small(say("posted-by", name=person(say, poster))),
        colour=GOLD,
        uploads=uploads,
    )


def podium_number(month: str) -> int:
    """The id of a podium's one component, by which it is known again in its channel."""
    return int(month.replace("-", ""))


def podium_screen(say: Words, board: Board) -> Screen:
    board = board._replace(lines=[line for line in board.lines if line.rank in _MEDALS])
    podium = screen(
        lines(f"### 🏆 {dotted(say('podium-title'), month_label(say, board.month))}", scope_line(say, board)),
        _ranks(say, board),
        small(board_notes(say, board, board.lines)),
        colour=GOLD,
    )
    return podium._replace(number=podium_number(board.month))
