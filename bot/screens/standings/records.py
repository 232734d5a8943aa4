"""Records in words: a server's page of them, a month's, and the line on a result."""

from collections.abc import Mapping, Sequence

from bot.locales import Words
from bot.model.ids import PlayerId
from bot.model.standings.records import Feat, Record
from bot.screens.controls import standings as controls
from bot.screens.fitting import shortened
from bot.screens.layout import GOLD, Screen, button, row, screen, select
from bot.screens.naming import bold, labels
from bot.screens.text import capital, dotted, lines, listed, small

NAME_ROOM = 120
_SIGNS = dict(zip(Feat, "🧹🧗🥖🎱🔥🌊📸🧱", strict=True))


def figure(record: Record) -> str:
    return f"0–{record.value}" if record.feat is Feat.SHUTOUT else str(record.value)


def feat_line(say: Words, record: Record) -> str:
    return f"{_SIGNS[record.feat]} {say(f'record-{record.feat}', value=record.value)}"


def _held_by(say: Words, record: Record, who: Mapping[PlayerId | None, str]) -> str:
    names = [bold(shortened(who[holder.player_id], NAME_ROOM)) for holder in record.holders]
    return dotted(say(f"record-{record.feat}", value=record.value), listed(say, names) if names else None)


def record_lines(say: Words, records: Sequence[Record]) -> str:
    who = labels(say, (holder for record in records for holder in record.holders))
    return lines(*(f"{_SIGNS[it.feat]} {_held_by(say, it, who)}" for it in records))


def broken_line(say: Words, record: Record) -> str:
    return say("record-broken", record=_held_by(say, record, labels(say, record.holders)))


def records_screen(say: Words, records: Sequence[Record]) -> Screen:
    options = {f"{it.match_id}:{it.feat}": capital(say(f"record-name-{it.feat}")) for it in records}
    unclaimed = [say(f"record-name-{it}") for it in Feat if it not in {each.feat for each in records}]
    return screen(
        lines(
            f"### {say('button-records')}",
            record_lines(say, records),
            small(say("records-unclaimed", names=", ".join(unclaimed))) if unclaimed else None,
        ),
        select(options, controls.ChooseRecord(), placeholder=say("records-open")) if records else None,
        row(button(say("leaderboard-title"), controls.SEASON)),
        colour=GOLD,
    )
