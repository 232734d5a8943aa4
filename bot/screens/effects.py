"""Action cards and wilds, in words and as badges."""

from collections.abc import Iterable

from bot.locales import Words
from bot.rules import Card, RuleSet
from bot.rules.effects import Effect
from bot.screens.emojis import WILD
from bot.screens.naming import card_label, rank_label
from bot.screens.text import dotted, listed


def phrase(say: Words, effect: Effect) -> str:
    return say("effect-draw", count=effect.draws) if effect.draws else say(f"effect-{effect}")


def key_label(say: Words, key: str) -> str:
    """For a rank, or one card."""
    return card_label(say, Card(key)) if key[1:] else rank_label(say, key)


def _by_effect(rules: RuleSet, among: Iterable[Card] | None = None) -> dict[Effect, list[str]]:
    effects = rules.effects
    found: dict[Effect, list[str]] = {}
    keys = effects.keys() if among is None else {card if card in effects else card.rank for card in among}
    for key, effect in effects.items():
        if key in keys:
            found[effect] = [*found.get(effect, ()), key]
    return found


def summary(say: Words, rules: RuleSet, among: Iterable[Card] | None = None) -> str:
    """What each action card does; or only those `among` some cards."""
    return dotted(
        *(
            f"`{' '.join(key_label(say, key) for key in keys)}` {phrase(say, effect)}"
            for effect, keys in _by_effect(rules, among).items()
        )
    )


def explained(say: Words, rules: RuleSet) -> list[str]:
    def named(key: str, *, first: bool) -> str:
        if key[1:]:
            return f"`{key_label(say, key)}`"
        return say("effect-rank" if first else "explain-rank", rank=key)

    found = [
        say(
            "explain-effect-draw" if effect.draws else f"explain-effect-{effect}",
            cards=listed(say, [named(key, first=key == keys[0]) for key in keys]),
            count=effect.draws,
        )
        for effect, keys in _by_effect(rules).items()
    ]
    return [
        *found,
        *[say("explain-stacking")] * stacks(rules),
        *[say("explain-action-corners")] * bool(found),
    ]


def stacks(rules: RuleSet) -> bool:
    return rules.stacking and has_penalties(rules)


def has_penalties(rules: RuleSet) -> bool:
    return any(effect.draws for effect in rules.effects.values())


def badge(rules: RuleSet, card: Card) -> str | None:
    """The eight of plain Eights needs none."""
    if card.rank == rules.wild:
        return WILD if rules.wild != "8" or rules.actions else None
    return rules.effect(card)
