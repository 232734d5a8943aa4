"""A person's ping. It is plain text, since Discord pushes a layout's text as blank.

A lock screen shows markup and timestamps raw, so those come last. No private card is ever named.
"""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple
from zlib import crc32

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.model.durations import DAY
from bot.model.evening.scores import EveningView
from bot.model.ids import ChannelId, CompetitionId, TableId, UserId
from bot.model.league.views import LeagueView
from bot.model.notices.agenda import Entry, Item
from bot.model.notices.notice import HOLDS, CompetitionNews, Topic, Waiting
from bot.model.notices.pings import Reader, is_near, is_unseen
from bot.model.table.events import Happened
from bot.model.table.views.values import AnyView, ClosedView, LobbyView, PingView, PlayView, ResultView
from bot.screens import rules
from bot.screens.controls import league
from bot.screens.controls.accounts import NextTable
from bot.screens.controls.base import Button
from bot.screens.controls.evening import ComeIn
from bot.screens.controls.lobby import Decline, Join
from bot.screens.controls.match import Return
from bot.screens.controls.welcome import Listen
from bot.screens.evening.board import evening_headline
from bot.screens.layout import BLUE, GREEN, GREY
from bot.screens.league.board import league_headline
from bot.screens.lobby.lobby import if_fewer, terms_line
from bot.screens.match import news, story
from bot.screens.match.result import by_forfeit
from bot.screens.match.seats import totals_line
from bot.screens.match.sources import source_label, source_words
from bot.screens.naming import EMOJIS, called, day_and_time, escaped, moment, plain_names
from bot.screens.text import dotted, lines, listed, small

MOST_NAMES = 9
_WITH_SCORE = (
    Happened.TIMED_OUT,
    Waiting.SEAT,
    Waiting.PAUSE,
    Happened.FINISHED,
    Happened.CALLED_OFF,
    Happened.ABANDONED,
    Happened.VOIDED,
)
_COUNTED_AS: dict[Topic, str] = {
    Waiting.TURN: "turns",
    Waiting.INVITATION: "invitations",
    Happened.FINISHED: "results",
}


class Story(NamedTuple):
    """An entry that may be told where the ping stands."""

    entry: Entry
    view: PingView | EveningView | LeagueView


class Plain(NamedTuple):
    content: str
    view: ui.View
    reader: UserId
    rings: bool = True

    @property
    def digest(self) -> int:
        ids = (getattr(each, "custom_id", "") for each in self.view.children)
        return crc32(" ".join([self.content, *ids]).encode())


def ping_message(
    say: Words,
    user_id: UserId,
    entries: Sequence[Entry],
    stories: Sequence[Story],
    reader: Reader,
    channel_id: ChannelId,
) -> Plain:
    """The best of the stories, and a count of the other entries."""
    lead = max(stories, key=lambda each: _weight(each, reader), default=None)
    rest = [entry for entry in entries if not (lead and entry is lead.entry)]
    counts = Counter(_COUNTED_AS.get(entry.items[0].what, "others") for entry in rest)
    summary = (
        listed(say, [say(f"ping-{kind}", count=count) for kind, count in counts.items()]) if rest else ""
    )
    near = [it.until for entry in rest for it in entry.items[:1] if it.until and is_near(it, reader)]
    content = lines(
        f"<@{user_id}> {news_text(say, lead, reader) if lead else say('ping-waiting', what=summary)}",
        _terms(say, lead) if lead else None,
        say("ping-also", what=summary) if lead and rest else None,
        say("ping-near", count=len(near), when=moment(min(near))) if near else None,
        small(_footer(say, lead, channel_id)) if lead else None,
    )
    controls = ui.View(timeout=None)
    controls.stop()
    for key, control, style in _buttons(entries, lead, channel_id):
        controls.add_item(ui.Button(label=say(key), custom_id=control.id, style=style))
    return Plain(content, controls, user_id)


def _weight(told: Story, reader: Reader) -> tuple[bool, ...]:
    """Of what is live, or else unseen: a threat, a title, an invitation, a result, a big moment."""
    entry, view = told
    topics, turn = {item.what for item in entry.items}, view.turn if isinstance(view, PingView) else None
    return (
        entry.items[0].live,
        entry.items[0].live and entry.kind is not None,
        is_unseen(entry, reader),
        any(item.what in HOLDS for item in entry.items),
        any(is_near(item, reader) for item in entry.items),
        not topics.isdisjoint((Waiting.SEAT, Waiting.PAUSE)),
        not topics.isdisjoint((CompetitionNews.OVER, CompetitionNews.CORRECTED)),
        Waiting.INVITATION in topics,
        Happened.FINISHED in topics,
        bool(turn and turn.ended),
        bool(turn and not turn.opens_first),
    )


