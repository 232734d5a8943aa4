"""How hands ended, with their cards: the one that went out, and those that the others were caught with."""

from collections.abc import Iterator, Sequence

from bot.locales import Words
from bot.model.table.views.values import HandResult, Sheet, TableView
from bot.rules.scoring import ranks, score
from bot.screens.match import news, story
from bot.screens.match.seats import side_name
from bot.screens.naming import cards_text
from bot.screens.text import dotted, lines, signed, small

MOST_HANDS = 3
MOST_CHARGED = 3
MOST_LARGE = 7
"""Cards, which is one row of them."""


def unread(say: Words, table: TableView, who: Sequence[str], sheet: Sheet) -> str | None:
    """The hands that have ended since the viewer last looked. One alone is shown large."""
    results = news.ended(sheet, sheet.news)
    if not results:
        return None
    left_out = len(results) - MOST_HANDS
    told = (
        (in_brief(say, table, who, each) for each in results[-MOST_HANDS:])
        if results[1:]
        else _in_full(say, table, who, results[0])
    )
    return lines(
        small(say("end-earlier", count=left_out)) if left_out > 0 else None,
        *told,
        *(story.bonus_line(say, table.rules, who, each) for each in results[-MOST_HANDS:]),
        story.reset_line(say, table.rules, who, sheet, sheet.news),
        _new_lead(say, table, who, sheet, len(results)),
    )


def in_brief(
    say: Words, table: TableView, who: Sequence[str], result: HandResult, *, cards: bool = True
) -> str:
    """Who went out, and what it cost several; or with `cards`, what one was caught with."""
    seats = _charged(table, result)
    if seats[1:]:
        return lines(_headline(say, table, who, result), charges(say, table, who, [result]))
    return lines(
        _headline(say, table, who, result), *(_charge(say, table, who, result, it) for it in seats[:cards])
    )


def charges(say: Words, table: TableView, who: Sequence[str], results: Sequence[HandResult]) -> str:
    """What those hands cost the viewer's side, and the sides that they cost most."""
    sides = table.rules.sides(len(who))
    cost = {side: sum(it.outcome.points[seat] for it in results for seat in side) for side in sides}
    shown = sorted(filter(cost.get, sides), key=lambda side: (table.seat not in side, -cost[side]))
    return dotted(*(f"{_side(say, table, who, it)}\xa0{signed(cost[it])}" for it in shown[:MOST_CHARGED]))


def _side(say: Words, table: TableView, who: Sequence[str], side: Sequence[int]) -> str:
    named = [f"**{say('you')}**" if seat == table.seat else name for seat, name in enumerate(who)]
    return side_name(named, sorted(side, key=lambda seat: seat != table.seat))


def _in_full(say: Words, table: TableView, who: Sequence[str], result: HandResult) -> Iterator[str | None]:
    yield small(story.round_title(say, table, result.number))
    yield f"### {_headline(say, table, who, result)}"
    seats, caught = _charged(table, result), news.caught(say, table, who, [result])
    if len(seats) != 1:
        yield from (_charge(say, table, who, result, seat) for seat in seats[:MOST_CHARGED])
        yield caught
        return
    points, cards = result.outcome.points[seats[0]], result.left[seats[0]]
    key = "end-you-charged" if seats[0] == table.seat else "end-charged"
    yield f"{caught} **{signed(points)}**" if caught else say(key, name=who[seats[0]], points=points)
    yield "## " * (len(cards) <= MOST_LARGE) + cards_text(say, cards)


def _headline(say: Words, table: TableView, who: Sequence[str], result: HandResult) -> str:
    side = story.went_out(table.rules, result)
    if not (side and result.last):
        return say(f"end-{result.outcome.ending}")
    card = cards_text(say, [result.last])
    if side == (table.seat,):
        return say("end-you-out", card=card)
    if table.seat in side:
        return say("end-we-out", partner=side_name(who, [it for it in side if it != table.seat]), card=card)
    return say("end-out", names=side_name(who, side), count=len(side), card=card)


def _charged(table: TableView, result: HandResult) -> list[int]:
    seats = (seat for seat, cards in enumerate(result.left) if cards)
    return sorted(seats, key=lambda seat: (seat != table.seat, -result.outcome.points[seat]))


def _charge(say: Words, table: TableView, who: Sequence[str], result: HandResult, seat: int) -> str:
    name, cards = _side(say, table, who, [seat]), result.left[seat]
    shown = cards_text(say, sorted(cards, key=table.rules.value, reverse=True)[: MOST_LARGE - 1])
    return f"{name}\xa0{signed(result.outcome.points[seat])} {shown}{'…' * bool(cards[MOST_LARGE - 1 :])}"


def _new_lead(say: Words, table: TableView, who: Sequence[str], sheet: Sheet, hands: int) -> str | None:
    """If the last so many hands have put in front a side that was behind."""
    before = score(table.rules, len(who), sheet.score.hands[:-hands]).totals
    ahead = [seat for seat, rank in enumerate(ranks(sheet.score.totals)) if rank == 1]
    side = table.rules.side_of(ahead[0], len(who))
    if len(ahead) > len(side) or ranks(before)[ahead[0]] == 1:
        return None
    if table.seat in side:
        return say("news-you-lead")
    return say("news-lead", names=side_name(who, side), count=len(side))
