"""An evening's public message: the sign-up, the running score, and the podium."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.evening_scores import BEST, EveningView, Line
from bot.model.evenings import MOST_IN, Stage
from bot.model.ids import PlayerId, UserId
from bot.screens import rules
from bot.screens.controls import evening as controls
from bot.screens.evening.place import come_in_button, sit_out_button, terms, title
from bot.screens.layout import BLUE, GOLD, MOST_TEXT, Bulletin, button, notice, packed, row, screen
from bot.screens.naming import bold, escaped, labels, moment
from bot.screens.text import dotted, lines, listed, paragraphs, small

ON_LINES_OF_THEIR_OWN = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
SITTING_OUT = "💤"
_ROOM_FOR_THE_REST = 60

Names = dict[PlayerId | None, str]


def evening_bulletin(say: Words, evening: EveningView) -> Bulletin:
    names = labels(say, evening.lines)
    if evening.stage is Stage.GATHERING:
        return _sign_up(say, evening, names)
    if evening.stage is not Stage.OVER:
        return _running(say, evening, names)
    if evening.hands:
        return _podium(say, evening, names)
    return Bulletin(notice(lines(f"### {title(say, evening.rules)}", say("evening-no-hands"))))


def _sign_up(say: Words, evening: EveningView, names: Names) -> Bulletin:
    head = lines(
        f"## {title(say, evening.rules)}",
        terms(say),
        small(lines(rules.action_cards(say, evening.rules), say("evening-scoring", best=BEST))),
    )
    count = say("evening-who", count=len(evening.lines), most=MOST_IN)
    closes = say("lobby-closes", when=moment(evening.ends_at)) if evening.ends_at else None
    footer = small(dotted(say("evening-ready" if len(evening.lines) > 1 else "evening-needs-two"), closes))
    people = [
        escaped(names[line.player_id]) + (f" ({say('seat-host')})" if line.player_id == evening.host else "")
        for line in evening.lines
    ]
    return Bulletin(
        screen(
            head,
            lines(count, _run_on(say, people, MOST_TEXT - len(head + count + footer), ", ")),
            *packed(
                come_in_button(say, evening.id),
                sit_out_button(say, evening.id),
                button(say("button-start"), controls.StartEvening(evening.id), style=BLUE),
            ),
            row(button(say("button-end-evening"), controls.AskToEnd(evening.id))),
            footer,
        )
    )


def _running(say: Words, evening: EveningView, names: Names) -> Bulletin:
    """Until a hand has ended it calls those who are in, who may have signed up long before."""
    playing = evening.stage is Stage.PLAYING
    called = _pingable(evening, [] if evening.hands else [line for line in evening.lines if line.is_in])
    no_room = [evening.pingable[each] for each in evening.no_room if playing and each in evening.pingable]
    head = lines(f"## {title(say, evening.rules)}", _state(say, evening))
    footer = small(
        lines(
            say("evening-scoring", best=BEST),
            f"{SITTING_OUT} {say('evening-sitting-out')}"
            if not all(line.is_in for line in evening.lines)
            else None,
            _mentions(called),
            f"{_mentions(no_room)} {say('evening-no-room')}" if no_room else None,
        )
    )
    return Bulletin(
        screen(
            head,
            _score(say, evening.lines, names, MOST_TEXT - len(head + footer), over=False),
            *packed(
                come_in_button(say, evening.id) if playing else None,
                sit_out_button(say, evening.id) if playing else None,
                button(say("button-my-hand"), controls.MyEveningHand(evening.id), style=BLUE),
            ),
            row(button(say("button-end-evening"), controls.AskToEnd(evening.id)) if playing else None),
            footer,
        ),
        dict.fromkeys(called, lambda say: say("evening-under-way"))
        | dict.fromkeys(no_room, lambda say: say("evening-no-room")),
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


def _podium(say: Words, evening: EveningView, names: Names) -> Bulletin:
    played = [line for line in evening.lines if line.hands]
    winners = [line for line in played if line.rank == 1]
    called = _pingable(evening, [line for line in played[:ON_LINES_OF_THEIR_OWN] if line.rank in MEDALS])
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
                rules.rules_name(say, evening.rules),
                say("evening-hands", count=evening.hands),
                say("evening-players", count=len(played)),
            )
        ),
    )
    footer = small(_mentions(called))
    score = _score(say, played, names, MOST_TEXT - len(head + footer), over=True)
    return Bulletin(
        screen(head, score, footer, colour=GOLD), dict.fromkeys(called, lambda say: say("evening-on-podium"))
    )


def _score(say: Words, ranked: Sequence[Line], names: Names, room: int, *, over: bool) -> str:
    def mark(line: Line) -> str:
        return "" if over or line.is_in else f" {SITTING_OUT}"

    def leader(line: Line) -> str:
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


def _pingable(evening: EveningView, chosen: Sequence[Line]) -> list[UserId]:
    return [evening.pingable[line.player_id] for line in chosen if line.player_id in evening.pingable]


def _mentions(user_ids: Sequence[UserId]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
