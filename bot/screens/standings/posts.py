"""Standings as public messages. No control on them changes what the others see."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.standings.boards import Board, Stats
from bot.model.standings.records import Record
from bot.screens.controls import standings as controls
from bot.screens.layout import GOLD, Screen, button, row, screen
from bot.screens.naming import bold, labels, person
from bot.screens.standings.boards import heading, pictured
from bot.screens.standings.card import pictured_card
from bot.screens.standings.months import month_name
from bot.screens.standings.records import record_lines
from bot.screens.text import lines, listed, small


def board_post(say: Words, board: Board, poster: str) -> Screen:
    item, uploads, key = pictured(say, board._replace(mine=None))
    notes = lines(key, say("recounting") if board.recounting else None, _posted_by(say, poster))
    return screen(heading(say, board), item, small(notes), colour=GOLD, uploads=uploads)


def stats_post(say: Words, stats: Stats, poster: str) -> Screen:
    item, uploads = pictured_card(say, stats)
    name = f"### {person(say, stats.line.name)}"
    return screen(name, item, small(_posted_by(say, poster)), colour=GOLD, uploads=uploads)


def _posted_by(say: Words, poster: str) -> str:
    return say("posted-by", name=person(say, poster))


def podium_number(month: str) -> int:
    """The id of a podium's one component, by which it is known again in its channel."""
    return int(month.replace("-", ""))


def podium_screen(say: Words, board: Board, records: Sequence[Record]) -> Screen:
    """How a month ended."""
    month, who = board.ranking.month, labels(say, board.lines)
    champions = [bold(who[line.player_id]) for line in board.lines if line.rank == 1]
    title = say(
        "podium-title", names=listed(say, champions), count=len(champions), month=month_name(say, month)
    )
    item, uploads, key = pictured(say, board.podium or board)
    hidden = say("leaderboard-hidden", count=board.hidden) if board.hidden else None
    podium = screen(
        f"### {title}",
        item,
        lines(
            small(lines(key, hidden)),
            small(say("podium-records")) if records else None,
            record_lines(say, records),
        ),
        row(button(say("button-new-season"), controls.SEASON)),
        colour=GOLD,
        uploads=uploads,
    )
    return podium._replace(number=podium_number(month))
