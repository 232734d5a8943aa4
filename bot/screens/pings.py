"""The messages that tell people things. They are plain text, since Discord pushes a layout's text as blank.

A lock screen shows markup and timestamps raw, so those come last. No private card is ever named.
"""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple
from zlib import crc32

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.model.durations import DAY
from bot.model.ids import ChannelId, PlayerId, UserId
from bot.model.notices.notice import Topic, Waiting
from bot.model.table.events import Happened
from bot.model.table.views import (
    AnyView,
    ClosedView,
    LobbyView,
    NoticeView,
    Ping,
    PlayView,
    ResultView,
    SeatNote,
)
from bot.screens import rules
from bot.screens.controls.base import Button
from bot.screens.controls.lobby import Decline, Join
from bot.screens.controls.match import MyHand, Return
from bot.screens.controls.welcome import Listen
from bot.screens.layout import BLUE, GREEN, GREY
from bot.screens.lobby.lobby import if_fewer, terms_line
from bot.screens.match import news, story
from bot.screens.match.seats import totals_line
from bot.screens.match.sources import source_label, source_words
from bot.screens.naming import EMOJIS, called, day_and_time, escaped, moment, plain_names
from bot.screens.text import dotted, lines, listed, small

MOST_NAMES = 9
_AFTER_THE_START = {Waiting.REMINDER, Happened.TIMED_OUT, Happened.STAND_IN_SEATED}
_WITH_SCORE = (
    Happened.TIMED_OUT,
    Happened.STAND_IN_SEATED,
    Happened.PAUSED,
    Happened.FINISHED,
    Happened.CALLED_OFF,
    Happened.ABANDONED,
    Happened.VOIDED,
)

Names = Mapping[PlayerId, str]


class Plain(NamedTuple):
    content: str
    view: ui.View

    @property
    def digest(self) -> int:
        ids = (getattr(each, "custom_id", "") for each in self.view.children)
        return crc32(" ".join([self.content, *ids]).encode())


def ping_message(view: AnyView, ping: Ping, names: Names, direct: bool, elsewhere: bool) -> Plain:
    """`elsewhere` is for any place but the table's own channel."""
    table = view.table
    say = Words((direct and ping.language) or table.location.language)
    until = next((told.until for told in ping.told if told.until), None)
    footer = dotted(
        _until(say, view, ping, until) if until else None,
        rules.game_name(say, table),
        say("table-number", id=str(table.id)),
        f"<#{table.location.channel_id}>" if elsewhere and table.location.guild_id else None,
    )
    controls = _controls()
    for key, control, style in _buttons(view, ping, direct):
        controls.add_item(ui.Button(label=say(key), custom_id=control.id, style=style))
    terms = _terms(say, view) if isinstance(view, LobbyView) and (_invites(ping) or ping.calls) else None
    return Plain(lines(f"<@{ping.user_id}> {_news(say, view, ping, names)}", terms, small(footer)), controls)


def announcement(view: AnyView, pings: Sequence[Ping], names: Names) -> Plain:
    """What a table's last message says as it is pushed, before it is edited into its screen."""
    mentions = " ".join(f"<@{ping.user_id}>" for ping in pings)
    return Plain(
        f"{mentions} {_news(Words(view.table.location.language), view, pings[0], names)}", _controls()
    )


def competition_announcement(headlines: Mapping[UserId, str]) -> Plain:
    """As `announcement`, for a competition's message."""
    told: dict[str, list[str]] = {}
    for user_id, headline in headlines.items():
        told.setdefault(headline, []).append(f"<@{user_id}>")
    return Plain(lines(*(" ".join([text, *mentions]) for text, mentions in told.items())), _controls())


def competition_ping(user_id: UserId, headline: str, channel_id: ChannelId | None) -> Plain:
    """A ping of its own. It names the competition's channel if it stands elsewhere."""
    return Plain(
        lines(f"<@{user_id}> {headline}", small(f"<#{channel_id}>" if channel_id else None)), _controls()
    )


def _controls() -> ui.View:
    view = ui.View(timeout=None)
    view.stop()
    return view


def _invites(ping: Ping) -> bool:
    return any(told.what is Waiting.INVITATION for told in ping.told)


def _buttons(view: AnyView, ping: Ping, direct: bool) -> list[tuple[str, Button, ButtonStyle]]:
    table, seat = view.table, _seat(view, ping)
    if isinstance(view, LobbyView) and ping.calls and not direct:
        return [
            ("button-join", Join(table.id, view.revision), BLUE),
            ("button-stop-listening", Listen(on=False), GREY),
        ]
    if seat is None:
        return []
    if isinstance(view, LobbyView) and _invites(ping):
        return [
            ("button-join", Join(table.id, view.revision), BLUE),
            ("button-decline", Decline(table.id), GREY),
        ]
    if not isinstance(view, PlayView):
        return [
            ("button-lobby" if isinstance(view, LobbyView) else "button-see-table", MyHand(table.id), BLUE)
        ]
    if table.seats[seat].note in (SeatNote.ABSENT, SeatNote.LEFT):
        return [("button-return", Return(table.id), GREEN)]
    return [("button-my-hand", MyHand(table.id), BLUE)]


