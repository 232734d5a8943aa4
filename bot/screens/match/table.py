"""The public message of a match in play."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.actions import Action
from bot.model.views import (
    HandView,
    PlayView,
    TableView,
)
from bot.screens import rules
from bot.screens.controls import match as controls
from bot.screens.controls.offers import AskToTakeSeat
from bot.screens.layout import (
    BLUE,
    GREEN,
    MOST_TEXT,
    Screen,
    button,
    offering,
    picture,
    row,
    screen,
)
from bot.screens.match import seats, story
from bot.screens.naming import names
from bot.screens.pictures.cards import table_picture
from bot.screens.text import dotted, latest, lines, paragraphs, small

PICTURE = "table.png"
LAST_TURNS = 4


def table_screen(say: Words, match: PlayView) -> Screen:
    table, (first, *others) = match.table, match.open
    who, view = names(say, table), first.view
    title = lines(
        f"### {dotted(rules.game_name(say, table), story.hand_title(say, table, first.number))}",
        seats.turn_line(say, match, who, view.turn or 0),
    )
    state = paragraphs(seats.pile_line(say, view), seats.seat_lines(say, match, who, view))
    footer = small(
        lines(
            seats.proposals(say, match),
            dotted(
                say("league-title") if table.league else None,
                say("table-number", id=str(table.id)),
                rules.length(say, table.rules),
                rules.stake_line(say, table.terms),
            ),
        )
    )
    # Every turn since the last person's is told, so that a run of computers' moves can be followed.
    told = story.tell(say, who, first, story.turns(view.events)[-max(LAST_TURNS, len(who)) :])
    blocks = [
        *story.endings(say, match, who, [match.sheet.last] if match.sheet.last else [], MOST_TEXT),
        lines(*(_other_hand(say, table, who, hand) for hand in others)),
        lines(*(f"> {line}" for line in told)),
        small(seats.cut_text(say, match, who)) if not match.sheet.results and len(told) < len(who) else None,
    ]
    room = MOST_TEXT - len(title + state + footer)
    offer = offering(table.actions)
    return screen(
        title,
        picture(PICTURE, seats.pile_alt(say, view)),
        state,
        paragraphs(*reversed(latest([block for block in blocks if block], room, len(blocks)))),
        row(
            button(say("button-my-hand"), controls.MyHand(table.id), style=BLUE),
            button(say("button-scores"), controls.ShowScores(table.id)),
            button(say("button-options"), controls.ShowOptions(table.id)),
        ),
        row(
            offer(Action.RETURN, say("button-return"), controls.Return(table.id), style=GREEN),
            offer(Action.TAKE_SEAT, say("button-take-seat"), AskToTakeSeat(table.id), style=GREEN),
        ),
        footer,
        uploads={PICTURE: table_picture(say, view.top, view.suit, view.stock)},
    )


def _other_hand(say: Words, table: TableView, who: Sequence[str], hand: HandView) -> str:
    view = hand.view
    return lines(
        dotted(story.hand_title(say, table, hand.number), say("turn-of", name=who[view.turn or 0])),
        small(dotted(seats.pile_line(say, view), say("pile-counts", counts="/".join(map(str, view.counts))))),
    )
