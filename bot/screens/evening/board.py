"""An evening's public message: the sign-up, the running score, and the podium."""

from collections.abc import Callable, Sequence

from bot.locales import Words
from bot.model.evening.schedule import MOST_EMPTY_WEEKS
from bot.model.evening.scores import BEST, EveningLine, EveningView
from bot.model.evening.state import MOST_IN, Stage
from bot.model.ids import PlayerId
from bot.model.notices.notice import CompetitionNews, Topic
from bot.screens import rules
from bot.screens.controls import evening as controls
from bot.screens.evening.guest import (
    come_in_button,
    coming_button,
    every_week_button,
    move_button,
    not_coming_button,
    sit_out_button,
    terms,
    title,
)
from bot.screens.layout import BLUE, GOLD, Screen, button, notice, packed, row, screen
from bot.screens.naming import bold, called, escaped, labels, moment
from bot.screens.text import MOST_TEXT, dotted, lines, listed, paragraphs, small

ON_LINES_OF_THEIR_OWN = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
SITTING_OUT = "💤"
_ROOM_FOR_THE_REST = 60

Names = dict[PlayerId | None, str]


def evening_screen(say: Words, evening: EveningView) -> Screen:
    names = labels(say, evening.lines)
    if evening.stage is Stage.PLANNED:
        return _planned(say, evening)
    if evening.stage is Stage.GATHERING:
        return _sign_up(say, evening, names)
    if evening.stage is not Stage.OVER:
        return _running(say, evening, names)
    if any(line.hands for line in evening.lines):
        return _podium(say, evening, names)
    if evening.hands:  # Everyone who played has since been erased.
        return notice(lines(f"### {title(say, evening)}", say("evening-ended")))
    unplayed = say("evening-not-held" if evening.starts_at and not evening.dealt else "evening-no-hands")
    return notice(
        lines(
            f"### {title(say, evening)}",
            moment(evening.starts_at, "F") if evening.starts_at else None,
            _called_off(say, evening, bold) or unplayed,
            small(_voided(say, evening)),
        )
    )


def _called_off(say: Words, evening: EveningView, style: Callable[[str], str]) -> str | None:
    if not evening.ended_by:
        return None
    return say(
        "evening-skipped-by" if evening.weekly else "evening-off-by",
        name=style(called(say, evening.ended_by.name)),
    )


def evening_headline(say: Words, evening: EveningView, news: Topic) -> str:
    """What a ping of the evening's says."""
    when = moment(evening.starts_at or 0, "F")
    if news is CompetitionNews.CALLED_OFF:
        return dotted(_called_off(say, evening, escaped) or say("evening-is-off"), when)
    if news is CompetitionNews.MOVED:
        return say("evening-moved", when=when)
    if news is CompetitionNews.BEGINS and evening.dealt:
        return say("evening-still-there")
    keys: dict[Topic, str] = {
        CompetitionNews.OVER: "evening-on-podium",
        CompetitionNews.SAT_OUT: "evening-no-room",
    }
    return say(keys.get(news, f"evening-{news}"))


def _planned(say: Words, evening: EveningView) -> Screen:
    assert evening.starts_at is not None
    head = lines(
        f"## {title(say, evening)}",
        f"**{moment(evening.starts_at, 'F')}**",
        dotted(moment(evening.starts_at), say("evening-weekly") if evening.weekly else None),
        small(lines(terms(say), rules.cards_line(say, evening.rules))),
    )
    count = say("evening-coming", count=len(evening.coming))
    last_chance = evening.weekly and evening.weekly.empty_weeks == MOST_EMPTY_WEEKS - 1
    footer = small(
        lines(
            say("evening-missed", when=moment(evening.missed_from, "D")) if evening.missed_from else None,
            say("evening-last-chance") if last_chance else None,
        )
    )
    people = list(map(escaped, labels(say, evening.coming).values()))
    return screen(
        head,
        lines(count, _run_on(say, people, MOST_TEXT - len(head + count + footer), ", ")),
        *packed(
            coming_button(say, evening.id),
            not_coming_button(say, evening.id),
            every_week_button(say, evening.id) if evening.weekly else None,
            move_button(say, evening.id),
            button(say("button-call-off-evening"), controls.AskToEnd(evening.id)),
        ),
        footer,
    )


def _how_it_starts(say: Words, evening: EveningView) -> str:
    if evening.first_deal_at:
        return say("evening-first-deal", when=moment(evening.first_deal_at))
    if evening.starts_at:
        return say("evening-starts-itself")
    return say("evening-ready" if len(evening.lines) > 1 else "evening-needs-two")


def _expected(say: Words, evening: EveningView) -> str | None:
    told = _run_on(say, list(map(escaped, labels(say, evening.coming).values())), 1000, ", ")
    return say("evening-expected", names=told) if told else None