def _lobby_to_join(told: Story) -> LobbyView | None:
    view = told.view.public if isinstance(told.view, PingView) else None
    asks = told.entry.item(Waiting.INVITATION) or told.entry.item(Happened.CALLED)
    return view if asks and isinstance(view, LobbyView) else None


def _buttons(
    entries: Sequence[Entry], lead: Story | None, channel_id: ChannelId
) -> list[tuple[str, Button, ButtonStyle]]:
    """One opens the first thing to do. Others answer what the ping leads with, where one tap will do."""
    first, found = entries[0], list[tuple[str, Button, ButtonStyle]]()
    entry, lobby = lead.entry if lead else first, _lobby_to_join(lead) if lead else None
    number = entry.subject.id
    if lobby and entry.item(Waiting.INVITATION):
        found = [
            ("button-join", Join(lobby.table.id, lobby.revision), BLUE),
            ("button-decline", Decline(lobby.table.id), GREY),
        ]
    elif lobby and channel_id == entry.location.channel_id:
        found = [
            ("button-join", Join(lobby.table.id, lobby.revision), BLUE),
            ("button-stop-listening", Listen(on=False), GREY),
        ]
    elif lead and (entry.item(Waiting.SEAT) or entry.item(Waiting.PAUSE)):
        found = [("button-return", Return(TableId(number)), GREEN)]
    elif lead and entry.item(CompetitionNews.MISSING):
        found = [("button-return", league.ComeBack(CompetitionId(number)), GREEN)]
    elif lead and entry.item(CompetitionNews.BEGINS):
        found = [("button-come-in", ComeIn(CompetitionId(number)), GREEN)]
    if found and entry is first:
        return found
    label = "button-my-hand" if first.in_play else "button-lobby" if first.stage == "lobby" else "button-open"
    return [(label, NextTable("table", None, beside=True), BLUE), *found]


def _footer(say: Words, told: Story, channel_id: ChannelId) -> str:
    entry, location = told.entry, told.entry.location
    timed = next((item for item in entry.items if item.until and item.what is not Waiting.INVITATION), None)
    until = None
    if timed and timed.until:
        over_days = timed.what is Waiting.TURN and not timed.live
        until = (
            say("play-by", when=day_and_time(timed.until))
            if over_days
            else say("clock", when=moment(timed.until))
        )
    return dotted(
        until,
        None if entry.kind else rules.name_of(say, entry.rules, entry.preset),
        None if entry.kind else say("table-number", id=str(entry.subject.id)),
        f"<#{location.channel_id}>" if location.guild_id and channel_id != location.channel_id else None,
    )


def _terms(say: Words, told: Story) -> str | None:
    """All that an invitation's **Join** accepts."""
    if not (lobby := _lobby_to_join(told)):
        return None
    table, who = lobby.table, list(map(escaped, plain_names(say, lobby.table)))
    if table.rules.partnered(len(who)):
        sides = say("sides", first=listed(say, who[0::2]), second=listed(say, who[1::2]))
        players = lines(sides, if_fewer(say, table))
    else:
        players = listed(say, who) if who[2:] else ""
    return lines(
        dotted(rules.length(say, table.rules), terms_line(say, table)),
        rules.unusual(say, table.rules),
        players,
        say("ping-open-door") if lobby.door.open else None,
    )


def news_text(say: Words, told: Story, reader: Reader = Reader()) -> str:  # noqa: B008 - it is frozen
    """All that an entry has to tell, the latest first."""
    entry, view = told
    if isinstance(view, EveningView):
        return lines(*(evening_headline(say, view, item.what) for item in entry.items))
    if isinstance(view, LeagueView):
        return lines(*(league_headline(say, view, item.what) for item in entry.items))
    return _table_news(say, view, entry.items, reader)


