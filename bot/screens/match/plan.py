"""Putting one's cards in order for the next turn."""

from bot.locales import Words
from bot.model.plans import plannable
from bot.model.views import HandView, PlayView
from bot.screens.button_rows import card_rows
from bot.screens.controls import match as controls
from bot.screens.layout import BLUE, Screen, button, row, screen
from bot.screens.match import seats, story
from bot.screens.naming import card_label, cards_text
from bot.screens.text import dotted, lines, small

MOST_CARDS = 16
"""More come up as these are placed."""


def plan_screen(say: Words, match: PlayView, hand: HandView) -> Screen:
    table, number = match.table, hand.number
    free = [card for card in plannable(hand.view) if card not in hand.plan]
    return screen(
        lines(
            f"### {dotted(say('button-plan'), story.hand_title(say, table, number))}",
            seats.pile_line(say, hand.view),
            plan_line(say, hand) or say("plan-how"),
            small(say("plan-terms")),
        ),
        *card_rows(
            [
                button(card_label(say, card), controls.PlanCard(table.id, number, card))
                for card in free[:MOST_CARDS]
            ]
        ),
        row(button(say("button-plan-rest"), controls.PlanRest(table.id, number)) if free else None),
        row(
            button(say("button-plan-withdraw"), controls.WithdrawPlan(table.id, number))
            if hand.plan
            else None,
            button(
                say("button-done" if hand.plan else "button-back"),
                controls.ShowHand(table.id, number),
                style=BLUE,
            ),
        ),
    )


def plan_line(say: Words, hand: HandView) -> str | None:
    return say("plan", cards=cards_text(say, hand.plan)) if hand.plan else None
