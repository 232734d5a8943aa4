"""What a player with a good memory knows of a hand: the cards gone, and every turn so far."""

from bot.locales import Words
from bot.model.table.views.values import HandView, TableView
from bot.rules.cards import SUITS, by_suit
from bot.rules.view import View
from bot.screens.controls.match import ShowScores
from bot.screens.layout import Screen, button, row, screen
from bot.screens.match import story
from bot.screens.naming import SIGNS, cards_text, names
from bot.screens.text import MOST_TEXT, dotted, latest, lines, small


def seen_screen(say: Words, table: TableView, hand: HandView) -> Screen:
    view, who = hand.view, names(say, table)
    gone = lines(
        f"### {dotted(say('button-cards-seen'), story.round_title(say, table, hand.number))}",
        *(_suit(say, view, suit) for suit in SUITS),
        small(say("pile-stock", count=view.stock)),
        small(say("played-reshuffled")) if view.reshuffles else None,
        small(say("played-buried", cards=cards_text(say, view.buried)))
        if view.buried and not view.reshuffles
        else None,
    )
    told = [f"> {line}" for line in story.tell(say, who, hand, story.turns(view.events))]
    kept = latest(told, MOST_TEXT - len(gone) - 20, len(told))
    return screen(
        gone,
        lines("> …" if kept != told else None, *kept),
        row(button(say("button-scores"), ShowScores(table.id))) if table.rules.rounds != 1 else None,
    )


def _suit(say: Words, view: View, suit: str) -> str:
    gone = [card for card in by_suit(view.pile) if card.suit == suit]
    in_all = len(view.rules.ranks) * view.rules.packs_for(len(view.counts))
    unseen = in_all - len(gone) - sum(card.suit == suit for card in view.cards)
    return dotted(
        f"`{SIGNS[suit]}` {say('played-unseen', count=unseen)}", cards_text(say, gone) if gone else None
    )
