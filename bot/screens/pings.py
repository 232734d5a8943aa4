"""The messages that tell people things. They are plain text, since Discord pushes a layout's text as blank.

A lock screen shows markup and timestamps raw, so those come last. No card is ever named.
"""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple
from zlib import crc32

from discord import ui

from bot.locales import Words
from bot.model.durations import DAY
from bot.model.events import Happened
from bot.model.ids import ChannelId, PlayerId, UserId
from bot.model.notices import Waiting
from bot.model.views import AnyView, LobbyView, Ping, PlayView, ResultView, Told
from bot.screens.controls.match import MyHand
from bot.screens.layout import BLUE, Headline
from bot.screens.naming import called, escaped, moment, plain_names
from bot.screens.rules import rules_name
from bot.screens.text import dotted, lines, listed, small

MOST_NAMES = 9
_WITH_SCORE = (Happened.PAUSED, Happened.FINISHED, Happened.CALLED_OFF, Happened.ABANDONED, Happened.VOIDED)

Names = Mapping[PlayerId, str]


class Plain(NamedTuple):
    content: str
    view: ui.View

    @property
    def digest(self) -> int:
        return crc32(self.content.encode())


def ping_message(view: AnyView, ping: Ping, names: Names, *, direct: bool, elsewhere: bool) -> Plain:
    """`elsewhere` is for any place but the table's own channel."""
    table = view.table
    say = Words((direct and ping.language) or table.location.language)
    until = next((told.until for told in ping.told if told.until), None)
    footer = dotted(
        say("ping-until", when=moment(until)) if until else None,
        rules_name(say, table.rules),
        say("table-number", id=str(table.id)),
        f"<#{table.location.channel_id}>" if elsewhere and table.location.guild_id else None,
    )
    controls = _controls()
    if ping.seated:
        controls.add_item(ui.Button(label=say(_label(view)), custom_id=MyHand(table.id).id, style=BLUE))
    return Plain(lines(f"<@{ping.user_id}> {_news(say, view, ping, names)}", small(footer)), controls)


def announcement(view: AnyView, pings: Sequence[Ping], names: Names) -> Plain:
    """What a table's last message says as it is pushed, before it is edited into its screen."""
    mentions = " ".join(f"<@{ping.user_id}>" for ping in pings)
    return Plain(
        f"{mentions} {_news(Words(view.table.location.language), view, pings[0], names)}", _controls()
    )


def heralding(say: Words, calls: Mapping[UserId, Headline]) -> Plain:
    """As `announcement`, for a competition's message."""
    told: dict[str, list[str]] = {}
    for user_id, headline in calls.items():
        told.setdefault(headline(say), []).append(f"<@{user_id}>")
    return Plain(lines(*(" ".join([text, *mentions]) for text, mentions in told.items())), _controls())


def direct_call(say: Words, user_id: UserId, headline: Headline, channel_id: ChannelId) -> Plain:
    return Plain(lines(f"<@{user_id}> {headline(say)}", small(f"<#{channel_id}>")), _controls())


def _controls() -> ui.View:
    view = ui.View(timeout=None)
    view.stop()
    return view


def _label(view: AnyView) -> str:
    if isinstance(view, LobbyView):
        return "button-lobby"
    return "button-my-hand" if isinstance(view, PlayView) else "button-see-table"


def _news(say: Words, view: AnyView, ping: Ping, names: Names) -> str:
    kinds: dict[Waiting | Happened, list[Told]] = {}
    for told in ping.told:
        kinds.setdefault(told.what, []).append(told)
    if Waiting.REMINDER in kinds:
        kinds.pop(Waiting.TURN, None)
    return lines(
        *(_sentence(say, view, ping, alike[-MOST_NAMES:], names) for alike in kinds.values()),
        _score(say, view) if any(what in kinds for what in _WITH_SCORE) else None,
    )


def _sentence(say: Words, view: AnyView, ping: Ping, alike: Sequence[Told], names: Names) -> str:
    what, _, until = alike[0]
    if view.table.evening and what is Happened.STAND_IN_SEATED:
        return say("evening-sat-out")
    who = [escaped(called(say, names.get(told.by))) for told in alike if told.by]
    if isinstance(view, ResultView) and what is Happened.FINISHED:
        seats = plain_names(say, view.table)
        who = [escaped(seats[seat]) for seat in view.sheet.score.winners]
    return say(
        f"ping-{what}",
        names=listed(say, who) if who else "",
        count=len(who),
        days=ceil(((until or ping.at) - ping.at) / DAY),
        game=rules_name(say, view.table.rules),
        seated="yes" if ping.seated else "no",
        rematch="yes" if isinstance(view, LobbyView) and view.is_rematch else "no",
    )


def _score(say: Words, view: AnyView) -> str | None:
    if isinstance(view, LobbyView) or not view.sheet:
        return None
    seats = zip(plain_names(say, view.table), view.sheet.score.totals, strict=True)
    return say("ping-score", totals=", ".join(f"{escaped(name)} {total}" for name, total in seats))
