"""The public message of a match in play."""

from bot.locales import Words
from bot.model.table.actions import Action
from bot.model.table.views.values import PlayView
from bot.rules import RuleSet
from bot.screens import rules
from bot.screens.button_rows import after_buttons
from bot.screens.controls import match as controls
from bot.screens.controls.match import AskToTakeSeat
from bot.screens.layout import BLUE, GREEN, Screen, button, offering, packed, screen
from bot.screens.match import news, scene, seats, story
from bot.screens.match.sources import source_label
from bot.screens.naming import names
from bot.screens.text import Room, dotted, lines, small, weightiest

ROOM = Room(words=40, lines=8)
"""For all but the picture and anything unusual."""
CLASSIC = RuleSet.named("eights")
"""It goes without saying."""


def table_screen(say: Words, match: PlayView) -> Screen:
    """It shows the hand that whoever has been waited for longest will open."""
    table, hand, waited_for = match.table, next(iter(match.open), None), match.waited_for
    who, offer = names(say, table), offering(table.actions)
    title = story.round_title(say, table, hand.number) if hand and not waited_for[1:] else None
    head = lines(
        f"### {dotted(seats.turn_heading(say, match, who, waited_for), title)}",
        seats.score_line(say, table, who, match.sheet.score.totals)
        if hand
        else dotted(*(seats.side_name(who, side) for side in table.rules.sides(len(who)))),
    )
    buttons = packed(
        button(say("button-my-hand"), controls.MyHand(table.id), style=BLUE),
        button(say("button-options"), controls.ShowOptions(table.id)),
        offer(Action.RETURN, say("button-return"), controls.Return(table.id), style=GREEN),
        offer(Action.TAKE_SEAT, say("button-take-seat"), AskToTakeSeat(table.id), style=GREEN),
    )
    footer = dotted(
        source_label(say, table),
        None
        if table.rules.changed(at_once=1) == CLASSIC and not table.preset
        else rules.game_name(say, table),
        None if waited_for[1:] else seats.clock(say, table, table.seats[waited_for[0]]),
    )
    if hand is None:
        notes = small(seats.notes(say, match, who))
        return screen(lines(head, say("table-face-down")), notes, *buttons, small(footer))
    room = after_buttons(ROOM.for_seats(len(who)), buttons).less(head, footer)
    picture = scene.pictured(say, table, hand.view, paused=bool(match.paused_until))
    return screen(
        lines(head, weightiest(news.for_public(say, match, hand, who), room)),
        picture.item,
        small(lines(picture.key, seats.notes(say, match, who))),
        *buttons,
        small(footer),
        uploads=picture.uploads,
    )
