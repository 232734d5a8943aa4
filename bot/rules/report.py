"""A match's state in the keys that `eights replay --json` prints."""

from typing import Any

from bot.rules.match import Match


def report(match: Match) -> dict[str, Any]:
    score = match.score
    hands = [{"hand": n, "turn": hand.turn, "legal": list(hand.legal)} for n, hand in match.open.items()]
    return {
        "finished": score.finished,
        "hands": [{"ending": hand.ending, "points": list(hand.points)} for hand in score.hands],
        "totals": list(score.totals),
        "winners": list(score.winners),
        "payments": [{"from": payer, "to": payee, "units": units} for payer, payee, units in score.payments],
        "turn": hands[0]["turn"] if hands else None,
        "legal": hands[0]["legal"] if hands else [],
        "open": hands,
    }
