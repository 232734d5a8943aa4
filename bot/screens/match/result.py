"""How a table ended: a match's result, or why there is none."""

from collections.abc import Sequence

from bot.computer.choice import Level
from bot.locales import Words
from bot.model.names import visible
from bot.model.table.actions import Action
from bot.model.table.views.values import ClosedView, ResultView, TableView
from bot.rules.scoring import ranks
from bot.screens import rules
from bot.screens.controls.lobby import LevelUp, Rematch
from bot.screens.controls.standings import ShowMatch
from bot.screens.evening.guest import place_buttons, place_text
from bot.screens.layout import (
    BLUE,
    GOLD,
    SLATE,
    Button,
    Item,
    Screen,
    button,
    notice,
    offering,
    packed,
    picture,
    screen,
)
from bot.screens.match import endings, news, onward, ratings, scene
from bot.screens.match.payments import net_units, payment_line
from bot.screens.match.scores import sheet
from bot.screens.match.seats import named, ranked_totals, side_name, takeovers
from bot.screens.match.sources import competition_button
from bot.screens.naming import EMOJIS, names, plain_names
from bot.screens.pictures.result import Middle, Side, result_picture
from bot.screens.standings.records import broken_line
from bot.screens.text import capital, dotted, lines, listed, number, paragraphs, signed, small

PICTURE = "result.png"
RANKED_FROM = 4
"""With so many sides, a row each takes the place of the payments."""


def verdict(say: Words, match: ResultView) -> str:
    """Who won; and of two sides, by what score."""
    who, (_, totals, winners, _) = names(say, match.table), match.sheet.score
    won = say("result-winners", names=listed(say, [who[seat] for seat in winners]), count=len(winners))
    if match.forfeited_by:
        won = by_forfeit(say, match, who)
    elif len(_ranked(match)) == 2:
        first, second = (totals[side[0]] for side in _ranked(match))
        won = say("result-by", won=won, low=number(first), high=number(second))
    return f"### ~~{won}~~" if match.voided else f"### {won}"


def by_forfeit(say: Words, match: ResultView, who: Sequence[str]) -> str:
    return (
        say("result-by-forfeit", name=who[match.crowned[0]]) if match.crowned else say("result-both-forfeit")
    )


def result_screen(say: Words, match: ResultView, note: str | None = None) -> Screen:
    """The public result, or with a seat that player's own copy."""
    table, who, dropped = match.table, names(say, match.table), match.sheet.dropped
    public, hands = table.seat is None and not match.voided, len(match.sheet.results)
    record = match.rating_changes and match.rating_changes.record
    count = say("result-dropped", count=dropped) if dropped else None
    if hands > 1 and (public or not record):  # A player's own copy has no room for a record as well.
        count = say("result-hands", count=hands, dropped=dropped)
    unread = [] if table.seat is None else news.ended(match.sheet, match.sheet.news[:-1])
    if earlier := endings.charges(say, table, who, unread):
        count = say("result-before", charges=earlier)
    cards = not public and not (record and count)  # Those two lines leave no room for them.
    leads = ratings.who_leads(say, match, who) if public else None
    head = lines(note, verdict(say, match), broken_line(say, record) if record else leads)
    body = lines(
        None if match.voided else endings.in_brief(say, table, who, match.sheet.results[-1], cards=cards),
        _standing(say, match, who),
        small(rules.game_name(say, table)) if table.preset else None,
        stood_in_line(say, match),
        small(count),
        _reactions(table, who),
        place_text(say, match.place) if match.place else None,
        onward.onward_line(say, match.onward)
        if match.onward and (match.onward.here or match.onward.elsewhere)
        else None,
    )
    again = place_buttons(say, match.place) if match.place else [_rematch(say, table), _level_up(say, table)]
    review = button(say("button-review"), ShowMatch(table.id, beside=True))
    way_on = onward.next_table_button(say, match.onward, beside=True)
    # A table of its own has just posted its result, with the same reactions, beside the private one.
    reactions = onward.reaction_row(match) if table.seat is None or not table.policy.standalone else None
    buttons = [*packed(*again, review, way_on), reactions]
    if match.voided:
        return screen(lines(head, body), *buttons, colour=SLATE)
    item, uploads = _pictured(say, match)
    key = scene.number_key(say, table, [seat for side in _ranked(match)[:3] for seat in side])
    return screen(head, item, lines(small(key), body), *buttons, colour=GOLD, uploads=uploads)


def _ranked(match: ResultView) -> list[tuple[int, ...]]:
    """The sides, from the best."""
    totals = match.sheet.score.totals
    sides = match.table.rules.sides(len(totals))
    return sorted(sides, key=lambda side: (side[0] not in match.crowned, ranks(totals)[side[0]]))