def _sign_up(say: Words, evening: EveningView, names: Names) -> Screen:
    head = lines(
        f"## {title(say, evening)}",
        terms(say),
        small(lines(rules.cards_line(say, evening.rules), say("evening-scoring", best=BEST))),
    )
    count = say("evening-who", count=len(evening.lines), most=MOST_IN)
    closes = say("lobby-closes", when=moment(evening.ends_at)) if evening.ends_at else None
    footer = small(lines(dotted(_how_it_starts(say, evening), closes), _expected(say, evening)))
    people = [
        escaped(names[line.player_id]) + (f" ({say('seat-host')})" if line.player_id == evening.host else "")
        for line in evening.lines
    ]
    return screen(
        head,
        lines(count, _run_on(say, people, MOST_TEXT - len(head + count + footer), ", ")),
        *packed(
            come_in_button(say, evening.id),
            sit_out_button(say, evening.id),
            button(say("button-start"), controls.StartEvening(evening.id), style=BLUE)
            if evening.first_deal_at or not evening.starts_at
            else None,
        ),
        row(button(say("button-end-evening"), controls.AskToEnd(evening.id))),
        footer,
    )


def _running(say: Words, evening: EveningView, names: Names) -> Screen:
    playing = evening.stage is Stage.PLAYING
    scored = evening.hands or evening.voided
    head = lines(f"### {title(say, evening)}", _state(say, evening))
    footer = small(
        lines(
            say("evening-scoring", best=BEST) if scored else None,
            f"{SITTING_OUT} {say('evening-sitting-out')}"
            if not all(line.is_in for line in evening.lines)
            else None,
            _expected(say, evening),
        )
    )
    return screen(
        head,
        _score(say, evening.lines, names, MOST_TEXT - len(head + footer), over=False)
        if scored
        else _run_on(
            say,
            [bold(names[it.player_id]) + f" {SITTING_OUT}" * (not it.is_in) for it in evening.lines],
            2000,
            ", ",
        ),
        *packed(
            come_in_button(say, evening.id) if playing else None,
            sit_out_button(say, evening.id) if playing else None,
            button(say("button-my-hand"), controls.MyEveningHand(evening.id), style=BLUE),
            button(say("button-end-evening"), controls.AskToEnd(evening.id)) if playing else None,
        ),
        footer,
    )


def _state(say: Words, evening: EveningView) -> str:
    if evening.stage is Stage.LAST_HANDS:
        return say("evening-last-hands")
    if not evening.tables and evening.deal_at is None and evening.ends_at:
        return say("evening-too-few", when=moment(evening.ends_at))
    return dotted(
        say("evening-count-in", count=sum(line.is_in for line in evening.lines)),
        say("evening-tables", count=evening.tables) if evening.tables else None,
        say("evening-next-deal", when=moment(evening.deal_at)) if evening.deal_at else None,
    )


def _podium(say: Words, evening: EveningView, names: Names) -> Screen:
    played = [line for line in evening.lines if line.hands]
    winners = [line for line in played if line.rank == 1]
    who = [bold(names[line.player_id]) for line in winners]
    head = lines(
        "### "
        + (
            say("evening-winners", names=listed(say, who), count=len(who))
            if len(who) <= len(MEDALS)
            else say("evening-shared", count=len(who))
        ),
        small(
            dotted(
                rules.name_of(say, evening.rules, evening.preset_name),
                say("evening-hands", count=evening.hands),
                say("evening-players", count=len(played)),
                _voided(say, evening),
            )
        ),
    )
    return screen(head, _score(say, played, names, MOST_TEXT - len(head), over=True), colour=GOLD)


def _score(say: Words, ranked: Sequence[EveningLine], names: Names, room: int, *, over: bool) -> str:
    def mark(line: EveningLine) -> str:
        return "" if over or line.is_in else f" {SITTING_OUT}"

    def leader(line: EveningLine) -> str:
        rank = MEDALS[line.rank] if over and line.rank in MEDALS else f"`{line.rank}`"
        hands = say("evening-hands", count=line.hands) if over else None
        return dotted(f"{rank} {bold(names[line.player_id])}{mark(line)}", str(line.points), hands)

    leaders = lines(*map(leader, ranked[:ON_LINES_OF_THEIR_OWN]))
    rest = [
        f"{escaped(names[line.player_id])}{mark(line)}\N{NO-BREAK SPACE}**{line.points}**"
        for line in ranked[ON_LINES_OF_THEIR_OWN:]
    ]
    return paragraphs(leaders, _run_on(say, rest, room - len(leaders), " · "))


def _run_on(say: Words, items: Sequence[str], room: int, between: str) -> str:
    """As many as there is room for, and then how many more there are."""
    kept = list(items)
    while kept and len(between.join(kept)) > room - _ROOM_FOR_THE_REST:
        kept.pop()
    more = len(items) - len(kept)
    return between.join([*kept, say("evening-more", count=more)] if more else kept)


def _voided(say: Words, evening: EveningView) -> str | None:
    return say("evening-voided", count=evening.voided) if evening.voided else None
