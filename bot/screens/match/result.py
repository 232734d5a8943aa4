"""How a table ended: a match's result, or why there is none."""

from collections.abc import Sequence
from itertools import combinations

from bot.computer.choice import Level
from bot.locales import Words
from bot.model.actions import Action
from bot.model.views import (
    ClosedView,
    Rated,
    ResultView,
    SeatView,
    TableView,
)
from bot.screens import rules
from bot.screens.button_rows import pairs
from bot.screens.controls.evening import MyEveningHand
from bot.screens.controls.league import ShowLeague
from bot.screens.controls.lobby import LevelUp, Rematch
from bot.screens.controls.standings import ShowMatch
from bot.screens.evening.place import place_buttons, place_text
from bot.screens.layout import (
    BLUE,
    GOLD,
    MOST_TEXT,
    SLATE,
    Button,
    Screen,
    button,
    notice,
    offering,
    screen,
)
from bot.screens.match import story
from bot.screens.match.payments import net_units, payments
from bot.screens.match.scores import sheet
from bot.screens.naming import names
from bot.screens.review import review_button
from bot.screens.text import dotted, lines, listed, paragraphs, small

RANKED_FROM = 5
"""With so many players, a row each takes the place of the sheet and the payments."""


def verdict(say: Words, match: ResultView) -> str:
    who = names(say, match.table)
    winners = match.sheet.score.winners
    return say("result-winners", names=listed(say, [who[seat] for seat in winners]), count=len(winners))


def summary(say: Words, match: ResultView, room: int) -> str:
    """The winners, the sheet and the payments, in at most so many characters."""
    head = lines(_head(say, match), sheet(say, match.table, match.sheet))
    return lines(head, payments(say, match, room - len(head)))


def result_screen(say: Words, match: ResultView) -> Screen:
    table = match.table
    mentions = _mentions(table)
    return screen(
        *_result(say, match, MOST_TEXT - len(mentions)),
        mentions,
        *pairs(
            _rematch(say, table), _level_up(say, table), button(say("button-review"), ShowMatch(table.id))
        ),
        colour=SLATE if match.voided else GOLD,
    )


def _mentions(table: TableView) -> str:
    """A table's last message is edited into its screen, and Discord keeps only the mentions still in it."""
    return " ".join(f"<@{seat.user_id}>" for seat in table.seats if seat.user_id and not table.evening)


def my_result_screen(say: Words, match: ResultView, note: str | None = None) -> Screen:
    table = match.table
    what_next = place_text(say, match.place) if match.place else ""
    again = place_buttons(say, match.place) if match.place else [_rematch(say, table), _level_up(say, table)]
    return screen(
        note,
        *_result(say, match, MOST_TEXT - len(note or "") - len(what_next)),
        what_next,
        *pairs(*again, button(say("button-review"), ShowMatch(table.id)), review_button(say, table)),
        colour=SLATE if match.voided else GOLD,
    )


def _head(say: Words, match: ResultView) -> str:
    table = match.table
    facts = dotted(
        rules.rules_name(say, table.rules),
        rules.length(say, table.rules),
        say("table-number", id=str(table.id)),
    )
    won = f"~~{verdict(say, match)}~~" if match.voided else verdict(say, match)
    return lines(f"### {won}", small(facts))


def _result(say: Words, match: ResultView, room: int) -> list[str]:
    """How the match came out, then how it was decided."""
    table, who = match.table, names(say, match.table)
    ranked = len(who) >= RANKED_FROM
    head = lines(
        _head(say, match), _ranking(say, match, who) if ranked else sheet(say, match.table, match.sheet)
    )
    standings = paragraphs(None if ranked else _ratings(say, match, who), _head_to_head(say, match, who))
    if match.voided:
        paid = void_line(say, match)
    elif ranked and match.sheet.score.payments and table.terms.rated:
        paid = small(rules.stake_line(say, table.terms))
    else:
        paid = payments(say, match, room - len(head + standings) - 4)
    text = paragraphs(lines(head, paid), standings)
    last = match.sheet.last
    assert last is not None
    hands = [*(hand for hand in match.sheet.news if hand.number != last.number), last]
    return [text, paragraphs(*story.endings(say, match, who, hands, room - len(text), cards_left=not ranked))]


