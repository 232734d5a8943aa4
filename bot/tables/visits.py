"""About how many times somebody must come back to Discord to move, for a lobby to show."""

from bot.rules.ruleset import Drawing, EmptyStock, RuleSet


def estimate(rules: RuleSet, seats: int) -> int:
    """A curve fitted to `tests.bench.visits`, for plain play without obvious moves."""
    sides = len(rules.sides(seats))
    short_turns = rules.drawing in (Drawing.THREE, Drawing.ONE) or rules.empty_stock is EmptyStock.END
    turns = (12 + 0.85 * seats * rules.cards_each(seats)) * (1.35 if sides < seats else 1) + short_turns
    hands = rules.rounds or 1 + (rules.target or 0) / (13 if seats == 2 else 18)
    at_once = min(rules.at_once, hands)
    visits = turns * hands / at_once**0.72
    return int(float(f"{visits:.2g}")) if visits >= 100 else max(5, round(visits / 5) * 5)
