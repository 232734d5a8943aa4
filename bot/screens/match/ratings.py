"""What a match did to its players' ratings and head-to-head scores."""

from collections.abc import Sequence
from itertools import combinations

from bot.locales import Words
from bot.model.table.views.values import Rated, ResultView
from bot.screens.text import dotted, signed, small

MOST_FOR_EVERY_PAIR = 4


def rating(rated: Rated) -> str:
    return f"{rated.rating}{'?' * rated.provisional} ({signed(rated.change) if rated.change else '±0'})"


def season_points(say: Words, match: ResultView, side: Sequence[int]) -> str | None:
    """What a side has earned. Partners may differ, having beaten different friends before."""
    earned = [match.rating_changes.ratings[seat].points for seat in side] if match.rating_changes else []
    return say("result-season", points="/".join(dict.fromkeys(map(signed, earned)))) if any(earned) else None


def ratings_line(say: Words, match: ResultView, who: Sequence[str]) -> str | None:
    if not match.rating_changes:
        return None
    each = (f"{name} {rating(rated)}" for name, rated in zip(who, match.rating_changes.ratings, strict=True))
    return say("result-ratings", ratings=dotted(*each))


def between_two(match: ResultView) -> tuple[int, int] | None:
    """For a match of two with a winner: how many of their matches the winner has won, and how many lost."""
    winners = match.sheet.score.winners
    if (
        not match.rating_changes
        or not match.table.policy.standalone
        or len(match.table.seats) != 2
        or len(winners) != 1
    ):
        return None
    return match.rating_changes.wins[winners[0], 1 - winners[0]], match.rating_changes.wins[
        1 - winners[0], winners[0]
    ]


def who_leads(say: Words, match: ResultView, who: Sequence[str]) -> str | None:
    """The head-to-head score of a match for two."""
    if not (tally := between_two(match)):
        return None
    (won, lost), first = tally, match.sheet.score.winners[0]
    one, other = (who[first], who[1 - first]) if won >= lost else (who[1 - first], who[first])
    key = "result-leads" if won > lost else "result-level" if won == lost else "result-still-leads"
    return say(key, one=one, other=other, score=f"{max(tally)}–{min(tally)}")


def head_to_head(say: Words, match: ResultView, who: Sequence[str]) -> str | None:
    """A player's own scores; and for an onlooker every pair's, unless there are too many."""
    table = match.table
    if table.seat is not None:
        pairs = [(table.seat, other) for other in range(len(who))]
    else:
        pairs = list(combinations(range(len(who)), 2)) if len(who) <= MOST_FOR_EVERY_PAIR else []
    wins = match.rating_changes.wins if match.rating_changes and table.policy.standalone else {}
    scores = [
        f"{who[one]} {wins[one, other]}–{wins[other, one]} {who[other]}"
        for one, other in pairs
        if wins and other not in table.rules.side_of(one, len(who))
    ]
    return small(say("result-head-to-head", scores=dotted(*scores))) if scores else None
