"""A table's public message, whatever its state."""

from collections.abc import Sequence

from bot.locales import Words
from bot.screens import rules, seats, story
from bot.screens.kit import (
    BLUE,
    GREEN,
    MOST_TEXT,
    Screen,
    button,
    dotted,
    latest,
    lines,
    notice,
    paragraphs,
    picture,
    row,
    screen,
    small,
)
from bot.screens.lobby import lobby_screen
from bot.screens.naming import cards_text, names
from bot.screens.pictures import table_picture
from bot.screens.result import result_screen
from bot.store.model import Presence, Status, Table
from bot.tables.sight import HandSight, Sight

PICTURE = "table.png"
LAST_TURNS = 4


def public_screen(sight: Sight) -> Screen:
    assert sight.seat is None
    table = sight.table
    say = Words(table.public_language)
    if table.status is Status.LOBBY:
        return lobby_screen(say, table)
    if table.status is Status.FINISHED:
        return result_screen(say, sight)
    return _table_screen(say, sight) if table.status.in_play else closed_screen(say, table)


def closed_screen(say: Words, table: Table) -> Screen:
    title = dotted(rules.rules_name(say, table.rules), say("table-number", id=str(table.id)))
    return notice(lines(f"### {title}", say(f"closed-{table.status}")))


def _table_screen(say: Words, sight: Sight) -> Screen:
    table, (first, *others) = sight.table, sight.open
    who, view = names(say, table), first.view
    title = lines(
        f"### {dotted(rules.rules_name(say, table.rules), story.hand_title(say, table, first.number))}",
        seats.turn_line(say, table, who, view.turn or 0),
    )
    state = paragraphs(seats.pile_line(say, view), seats.seat_lines(say, sight, who, view))
    footer = small(
        lines(
            seats.proposals(say, table),
            dotted(
                say("table-number", id=str(table.id)),
                rules.length(say, table.rules),
                rules.stake_line(say, table),
            ),
        )
    )
    # Every turn since the last person's is told, so that a run of computers' moves can be followed.
    told = story.tell(say, who, first, story.turns(view.events)[-max(LAST_TURNS, len(who)) :])
    blocks = [
        story.hand_result(say, table, who, sight.results[-1]) if sight.results else None,
        lines(*(_other_hand(say, table, who, hand) for hand in others)),
        lines(*(f"> {line}" for line in told)),
        small(cut_text(say, table, who)) if not sight.results and len(told) < len(who) else None,
    ]
    room = MOST_TEXT - len(title + state + footer)
    held_by_stand_in = any(seat.user_id and seat.presence is not Presence.PRESENT for seat in table.seats)
    return screen(
        title,
        picture(PICTURE, seats.pile_alt(say, view)),
        state,
        paragraphs(*reversed(latest([block for block in blocks if block], room, len(blocks)))),
        row(
            button(say("button-my-hand"), "hand", table.id, style=BLUE),
            button(say("button-scores"), "scores", table.id),
            button(say("button-options"), "options", table.id),
            button(say("button-return"), "return", table.id, style=GREEN) if held_by_stand_in else None,
        ),
        row(seats.five_button(say, table), button(say("button-obvious"), "obvious", table.id, 0, 1))
        if seats.five_offered(table)
        else None,
        footer,
        uploads={PICTURE: table_picture(say, view.top, view.suit, view.stock)},
    )


def _other_hand(say: Words, table: Table, who: Sequence[str], hand: HandSight) -> str:
    view = hand.view
    return lines(
        dotted(story.hand_title(say, table, hand.number), say("turn-of", name=who[view.turn or 0])),
        small(dotted(seats.pile_line(say, view), say("pile-counts", counts="/".join(map(str, view.counts))))),
    )


def cut_text(say: Words, table: Table, who: Sequence[str]) -> str:
    cuts = [", ".join(f"{who[seat]} {cards_text(say, [card])}" for seat, card in cut) for cut in table.cut]
    return lines(
        say("cut", cards=cuts[0]),
        *(say("cut-again", cards=cards) for cards in cuts[1:]),
        say("cut-dealer", name=who[table.dealer]),
    )
