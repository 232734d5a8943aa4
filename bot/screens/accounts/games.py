"""A person's agenda as a list, with their other tables and what they could join."""

from collections.abc import Sequence
from math import ceil

from bot.locales import Words
from bot.model.durations import DAY
from bot.model.ids import TableId
from bot.model.notices.agenda import Entry
from bot.model.notices.notice import CompetitionNews, Topic, Waiting
from bot.model.table.events import Happened
from bot.screens.controls.accounts import OpenEntry, ShowGames
from bot.screens.controls.lobby import ShowLobby
from bot.screens.controls.match import MoveTable, MyHand
from bot.screens.layout import BLUE, GREY, Item, Screen, button, notice, pager, row, screen, section
from bot.screens.match.seats import totals_line
from bot.screens.naming import escaped, moment, plain_list
from bot.screens.rules import name_of
from bot.screens.text import dotted, lines, small

TABLES_ON_A_PAGE = 7
OPEN_STAGES = ("lobby", "playing", "paused")
_STATES: dict[Topic, str] = {
    Waiting.TURN: "games-your-turn",
    Waiting.INVITATION: "games-invited",
    Waiting.NEW_TERMS: "games-asked-again",
    Happened.VOTED_OFF: "games-vote",
    Happened.VOTED_TO_OFFER: "games-vote",
    Happened.FINISHED: "games-result",
    CompetitionNews.BEGINS: "games-begins",
    CompetitionNews.MISSING: "games-come-back",
}


def games_screen(say: Words, entries: Sequence[Entry], now: int, page: int, *, in_server: bool) -> Screen:
    if not entries:
        return notice(say("games-none"))
    start = min(page, (len(entries) - 1) // TABLES_ON_A_PAGE) * TABLES_ON_A_PAGE
    shown = entries[start : start + TABLES_ON_A_PAGE]
    lost = [TableId(it.subject.id) for it in shown if it.movable and in_server and it.stage in OPEN_STAGES][
        :5
    ]
    mine = [_entry(say, each, now) for each in shown if not _is_to_join(each)]
    open_to_me = [_entry(say, each, now) for each in shown if _is_to_join(each)]
    return screen(
        f"### {say('games-title', count=sum(bool(each.items) for each in entries))}" if mine else None,
        *mine,
        f"### {say('games-open')}" if open_to_me else None,
        *open_to_me,
        row(*(button(say("button-move-table", id=str(each)), MoveTable(each)) for each in lost)),
        row(*pager(say, start // TABLES_ON_A_PAGE, len(entries) > start + len(shown), ShowGames)),
    )


def _is_to_join(entry: Entry) -> bool:
    return entry.kind is None and entry.seat is None and not entry.items


def _state(say: Words, entry: Entry, now: int) -> str | None:
    if _is_to_join(entry):
        return None
    keys = [*dict.fromkeys(_STATES[item.what] for item in entry.items if item.what in _STATES)]
    keys += ["games-stand-in"] * (entry.stand_in and entry.in_play) + ["games-paused"] * (
        entry.stage == "paused"
    )
    if not keys and entry.items:
        keys = ["games-news"]
    elif not (keys or entry.kind):
        keys = [f"games-{entry.stage}"]
    until = next(
        (item.until for item in entry.items if item.until and item.what is not Waiting.AWAY_ENDING), None
    )
    return dotted(
        *map(say, keys),
        say("clock", when=moment(until)) if until else None,
        moment(entry.starts_at, "F") if entry.starts_at and entry.stage == "planned" else None,
        say("games-away", days=ceil((entry.away_until - now) / DAY)) if entry.away_until else None,
    )


def _players(say: Words, entry: Entry) -> str:
    """The score, the reader's side first; or until there is one, the other players."""
    who = list(map(escaped, plain_list(say, entry.seats)))
    totals = [seat.total for seat in entry.seats if seat.total is not None]
    if totals and len(entry.rules.sides(len(who))) <= 4:
        return totals_line(entry.rules, who, totals, entry.seat, say("you"))
    others = [name for place, name in enumerate(who) if place != entry.seat]
    return ", ".join(others[:3] + ["…"] * bool(others[3:]))


def _entry(say: Words, entry: Entry, now: int) -> Item:
    number, location = entry.subject.id, entry.location
    channel = f"<#{location.channel_id}>" if location.guild_id else None
    text = lines(
        _state(say, entry, now),
        say(f"games-{entry.kind}") if entry.kind else _players(say, entry),
        small(
            dotted(
                name_of(say, entry.rules, entry.preset),
                None if entry.kind else say("table-number", id=str(number)),
                say("games-unreachable") if entry.unreachable else channel,
            )
        ),
    )
    style = BLUE if entry.items else GREY
    if entry.in_play:
        return section(text, button(say("button-my-hand"), MyHand(TableId(number)), style=style))
    if entry.stage == "lobby" and (entry.seat is not None or not entry.items):
        return section(text, button(say("button-lobby"), ShowLobby(TableId(number)), style=style))
    return section(
        text,
        button(say("button-open"), OpenEntry("competition" if entry.kind else "table", number), style=style),
    )
