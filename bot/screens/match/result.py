"""How a table ended: a match's result with the arithmetic of each payment, or why there is none."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.actions import Action
from bot.model.views import (
    ClosedView,
    ResultView,
    TableView,
)
from bot.rules.scoring import BONUS, Payment, rounded
from bot.screens import rules
from bot.screens.controls.lobby import Rematch
from bot.screens.controls.standings import ShowMatch
from bot.screens.layout import (
    BLUE,
    GOLD,
    MOST_TEXT,
    Button,
    Screen,
    button,
    notice,
    offering,
    row,
    screen,
)
from bot.screens.match import story
from bot.screens.match.scores import sheet
from bot.screens.naming import names
from bot.screens.text import dotted, latest, lines, listed, paragraphs, small


def verdict(say: Words, match: ResultView) -> str:
    who = names(say, match.table)
    winners = match.sheet.score.winners
    return say("result-winners", names=listed(say, [who[seat] for seat in winners]), count=len(winners))


def payments(say: Words, match: ResultView, room: int) -> str:
    table, score = match.table, match.sheet.score
    if table.terms.practice or not score.payments:
        return small(say("stake-practice" if table.terms.practice else "payments-none"))
    who = names(say, table)
    told = [_payment(say, match, who, payment) for payment in score.payments]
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


def _payment(say: Words, match: ResultView, who: Sequence[str], payment: Payment) -> str:
    table, totals = match.table, match.sheet.score.totals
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
        chips=payment.units * table.terms.stake,
    )
    return lines(paid, small(working))


def summary(say: Words, match: ResultView, room: int) -> str:
    """The winners, the sheet and the payments, in at most so many characters."""
    table = match.table
    head = lines(
        f"### {verdict(say, match)}",
        small(
            dotted(
                rules.rules_name(say, table.rules),
                rules.length(say, table.rules),
                say("table-number", id=str(table.id)),
            )
        ),
        sheet(say, match),
    )
    return lines(head, payments(say, match, room - len(head)))


def result_screen(say: Words, match: ResultView) -> Screen:
    table = match.table
    mentions = " ".join(f"<@{seat.user_id}>" for seat in table.seats if seat.user_id)
    text = summary(say, match, MOST_TEXT - len(mentions) - 1)
    last = story.hand_result(say, table, names(say, table), match.sheet.results[-1])
    return screen(
        text,
        *latest([last], MOST_TEXT - len(text + mentions), 1),
        mentions,
        row(
            _rematch(say, table),
            button(say("button-review"), ShowMatch(table.id)),
        ),
        colour=GOLD,
    )


def my_result_screen(say: Words, match: ResultView, note: str | None = None) -> Screen:
    text = lines(note, summary(say, match, MOST_TEXT - len(note or "") - 1))
    return screen(
        text,
        paragraphs(*story.news(say, match, names(say, match.table), MOST_TEXT - len(text))),
        row(_rematch(say, match.table)),
        colour=GOLD,
    )


def _rematch(say: Words, table: TableView) -> Button | None:
    return offering(table.actions)(Action.REMATCH, say("button-rematch"), Rematch(table.id), style=BLUE)


def closed_screen(say: Words, view: ClosedView) -> Screen:
    title = dotted(rules.rules_name(say, view.table.rules), say("table-number", id=str(view.table.id)))
    return notice(lines(f"### {title}", say(f"closed-{view.why}")))