def _ranking(say: Words, match: ResultView, who: Sequence[str]) -> str:
    """The figures are named once, above them, so that a row fits a phone."""
    score, rated = match.sheet.score, match.aftermath
    paid = score.payments and match.table.terms.rated and not match.voided
    columns = dotted(
        say("result-column-total"),
        say("result-column-units") if paid else None,
        say("result-column-rating") if rated else None,
    )
    found = [small(columns)] if paid or rated else []
    for seat in sorted(range(len(who)), key=score.totals.__getitem__):
        units = net_units(score, seat)
        found.append(
            dotted(
                f"`{sorted(score.totals).index(score.totals[seat]) + 1}` {who[seat]}",
                str(score.totals[seat]),
                f"{_sign(units)}{abs(units)}" if paid else None,
                _rating(rated.ratings[seat]) if rated else None,
            )
        )
    return lines(*found)


def _ratings(say: Words, match: ResultView, who: Sequence[str]) -> str:
    ratings = map(_rating, match.aftermath.ratings if match.aftermath else [])
    return lines(*(dotted(who[seat], say("figure-rating", rating=each)) for seat, each in enumerate(ratings)))


def _rating(rated: Rated) -> str:
    return f"{rated.rating}{'?' * rated.provisional} ({_sign(rated.change) or '±'}{abs(rated.change)})"


def _sign(number: int) -> str:
    return "+" if number > 0 else "−" * (number < 0)


def _head_to_head(say: Words, match: ResultView, who: Sequence[str]) -> str | None:
    """A player's own scores; in public every pair's, unless there are too many to read."""
    table = match.table
    if table.seat is not None:
        pairs = [(table.seat, other) for other in range(len(who))]
    else:
        pairs = list(combinations(range(len(who)), 2)) if len(who) < RANKED_FROM else []
    wins = match.aftermath.wins if match.aftermath and not table.evening else {}
    scores = [
        f"{who[one]} {wins[one, other]}–{wins[other, one]} {who[other]}"
        for one, other in pairs
        if wins and other not in table.rules.side_of(one, len(who))
    ]
    return small(say("result-head-to-head", scores=dotted(*scores))) if scores else None


def _level_up(say: Words, table: TableView) -> Button | None:
    if Action.LEVEL_UP not in table.actions:
        return None
    hardest = max((seat.level.next_up for seat in table.seats if seat.level), key=list(Level).index)
    return button(say("button-level-up", level=say(f"level-{hardest}")), LevelUp(table.id))


def _rematch(say: Words, table: TableView) -> Button | None:
    if table.evening:
        return button(say("button-my-hand"), MyEveningHand(table.evening), style=BLUE)
    if table.league:
        return button(say("button-standings"), ShowLeague(table.league), style=BLUE)
    return offering(table.actions)(Action.REMATCH, say("button-rematch"), Rematch(table.id), style=BLUE)


def void_line(say: Words, match: ResultView) -> str:
    by = _named(say, match.table, match.voided_by)
    return lines(f"**{say('match-void')}**", small(say("match-void-by", name=by)) if by else None)


def closed_screen(say: Words, view: ClosedView) -> Screen:
    title = dotted(rules.rules_name(say, view.table.rules), say("table-number", id=str(view.table.id)))
    why = say(f"closed-{view.why}", names=_named(say, view.table, view.by), count=len(view.by))
    text = lines(f"### {title}", why, sheet(say, view.table, view.sheet) if view.sheet else None)
    if view.place:
        return notice(paragraphs(text, place_text(say, view.place)), *place_buttons(say, view.place))
    return notice(lines(text, _mentions(view.table) if view.table.seat is None else None))


def _named(say: Words, table: TableView, people: Sequence[SeatView]) -> str:
    """As the table names them, though a moderator has no seat."""
    everyone = (*table.seats, *(each for each in people if each not in table.seats))
    who = names(say, table._replace(seats=everyone))
    return listed(say, [who[everyone.index(each)] for each in people]) if people else ""
