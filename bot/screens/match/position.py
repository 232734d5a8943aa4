"""A hand in play, as cards: what the others hold, the pile, the viewer's own, and the other hands."""

from collections.abc import Collection, Sequence

from bot.locales import Words
from bot.model.table.views.values import HandView, PlayView
from bot.rules import Card, RuleSet
from bot.rules.events import Did
from bot.rules.view import View
from bot.screens import effects, emojis
from bot.screens.match import story
from bot.screens.match.story import Turn
from bot.screens.naming import SIGNS, card_label
from bot.screens.text import dotted, lines, small

MOST_BACKS = 6
MOST_LARGE = 14
"""Cards, which is two rows of them."""
LOW_STOCK = 10


def rivals_last_turn(hand: HandView) -> Turn | None:
    """At a table of two, the other's turn if it was the last. It is told beside their cards."""
    turns = story.turns(hand.view.events)
    return turns[-1] if len(hand.view.counts) == 2 and turns and turns[-1][0].seat != hand.view.seat else None


def table(say: Words, hand: HandView, who: Sequence[str]) -> str:
    view = hand.view
    named = f" → `{SIGNS[view.suit]}`" if view.top.rank == view.rules.wild else ""
    unusual = dotted(
        say("pile-penalty", count=view.penalty) if view.penalty and not view.legal else None,
        say("pile-reversed") if view.direction < 0 and who[2:] else None,
        say("pile-stock", count=view.stock) if view.stock <= LOW_STOCK else None,
    )
    top = card_label(say, view.top) if named else _marked(say, view.rules, view.top)
    return lines(_others(say, hand, who), f"# `{top}`{named}", small(unusual))


def _others(say: Words, hand: HandView, who: Sequence[str]) -> str:
    """In the order in which they play."""
    view = hand.view
    seats = [((view.seat or 0) + step * view.direction) % len(who) for step in range(1, len(who))]
    if seats[1:]:
        counts = ((who[seat], view.counts[seat]) for seat in seats)
        return dotted(*(f"{name}\xa0`{emojis.BACK}`{count}{'❗' * (count == 1)}" for name, count in counts))
    count = view.counts[seats[0]]
    backs = f"`{' '.join(emojis.BACK * count)}`" if count <= MOST_BACKS else f"`{emojis.BACK}`×{count}"
    line = f"{who[seats[0]]} {backs}"
    if turn := rivals_last_turn(hand):
        on_top = turn[-1].did is Did.PLAY
        told = (
            (story.phrase(say, turn[:-1]), say("story-play", card=""))
            if on_top
            else [story.phrase(say, turn)]
        )
        line = f"{line} {', '.join(filter(None, told)).strip()}"
    return line if count > 1 else say("news-last-card", what=line) if turn else f"{line}❗"


def my_cards(say: Words, view: View, lit: Collection[Card]) -> str | None:
    """On the viewer's turn, all but the `lit` ones are dimmed. A partner who is out has none."""
    cards = [_marked(say, view.rules, card, dim=bool(view.legal) and card not in lit) for card in view.cards]
    size = "# " if len(cards) <= MOST_LARGE else "### " if len(cards) <= 2 * MOST_LARGE else ""
    return f"{size}`{' '.join(cards)}`" if cards else None


def _marked(say: Words, rules: RuleSet, card: Card, *, dim: bool = False) -> str:
    label, badge = card_label(say, card), effects.badge(rules, card)
    label = emojis.dimmed(label) if dim else label
    return f"{label}\xa0{emojis.BADGES[badge]}" if badge else label


def all_hands(say: Words, match: PlayView, shown: HandView) -> str | None:
    """For each hand in play, the viewer's cards and the fewest of any opponent. The shown one is marked."""
    me, found = match.table.seat or 0, []
    side = match.table.rules.side_of(me, len(match.table.seats))
    for hand in sorted(match.open, key=lambda each: each.number):
        counts = hand.view.counts
        standing = f"{counts[me]}–{min(count for seat, count in enumerate(counts) if seat not in side)}"
        found.append(f"**[{standing}]**" if hand.number == shown.number else standing)
    return say("hand-cards-left", hands=" ".join(found)) if found[1:] else None
