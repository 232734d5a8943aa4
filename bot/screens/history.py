"""Past matches: the list, one match's sheet, and its moves with all cards face up."""

from bot.locales import Words
from bot.screens import result, story
from bot.screens.kit import (
    BLUE,
    GOLD,
    MOST_OPTIONS,
    MOST_TEXT,
    RED,
    Button,
    Screen,
    button,
    dotted,
    latest,
    lines,
    notice,
    picture,
    row,
    screen,
    select,
    small,
)
from bot.screens.naming import cards_text, moment, names, person
from bot.screens.pictures import table_picture
from bot.screens.rules import differences, rules_name
from bot.screens.seats import pile_alt, pile_line
from bot.screens.table import PICTURE
from bot.store.finished import Finished
from bot.tables.history import Page, Step
from bot.tables.sight import Sight
from bot.tables.who import Who

NAMES_LISTED = 4


def _listing(say: Words, match: Finished) -> str:
    ranked = sorted(match.seats, key=lambda seat: seat.total)
    totals = [
        f"{person(say, seat.name if seat.player_id else say('computer'))} {seat.total}"
        for seat in ranked[:NAMES_LISTED]
    ]
    facts = dotted(
        say("table-number", id=str(match.match_id)),
        moment(match.ended_at, "d"),
        rules_name(say, match.rules),
        say("history-practice") if match.practice else None,
        say("history-void") if match.voided else None,
    )
    return lines(dotted(*totals, "…" if ranked[NAMES_LISTED:] else None), small(facts))


def history_screen(say: Words, page: Page, user_id: int) -> Screen:
    if not page.matches:
        return notice(say("history-empty"))
    options = {
        match.match_id: dotted(say("table-number", id=str(match.match_id)), rules_name(say, match.rules))
        for match in page.matches
    }
    return screen(
        f"### {say('button-history')}",
        lines(*(_listing(say, match) for match in page.matches)),
        select(options, "match-menu", placeholder=say("history-open")),
        row(
            button(say("button-newer"), "history", user_id, page.matches[0].sequence, 0)
            if page.newer
            else None,
            button(say("button-older"), "history", user_id, page.matches[-1].sequence, 1)
            if page.older
            else None,
        ),
        colour=GOLD,
    )


def match_screen(say: Words, sight: Sight, match: Finished, who: Who) -> Screen:
    table = sight.table
    notes = lines(f"**{say('match-void')}**" if match.voided else None, small(differences(say, table.rules)))
    may_void = who.moderator and not match.voided and table.seat_of(who.user_id) is None
    return screen(
        result.summary(say, sight, MOST_TEXT - len(notes)),
        notes,
        row(
            button(say("button-step"), "step", table.id, 1, 0, "in", style=BLUE),
            button(say("button-record"), "record", table.id),
            button(say("button-void"), "void", table.id) if may_void else None,
        ),
        colour=GOLD,
    )


def confirm_voiding(say: Words, match_id: int) -> Screen:
    return notice(
        say("confirm-void", id=str(match_id)),
        button(say("button-void"), "void-now", match_id, style=RED),
        button(say("button-back"), "match", match_id),
    )


def step_screen(say: Words, step: Step) -> Screen:
    table, view = step.sight.table, step.view
    who, hands = names(say, table), len(step.sight.score.hands)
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
        return button(say(f"button-{name}"), "step", table.id, step.number, to, name, disabled=useless)

    return screen(
        head,
        picture(PICTURE, pile_alt(say, view)),
        held,
        lines(*latest(told, MOST_TEXT - len(head + held), 3)),
        row(jump("previous", view.moves - 1), jump("next", view.moves + 1)),
        row(jump("first", 0), jump("last", step.moves), button(say("button-back"), "match", table.id)),
        select(titles, "step-menu", table.id, chosen=[step.number]) if hands > 1 else None,
        uploads={PICTURE: table_picture(say, view.top, view.suit, view.stock)},
    )