def _table_news(say: Words, ping: PingView, items: Sequence[Item], reader: Reader) -> str:
    """The first line has the latest news, with any reaction and the score."""
    view, kinds = ping.public, dict[Topic, list[Item]]()
    for item in sorted(items, key=lambda item: item.at):
        kinds.setdefault(item.what, []).append(item)
    who = list(map(escaped, plain_names(say, view.table)))
    moved = _moved(say, view, ping, who) if isinstance(view, PlayView) else None
    late = Waiting.TURN in kinds and is_near(kinds[Waiting.TURN][0], reader)
    if moved or late or kinds.keys() & {Happened.TIMED_OUT, Waiting.SEAT, Waiting.PAUSE}:
        kinds.pop(Happened.STARTED, None)
    if ping.turn and not moved and Happened.STARTED not in kinds:
        moved = say("ping-you-start")
    groups = list(kinds.values())
    if isinstance(view, PlayView):
        groups.sort(key=lambda alike: (-alike[-1].at, alike[0].what is Waiting.TURN))
    sentences = (
        (None if late else moved)
        if alike[0].what is Waiting.TURN
        else _sentence(say, ping, alike[-MOST_NAMES:])
        for alike in groups
    )
    said = list(filter(None, [say("ping-reminder") if late else None, *sentences]))
    scored = (Waiting.TURN in kinds and Happened.STARTED not in kinds) or any(
        it in kinds for it in _WITH_SCORE
    )
    answers_a_move = groups and groups[0][0].what in (Waiting.TURN, Waiting.INVITATION, Happened.FINISHED)
    reactions = ping.reactions if answers_a_move and not late else ()
    first = (
        f"{label} ·" if (label := source_label(say, view.table)) and Happened.STARTED not in kinds else None,
        *said[:1],
        " ".join(f"{who[seat]} " * (len(who) > 2) + EMOJIS[emoji] for seat, emoji in reactions),
        _score(say, view, who, ping.seat if isinstance(view, PlayView) else None) if scored else None,
        say("ping-turn") if Waiting.TURN in kinds and not late else None,
    )
    return lines(" ".join(filter(None, first)), *said[1:])


def _moved(say: Words, match: PlayView, ping: PingView, who: Sequence[str]) -> str | None:
    """Who has won a hand since the reader's last move; or else what was last played to them."""
    hand, me = match.hand(ping.turn.hand) if ping.turn else None, ping.seat
    if not (ping.turn and hand):
        return None
    results = news.ended(match.sheet, ping.turn.ended)
    won = [f"{each}." for each in news.hands_won(say, match.table, who, results, me)]
    if reset := story.reset_line(say, match.table.rules, who, match.sheet, ping.turn.ended):
        won.append(reset)
    turn = next((each for each in reversed(story.turns(hand.view.events)) if each[0].seat != me), None)
    if won or turn is None:
        return " ".join(won) or (say("ping-dealt") if hand.number > 1 else None)
    line = f"{who[turn[0].seat]} {story.phrase(say, story.gist(turn)).replace('`', '')}"
    if not ping.turn.opens_first:
        line = say("ping-in-another", text=line)
    return say("news-last-card", what=line) if news.is_last_card(hand, turn) else f"{line}."


def _sentence(say: Words, ping: PingView, alike: Sequence[Item]) -> str:
    view, (what, at, _, until, *_) = ping.public, alike[0]
    if what is Waiting.SEAT and (key := source_words(view.table).stand_in):
        return say(key)
    who = [escaped(called(say, item.by.name)) for item in alike if item.by]
    seats = list(map(escaped, plain_names(say, view.table)))
    if isinstance(view, ResultView) and what is Happened.FINISHED and view.forfeited_by:
        return f"{by_forfeit(say, view, seats)}."
    if isinstance(view, ResultView) and what is Happened.FINISHED:
        who = [seats[seat] for seat in view.sheet.score.winners]
    elif isinstance(view, ClosedView) and what is Happened.UNOPENED:
        who = [name for seat, name in zip(view.table.seats, seats, strict=True) if seat in view.by]
    elif what is Happened.STARTED:
        who = [name for seat, name in enumerate(seats) if seat != ping.seat]
    return say(
        f"ping-{what}",
        names=listed(say, who) if who else "",
        count=len(who),
        days=ceil(((until or at) - at) / DAY),
        game=rules.game_name(say, view.table),
        source=view.table.origin.source,
        seated=ping.seat is not None,
        rated=view.table.terms.rated,
        rematch=isinstance(view, LobbyView) and view.is_rematch,
    )


def _score(say: Words, view: AnyView, who: Sequence[str], me: int | None) -> str | None:
    if isinstance(view, LobbyView) or not view.sheet or (isinstance(view, PlayView) and not view.open):
        return None
    if view.table.rules.rounds == 1 and not view.sheet.results:
        return None
    return f"{totals_line(view.table.rules, who, view.sheet.score.totals, me, say('you'))}."
