"""Agreeing to offer a seat, and what whoever takes it accepts."""

from bot.locales import Words
from bot.model.table.actions import Action
from bot.model.table.views.values import OptionsView, SeatOffer
from bot.screens import rules
from bot.screens.controls import match as controls
from bot.screens.controls.match import BackToOptions
from bot.screens.layout import BLUE, GREEN, GREY, Item, Screen, button, notice, row, screen, section
from bot.screens.match.options import options_screen
from bot.screens.naming import names
from bot.screens.text import dotted, lines, small


def offers_screen(say: Words, view: OptionsView) -> Screen:
    table, who = view.table, names(say, view.table)
    if Action.OFFER_SEAT not in table.actions:
        return options_screen(say, view)
    return screen(
        lines(f"### {say('button-offer-seat')}", say("offer-how")),
        *(_vote(say, view, offer, who[offer.place]) for offer in view.offers),
        row(button(say("button-back"), BackToOptions(table.id))),
    )


def _vote(say: Words, view: OptionsView, offer: SeatOffer, name: str) -> Item:
    tally = (
        say("offer-stands") if offer.stands else say("offer-votes", agreed=offer.agreed, players=offer.voters)
    )
    return section(
        lines(say("offer-whose", name=name), small(tally)),
        button(
            say("button-offer-withdraw" if offer.mine else "button-offer-it"),
            controls.OfferSeat(view.table.id, offer.whose, not offer.mine),
            style=GREY if offer.mine else BLUE,
        ),
    )


def confirm_taking(say: Words, view: OptionsView) -> Screen:
    table, who = view.table, names(say, view.table)
    return screen(
        lines(
            f"### {dotted(rules.game_name(say, table), say('table-number', id=str(table.id)))}",
            dotted(rules.length(say, table.rules), say(f"pace-{table.terms.pace}")),
            rules.unusual(say, table.rules),
            say("take-how"),
            small(rules.assistance(say, table.terms)),
        ),
        *(
            section(
                say("offer-whose", name=who[offer.place]),
                button(say("button-take-seat"), controls.TakeSeat(table.id, offer.whose), style=GREEN),
            )
            for offer in view.offers
        ),
    )


def seat_lost(say: Words) -> Screen:
    return notice(say("seat-lost"))
