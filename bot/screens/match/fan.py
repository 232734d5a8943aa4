"""A player's own cards, as a picture and as a line."""

from collections.abc import Collection

from bot.locales import Words
from bot.rules import Card, RuleSet
from bot.rules.view import View
from bot.screens import effects
from bot.screens.layout import LONGEST_ALT, Item, picture
from bot.screens.naming import card_label, card_spoken
from bot.screens.pictures.fan import fan_picture

PICTURE = "hand.png"


def pictured(say: Words, view: View, raised: Collection[Card]) -> tuple[Item | None, dict[str, bytes]]:
    """With its upload. A partner who is out has neither."""
    if not view.cards:
        return None, {}
    alt = say("alt-hand", cards=", ".join(_spoken(say, view.rules, card) for card in view.cards))
    if len(alt) > LONGEST_ALT // 2:
        alt = say("alt-hand", cards=cards_line(say, view))
    badges = [effects.badge(view.rules, card) for card in view.cards]
    return picture(PICTURE, alt), {PICTURE: fan_picture(say, view.cards, raised, badges)}


def _spoken(say: Words, rules: RuleSet, card: Card) -> str:
    effect = rules.effect(card)
    return f"{card_spoken(say, card)} ({effects.phrase(say, effect)})" if effect else card_spoken(say, card)


def cards_line(say: Words, view: View) -> str:
    return " ".join(card_label(say, card) for card in view.cards)
