"""Putting one's cards in order for the next turn."""

from bot.locales import Words
from bot.model.table.actions import Action
from bot.model.table.match.plans import plannable, position
from bot.model.table.views.values import AnyView, HandView, PlayView
from bot.screens.button_rows import card_rows
from bot.screens.controls import match as controls
from bot.screens.layout import BLUE, Button, Screen, button, notice, packed, screen, separator
from bot.screens.match import position as cards
from bot.screens.match import story
from bot.screens.naming import card_label, cards_text, names
from bot.screens.text import dotted, lines, small

MOST_CARDS = 16
"""More come up as these are placed."""


def to_plan(match: AnyView) -> list[HandView]:
    """The hands that the viewer may plan now, in the order dealt."""
    if not isinstance(match, PlayView) or Action.PLAN not in match.table.actions:
        return []
    return sorted((hand for hand in match.open if plannable(hand.view)), key=lambda hand: hand.number)


def plan_button(say: Words, match: PlayView, shown: HandView) -> Button | None:
    hands = [hand.number for hand in to_plan(match)]
    first = shown.number if shown.number in hands else next(iter(hands), None)
    return button(say("button-plan"), controls.ShowPlan(match.table.id, first)) if first else None


def plan_screen(say: Words, match: PlayView, hand: HandView) -> Screen:
    table, free = match.table, [card for card in plannable(hand.view) if card not in hand.plan]
    where = table.id, hand.number, position(hand.view)
    others = [each.number for each in to_plan(match) if each.number != hand.number]
    following = next((each for each in others if each > hand.number), next(iter(others), None))
    head = f"### {dotted(say('button-plan'), story.round_title(say, table, hand.number))}"
    return screen(
        lines(head, cards.table(say, hand, names(say, table))),
        separator(),
        plan_line(say, hand) or say("plan-how"),
        *card_rows(
            [button(card_label(say, card), controls.PlanCard(*where, card)) for card in free[:MOST_CARDS]]
        ),
        *packed(
            button(say("button-plan-rest"), controls.PlanRest(*where)) if free else None,
            button(say("button-plan-withdraw"), controls.WithdrawPlan(*where)) if hand.plan else None,
        ),
        *packed(
            button(say("button-next-hand"), controls.ShowPlan(table.id, following)) if following else None,
            button(
                say("button-done" if hand.plan else "button-back"),
                controls.ShowHand(table.id, hand.number),
                style=BLUE,
            ),
        ),
        small(lines(cards.all_hands(say, match, hand), say("plan-terms"))),
    )


def plan_overtaken_screen(say: Words, match: PlayView) -> Screen:
    """For a plan whose turn has come. It has no card, since a finger may be on its way to one."""
    look = button(say("button-my-hand"), controls.ShowHand(match.table.id, match.open[0].number), style=BLUE)
    return notice(say("plan-turn-has-come" if match.waiting else "plan-overtaken"), look)


def plan_line(say: Words, hand: HandView) -> str | None:
    return say("plan", cards=cards_text(say, hand.plan)) if hand.plan else None
