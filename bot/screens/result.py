"""The score sheet, and a match's result with the arithmetic of each payment."""

from collections.abc import Sequence

from bot.locales import Words
from bot.rules.events import Outcome
from bot.rules.scoring import BONUS, Payment, rounded
from bot.screens import rules, story
from bot.screens.kit import (
    BLUE,
    GOLD,
    MOST_OPTIONS,
    MOST_TEXT,
    Screen,
    button,
    dotted,
    latest,
    lines,
    paragraphs,
    row,
    screen,
    select,
    small,
)
from bot.screens.naming import names, plain, plain_names
from bot.store.model import Status
from bot.tables.sight import HandSight, Sight

COLUMNS = 4
ACROSS = 24
"""So many characters beside the hand numbers fit a phone."""
MOST_SHEET_LINES = 45


def sheet(say: Words, sight: Sight) -> str:
    """A row for each scored hand, then the totals. Partners share a column's total."""
    table, score = sight.table, sight.score
    width = ACROSS // min(len(table.seats), COLUMNS) - 1
    heads = [plain(name.replace("`", "'").replace("@", "＠"), width) for name in plain_names(say, table)]
    for place, seat in enumerate(table.seats):
        if seat.level and sum(bool(other.level) for other in table.seats) > 1:
            name = plain_names(say, table)[place]
            heads[place] = name[:-2][: width - 2] + name[-2:]
    groups = [range(start, min(start + COLUMNS, len(heads))) for start in range(0, len(heads), COLUMNS)]
    body = [(str(number), _cells(sight, hand)) for number, hand in enumerate(score.hands, 1)]
    most = MOST_SHEET_LINES // len(groups) - 2
    if table.rules.rounds == 1 and not table.rules.collects:
        body = []
    elif len(body) > most:
        body = [("…", ["…"] * len(heads)), *body[-most + 1 :]]
    grid = [("", heads), *body, ("=", list(map(str, score.totals)))]
    blocks = [
        "\n".join(
            f"{label:>2}" + "".join(f" {cells[seat]:>{width}}" for seat in group) for label, cells in grid
        )
        for group in groups
    ]
    partnered = table.rules.partnered(len(heads))
    note = "sheet-collected" if table.rules.collects else "sheet-partners" if partnered else None
    return lines("```", paragraphs(*blocks), "```", small(say(note)) if note else None)


def _cells(sight: Sight, hand: Outcome) -> list[str]:
    return [
        f"({hand.collected(seat)})" if sight.table.rules.collects and hand.collected(seat) else str(points)
        for seat, points in enumerate(hand.points)
    ]


def verdict(say: Words, sight: Sight) -> str:
    who = names(say, sight.table)
    winners = sight.score.winners
    return say("result-winners", names=story.listed(say, [who[seat] for seat in winners]), count=len(winners))


def payments(say: Words, sight: Sight, room: int) -> str:
    table, score = sight.table, sight.score
    if table.practice or not score.payments:
        return small(say("stake-practice" if table.practice else "payments-none"))
    who = names(say, table)
    told = [_payment(say, sight, who, payment) for payment in score.payments]
    if len(latest(told, room, len(told))) == len(told):
        return lines(*told)
    # Ten players make 45 payments; each one's balance says the same in ten lines.
    net = [
        sum(p.units * ((p.payee == seat) - (p.payer == seat)) for p in score.payments)
        for seat in range(len(who))
    ]
    return lines(
        small(say("payments-net-how")),
        *(
            say("payment-net", name=who[seat], rounded=rounded(score.totals[seat]), units=f"{units:+}")
            for seat, units in enumerate(net)
        ),
    )


def _payment(say: Words, sight: Sight, who: Sequence[str], payment: Payment) -> str:
    table, totals = sight.table, sight.score.totals
    high, low = totals[payment.payer], totals[payment.payee]
    if len(totals) == 2:
        working = say(
            "sum-two",
            high=high,
            low=low,
            difference=high - low,
            rounded=rounded(high - low),
            bonus=BONUS,
            points=rounded(high - low) + BONUS,
        )
    elif len(table.rules.sides(len(totals))) == 2:
        working = say(
            "sum-partners",
            high=high,
            low=low,
            more=rounded(high),
            less=rounded(low),
            bonus=BONUS,
            points=rounded(high) - rounded(low) + BONUS,
        )
    else:
        working = say(
            "sum-pair",
            high=high,
            low=low,
            more=rounded(high),
            less=rounded(low),
            points=rounded(high) - rounded(low),
        )
    paid = say(
        "payment",
        payer=who[payment.payer],
        payee=who[payment.payee],
        units=payment.units,
        chips=payment.units * table.stake,
    )
    return lines(paid, small(working))


def summary(say: Words, sight: Sight, room: int) -> str:
    """The winners, the sheet and the payments, in at most so many characters."""
    table = sight.table
    head = lines(
        f"### {verdict(say, sight)}",
        small(
            dotted(
                rules.rules_name(say, table.rules),
                rules.length(say, table.rules),
                say("table-number", id=str(table.id)),
            )
        ),
        sheet(say, sight),
    )
    return lines(head, payments(say, sight, room - len(head)))


def result_screen(say: Words, sight: Sight) -> Screen:
    table = sight.table
    mentions = " ".join(f"<@{seat.user_id}>" for seat in table.seats if seat.user_id)
    text = summary(say, sight, MOST_TEXT - len(mentions) - 1)
    last = story.hand_result(say, table, names(say, table), sight.results[-1])
    return screen(
        text,
        *latest([last], MOST_TEXT - len(text + mentions), 1),
        mentions,
        row(
            button(say("button-rematch"), "rematch", table.id, style=BLUE),
            button(say("button-review"), "match", table.id),
        ),
        colour=GOLD,
    )


def scores_screen(say: Words, sight: Sight, shown: HandSight | None = None) -> Screen:
    """The sheet so far, and any ended hand to read again."""
    table, who = sight.table, names(say, sight.table)
    results = sorted(sight.results, key=lambda result: result.number)
    text = lines(f"### {say('button-scores')}", sheet(say, sight))
    if len(results) > len(sight.score.hands) and table.status is not Status.FINISHED:
        text = lines(text, small(say("sheet-pending")))
    again = None
    if shown:
        ending = story.hand_result(say, table, who, next(r for r in results if r.number == shown.number))
        told = [f"> {line}" for line in story.tell(say, who, shown, story.turns(shown.view.events))]
        again = lines(*latest([*told, ending], MOST_TEXT - len(text), len(told) + 1))
    hands = {result.number: story.hand_title(say, table, result.number) for result in results[-MOST_OPTIONS:]}
    chosen = [shown.number] if shown else []
    menu = select(hands, "ended", table.id, chosen=chosen, placeholder=say("sheet-read")) if hands else None
    return screen(text, again, menu)
