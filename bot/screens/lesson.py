"""A lesson's line of coaching, which is true of whatever position it has reached, and its end."""

from bot.locales import Words
from bot.model.table.views.values import ResultView
from bot.rules import Card
from bot.rules.view import View
from bot.screens import welcome
from bot.screens.daily import play_button
from bot.screens.layout import GOLD, Screen, packed, screen
from bot.screens.match import story
from bot.screens.naming import cards_text, names
from bot.screens.text import lines, small


def coaching(say: Words, view: View, wild: Card | None) -> str | None:
    """With `wild`, for the choice of its suit."""
    if not view.legal:
        return None
    fitting = [move.card for move in view.legal if move.card]
    plain = sorted((card for card in fitting if card.rank != view.rules.wild), key=view.rules.value)
    if wild:
        line = say("coach-name-suit")
    elif not fitting:
        line = say("coach-draw", top=cards_text(say, [view.top]))
    elif len(view.cards) == 1:
        line = say("coach-go-out", card=cards_text(say, fitting[:1]))
    elif not plain:
        line = say("coach-eight", card=cards_text(say, fitting[:1]))
    elif plain[-1].suit != view.suit:
        line = say("coach-rank", card=cards_text(say, plain[-1:]))
    else:
        line = say("coach-suit" if view.pile[1:] else "coach-first", card=cards_text(say, plain[-1:]))
    return f"💡 {line}"


def end_screen(say: Words, match: ResultView) -> Screen:
    table, last = match.table, match.sheet.results[-1]
    who = names(say, table)
    charges = (
        f"{who[seat]} {cards_text(say, cards)} = **{last.outcome.points[seat]}**"
        for seat, cards in enumerate(last.left)
        if cards
    )
    won = story.went_out(table.rules, last) == (table.seat,)
    return screen(
        lines(f"### {say('lesson-won' if won else 'lesson-over')}", say("lesson-charged"), *charges),
        small(say("lesson-values")),
        say("lesson-for-real"),
        *packed(welcome.play_button(say, in_server=match.in_server), play_button(say)),
        colour=GOLD,
    )
