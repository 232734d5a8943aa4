"""What a player with a good memory knows of a hand: the cards gone, and who could not or would not follow."""

from collections.abc import Iterator

from bot.locales import Words
from bot.model.views import HandView, TableView
from bot.rules.cards import PACK, SUITS, by_suit
from bot.rules.events import Did
from bot.rules.view import View
from bot.screens.layout import MOST_TEXT, Screen, screen
from bot.screens.match import story
from bot.screens.naming import SIGNS, cards_text, names, rank_label
from bot.screens.text import dotted, latest, lines, listed, small


def played_screen(say: Words, table: TableView, hand: HandView) -> Screen:
    view, who = hand.view, names(say, table)
    gone = lines(
        f"### {dotted(say('button-played'), story.hand_title(say, table, hand.number))}",
        *(_suit(say, view, suit) for suit in SUITS),
        small(say("played-reshuffled")) if view.reshuffles else None,
        small(say("played-buried", cards=cards_text(say, view.buried)))
        if view.buried and not view.reshuffles
        else None,
    )
    balks = list(_balks(say, view))
    room = (MOST_TEXT - len(gone)) // len(who) - 8
    found = []
    for seat, name in enumerate(who):
        if theirs := [text for by, text in balks if by == seat]:
            kept = latest(theirs, room - len(name), len(theirs))
            found.append(f"{name} {dotted('…' if kept != theirs else None, *kept)}")
    return screen(gone, lines(*found) or say("played-no-draws"))


def _suit(say: Words, view: View, suit: str) -> str:
    ranks = [rank_label(say, card.rank) for card in by_suit(view.pile) if card.suit == suit]
    in_all = len(PACK) // len(SUITS) * view.rules.packs_for(len(view.counts))
    unseen = in_all - len(ranks) - sum(card.suit == suit for card in view.cards)
    return dotted(f"`{SIGNS[suit]} {' '.join(ranks) or '—'}`", say("played-unseen", count=unseen))


def _balks(say: Words, view: View) -> Iterator[tuple[int, str]]:
    """Each turn with a draw or a pass, and what there was to follow. A penalty tells nothing of a hand."""
    top = cards_text(say, [view.starter])
    for turn in story.turns(view.events):
        drawn = sum(event.did is Did.DRAW for event in turn)
        passed = any(event.did is Did.PASS for event in turn)
        did = [say("story-draw", count=drawn)] * bool(drawn) + [say("story-pass")] * passed
        if did:
            yield turn[0].seat, say("played-on", did=listed(say, did), card=top)
        for event in turn:
            if event.did is Did.PLAY and event.card:
                top = cards_text(say, [event.card]) + (f" → `{SIGNS[event.suit]}`" if event.suit else "")