def _seat(view: AnyView, ping: Ping) -> int | None:
    return next((place for place, seat in enumerate(view.table.seats) if seat.user_id == ping.user_id), None)


def _until(say: Words, view: AnyView, ping: Ping, until: int) -> str:
    turn = any(told.what in (Waiting.TURN, Waiting.REMINDER) for told in ping.told)
    over_days = turn and view.table.terms.assists and not view.table.solo
    return say("play-by", when=day_and_time(until)) if over_days else say("clock", when=moment(until))


def _terms(say: Words, lobby: LobbyView) -> str:
    """All that the invitation's **Join** accepts."""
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


def _news(say: Words, view: AnyView, ping: Ping, names: Names) -> str:
    """The first line has the latest news, with any reaction and the score."""
    kinds: dict[Topic, list[NoticeView]] = {}
    for told in ping.told:
        kinds.setdefault(told.what, []).append(told)
    who, me = list(map(escaped, plain_names(say, view.table))), _seat(view, ping)
    moved = _moved(say, view, ping, who) if isinstance(view, PlayView) else None
    if Waiting.REMINDER in kinds:
        kinds.pop(Waiting.TURN, None)
    if moved or kinds.keys() & _AFTER_THE_START:
        kinds.pop(Happened.STARTED, None)
    if ping.turn and not moved and Happened.STARTED not in kinds:
        moved = say("ping-you-start")
    groups = list(kinds.values())
    if isinstance(view, PlayView):
        groups.sort(key=lambda alike: (-alike[-1].at, alike[0].what is Waiting.TURN))
    sentences = (
        moved if alike[0].what is Waiting.TURN else _sentence(say, view, ping, alike[-MOST_NAMES:], names)
        for alike in groups
    )
    said = list(filter(None, sentences))
    scored = (ping.turn and Happened.STARTED not in kinds) or any(what in kinds for what in _WITH_SCORE)
    first = (
        f"{label} ·" if (label := source_label(say, view.table)) and Happened.STARTED not in kinds else None,
        *said[:1],
        " ".join(f"{who[seat]} " * (len(who) > 2) + EMOJIS[emoji] for seat, emoji in ping.reactions),
        _score(say, view, who, me if isinstance(view, PlayView) else None) if scored else None,
        say("ping-turn") if Waiting.TURN in kinds else None,
    )
    return lines(" ".join(filter(None, first)), *said[1:])


def _moved(say: Words, match: PlayView, ping: Ping, who: Sequence[str]) -> str | None:
    """Who has won a hand since the reader's last move; or else what was last played to them."""
    hand, me = match.hand(ping.turn.hand) if ping.turn else None, _seat(match, ping)
    if not (ping.turn and hand):
        return None
    won = [
        f"{each}."
        for each in news.hands_won(say, match.table, who, news.ended(match.sheet, ping.turn.ended), me)
    ]
    if reset := story.reset_line(say, match.table.rules, who, match.sheet, ping.turn.ended):
        won.append(reset)
    turn = next((each for each in reversed(story.turns(hand.view.events)) if each[0].seat != me), None)
    title = story.hand_title(say, match.table, hand.number)
    if won or turn is None:
        return " ".join(won) or (say("ping-dealt", title=title) if hand.number > 1 else None)
    line = f"{who[turn[0].seat]} {story.phrase(say, story.gist(turn)).replace('`', '')}"
    if not ping.turn.opens_first:
        line = say("titled", title=title, text=line)
    line = say("news-last-card", what=line) if news.is_last_card(hand, turn) else f"{line}."
    return line


def _sentence(say: Words, view: AnyView, ping: Ping, alike: Sequence[NoticeView], names: Names) -> str:
    what, _, until, _ = alike[0]
    if what is Happened.STAND_IN_SEATED and (key := source_words(view.table).stand_in):
        return say(key)
    who = [escaped(called(say, names.get(told.by))) for told in alike if told.by]
    seats = list(map(escaped, plain_names(say, view.table)))
    if isinstance(view, ResultView) and what is Happened.FINISHED:
        who = [seats[seat] for seat in view.sheet.score.winners]
    elif isinstance(view, ClosedView) and what is Happened.UNOPENED:
        who = [name for seat, name in zip(view.table.seats, seats, strict=True) if seat in view.by]
    elif what is Happened.STARTED:
        who = [name for seat, name in enumerate(seats) if seat != _seat(view, ping)]
    return say(
        f"ping-{what}",
        names=listed(say, who) if who else "",
        count=len(who),
        days=ceil(((until or ping.at) - ping.at) / DAY),
        game=rules.game_name(say, view.table),
        source=view.table.origin.source,
        seated=ping.seated,
        rated=view.table.terms.rated,
        rematch=isinstance(view, LobbyView) and view.is_rematch,
    )


def _score(say: Words, view: AnyView, who: Sequence[str], me: int | None) -> str | None:
    if isinstance(view, LobbyView) or not view.sheet or (isinstance(view, PlayView) and not view.open):
        return None
    nothing_yet = view.table.rules.rounds == 1 and not view.sheet.results
    return (
        None if nothing_yet else f"{totals_line(view.table, who, view.sheet.score.totals, me, say('you'))}."
    )
