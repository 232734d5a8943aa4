"""About how many times somebody must come back to Discord to move, for a lobby to show."""

from bot.rules.ruleset import Drawing, RuleSet


def estimate(rules: RuleSet, seats: int) -> int:
    """A curve fitted to simulated matches of plain play, without obvious moves."""
    dealt = seats * rules.cards_each(seats)
    turns = 5.6 * dealt**0.55 if rules.drawing is Drawing.ONE else 10 * dealt**0.32
    if rules.partnered(seats):
        turns *= 1.7
    hands = rules.rounds or 1 + (rules.target or 0) / (8 + 3 * seats)
    visits = turns * hands / min(rules.at_once, hands) ** 0.74
    return int(float(f"{visits:.2g}")) if visits >= 100 else max(5, round(visits / 5) * 5)