def _pictured(say: Words, match: ResultView) -> tuple[Item, dict[str, bytes]]:
    table, totals, ranked = match.table, match.sheet.score.totals, _ranked(match)[:3]
    drawn, who = scene.picture_names(say, table), list(map(visible, plain_names(say, table)))
    sides = [
        Side(
            tuple(drawn[seat] for seat in side),
            totals[side[0]],
            side[0] in match.crowned,
            ratings.rating(match.rating_changes.ratings[side[0]])
            if match.rating_changes and not side[1:]
            else None,
            ratings.season_points(say, match, side),
        )
        for side in ranked
    ]
    assert match.sheet.last is not None
    last, tally = match.sheet.results[-1], ratings.between_two(match)
    wild = next((card for left in last.left for card in left if card.rank == table.rules.wild), None)
    middle = Middle(
        wild or match.sheet.last.view.top,
        table.rules.value(wild) if wild else 0,
        tally and f"{tally[0]}–{tally[1]}",
    )
    alt = lines(
        *(
            dotted(
                f"{'👑 ' * side.won}{side_name(who, seats)} {side.total}",
                say("figure-rating", rating=side.rating) if side.rating else None,
                side.points,
            )
            for seats, side in zip(ranked, sides, strict=True)
        ),
        news.caught(say, table._replace(seat=None), who, [last]) if len(ranked) == 2 else None,
    )
    return picture(PICTURE, alt), {PICTURE: result_picture(say, sides, middle)}


def _standing(say: Words, match: ResultView, who: Sequence[str]) -> str:
    """The totals where the heading does not have them, and the settlement."""
    table, score, sides = match.table, match.sheet.score, len(_ranked(match))
    if sides >= RANKED_FROM:
        totals, paid = _ranking(say, match, who), []
    else:
        totals = ranked_totals(table, who, score.totals) if sides > 2 else ""
        paid = [payment_line(say, match, who, payment) for payment in score.payments]
    if match.voided:
        return lines(totals, void_line(say, match))
    if not table.terms.rated:
        return lines(
            totals,
            small(capital(say("history-practice" if table.terms.practice else "history-friendly"))),
        )
    stake = (
        rules.stake_line(say, table.terms) if score.payments and not paid and table.terms.stake != 1 else None
    )
    return lines(totals, *paid, small(stake))


def _ranking(say: Words, match: ResultView, who: Sequence[str]) -> str:
    """The figures are named once, above them, so that a row fits a phone."""
    score, rated = match.sheet.score, match.rating_changes
    paid = score.payments and match.table.terms.rated and not match.voided
    columns = dotted(
        say("result-column-total"),
        say("result-column-units") if paid else None,
        say("result-column-rating") if rated else None,
    )
    found = [small(columns)] if paid or rated else []
    for (seat,) in _ranked(match):
        found.append(
            dotted(
                f"`{ranks(score.totals)[seat]}` {who[seat]}",
                number(score.totals[seat]),
                signed(net_units(score, seat)) if paid else None,
                ratings.rating(rated.ratings[seat]) if rated else None,
            )
        )
    return lines(*found)


def _reactions(table: TableView, who: Sequence[str]) -> str:
    return dotted(*(f"{who[seat]} {EMOJIS[emoji]}" for seat, emoji in table.reactions.items()))


def _level_up(say: Words, table: TableView) -> Button | None:
    if Action.LEVEL_UP not in table.actions:
        return None
    hardest = max((seat.level.next_up for seat in table.seats if seat.level), key=list(Level).index)
    return button(say("button-level-up", level=say(f"level-{hardest}")), LevelUp(table.id))


def _rematch(say: Words, table: TableView) -> Button | None:
    return competition_button(say, table) or offering(table.actions)(
        Action.REMATCH, say("button-rematch"), Rematch(table.id), style=BLUE
    )


def stood_in_line(say: Words, match: ResultView) -> str:
    who = [names(say, match.table)[seat] for seat in match.stood_in]
    stood_in = say("result-stood-in", names=listed(say, who)) if who else None
    if match.forfeited_by:
        stood_in = say(
            "result-forfeit-why",
            names=listed(say, [names(say, match.table)[it] for it in match.forfeited_by]),
        )
    return small(lines(takeovers(say, match.table), stood_in))


def void_line(say: Words, match: ResultView) -> str:
    by = named(say, match.table, match.voided_by)
    return lines(f"**{say('match-void')}**", small(say("match-void-by", name=by)) if by else None)


def closed_screen(say: Words, view: ClosedView) -> Screen:
    title = dotted(rules.game_name(say, view.table), say("table-number", id=str(view.table.id)))
    why = say(f"closed-{view.why}", names=named(say, view.table, view.by), count=len(view.by))
    text = lines(f"### {title}", why, sheet(say, view.table, view.sheet) if view.sheet else None)
    if view.place:
        return notice(paragraphs(text, place_text(say, view.place)), *place_buttons(say, view.place))
    return notice(text)
