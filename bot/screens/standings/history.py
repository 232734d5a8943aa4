"""Past matches: the list, one match's sheet, and its moves with all cards face up."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.actions import Action
from bot.model.ids import UserId
from bot.model.standings import (
    Finish,
    HistoryPage,
    Result,
    Step,
)
from bot.model.views import (
    ResultView,
)
from bot.screens.controls import standings as controls
from bot.screens.layout import (
    BLUE,
    GOLD,
    MOST_OPTIONS,
    MOST_TEXT,
    RED,
    Button,
    Screen,
    button,
    notice,
    offering,
    picture,
    row,
    screen,
    select,
)
from bot.screens.match import result, story
from bot.screens.match.seats import pile_alt, pile_line
from bot.screens.match.table import PICTURE
from bot.screens.naming import bold, cards_text, moment, names, plain_list
from bot.screens.pictures.cards import table_picture
from bot.screens.rules import differences, rules_name
from bot.screens.text import dotted, latest, lines, small

NAMES_LISTED = 4


def _listing(say: Words, match: Result, page: Sequence[Finish]) -> str:
    ranked = sorted(
        zip(match.seats, plain_list(say, match.seats, page), strict=True), key=lambda each: each[0].total
    )
    totals = [f"{bold(name)} {seat.total}" for seat, name in ranked[:NAMES_LISTED]]
    facts = dotted(
        say("table-number", id=str(match.match_id)),
        moment(match.ended_at, "d"),
        rules_name(say, match.rules),
        say("history-practice") if match.practice else None,
        say("history-void") if match.voided else None,
    )
    return lines(dotted(*totals, "…" if ranked[NAMES_LISTED:] else None), small(facts))


def history_screen(say: Words, page: HistoryPage, user_id: UserId | None) -> Screen:
    if not page.matches:
        return notice(say("history-empty"))
    everyone = [seat for match in page.matches for seat in match.seats]
    options = {
        match.match_id: dotted(say("table-number", id=str(match.match_id)), rules_name(say, match.rules))
        for match in page.matches
    }
    return screen(
        f"### {say('button-history')}",
        lines(*(_listing(say, match, everyone) for match in page.matches)),
        select(options, controls.ChooseMatch(), placeholder=say("history-open")),
        row(
            button(say("button-newer"), controls.ShowHistory(user_id, page.matches[0].sequence, older=False))
            if page.newer
            else None,
            button(say("button-older"), controls.ShowHistory(user_id, page.matches[-1].sequence, older=True))
            if page.older
            else None,
        ),
        colour=GOLD,
    )


def match_screen(say: Words, match: ResultView) -> Screen:
    table = match.table
    notes = lines(f"**{say('match-void')}**" if match.voided else None, small(differences(say, table.rules)))
    return screen(
        result.summary(say, match, MOST_TEXT - len(notes)),
        notes,
        row(
            button(say("button-step"), controls.ShowStep(table.id, 1, 0, "in"), style=BLUE),
            button(say("button-record"), controls.DownloadRecord(table.id)),
            offering(table.actions)(Action.VOID, say("button-void"), controls.AskToVoid(table.id)),
        ),
        colour=GOLD,
    )


def confirm_voiding(say: Words, match: ResultView) -> Screen:
    match_id = match.table.id
    if Action.VOID not in match.table.actions:
        return match_screen(say, match)
    return notice(
        say("confirm-void", id=str(match_id)),
        button(say("button-void"), controls.Void(match_id), style=RED),
        button(say("button-back"), controls.ShowMatch(match_id)),
    )


def step_screen(say: Words, step: Step) -> Screen:
    table, view = step.match.table, step.view
    who, hands = names(say, table), len(step.match.sheet.score.hands)
    progress = say("step-move", move=view.moves, moves=step.moves)
    head = f"### {dotted(story.hand_title(say, table, step.number), progress)}"
    held = lines(
        pile_line(say, view),
        *(
            f"{'▸ ' if seat == view.turn else ''}{who[seat]} {cards_text(say, cards) if cards else '—'}"
            + (f" = {view.outcome.points[seat]}" if view.outcome else "")
            for seat, cards in enumerate(step.held)
        ),
    )
    told = [f"> {line}" for line in story.tell_events(say, who, step.events)]
    first = max(1, min(step.number - MOST_OPTIONS // 2, hands - MOST_OPTIONS + 1))
    titles = {n: story.hand_title(say, table, n) for n in range(first, min(first + MOST_OPTIONS, hands + 1))}

    def jump(name: str, to: int) -> Button:
        useless = to == view.moves or not 0 <= to <= step.moves
        return button(
            say(f"button-{name}"), controls.ShowStep(table.id, step.number, to, name), disabled=useless
        )

    return screen(
        head,
        picture(PICTURE, pile_alt(say, view)),
        held,
        lines(*latest(told, MOST_TEXT - len(head + held), 3)),
        row(jump("previous", view.moves - 1), jump("next", view.moves + 1)),
        row(
            jump("first", 0),
            jump("last", step.moves),
            button(say("button-back"), controls.ShowMatch(table.id)),
        ),
        select(titles, controls.ChooseHand(table.id), chosen=[step.number]) if hands > 1 else None,
        uploads={PICTURE: table_picture(say, view.top, view.suit, view.stock)},
    )
