"""Records in words: a server's page of them, a month's, and the line on a result."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.standings.records import Feat, Record
from bot.screens.controls import standings as controls
from bot.screens.layout import GOLD, Screen, button, row, screen, select
from bot.screens.naming import bold, labels
from bot.screens.text import lines, listed, small

_SIGNS = dict(zip(Feat, "🧹🧗🥖🎱🔥🌊📸🧱", strict=True))


def figure(record: Record) -> str:
    return f"0–{record.value}" if record.feat is Feat.SHUTOUT else str(record.value)


def feat_line(say: Words, record: Record) -> str:
    return f"{_SIGNS[record.feat]} {say(f'record-{record.feat}', value=record.value)}"


def record_lines(say: Words, records: Sequence[Record]) -> str:
    who = labels(say, (holder for record in records for holder in record.holders))
    return lines(
        *(
            f"{feat_line(say, it)} · {listed(say, [bold(who[holder.player_id]) for holder in it.holders])}"
            for it in records
        )
    )


def broken_line(say: Words, record: Record) -> str:
    return say("record-broken", record=record_lines(say, [record]).partition(" ")[2])


def records_screen(say: Words, records: Sequence[Record]) -> Screen:
    options = {f"{it.match_id}:{it.feat}": say(f"record-name-{it.feat}").capitalize() for it in records}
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
