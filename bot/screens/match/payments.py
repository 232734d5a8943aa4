"""Who pays whom after a match, with the arithmetic."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.daily.deal import Totals
from bot.model.table.views.values import ResultView
from bot.rules.scoring import BONUS, Payment, Score, rounded
from bot.screens.naming import names
from bot.screens.rules import stake_line
from bot.screens.text import latest, lines, small


def net_units(score: Score, seat: int) -> int:
    return sum(each.units * ((each.payee == seat) - (each.payer == seat)) for each in score.payments)


def payments(say: Words, match: ResultView, room: int) -> str:
    table, score = match.table, match.sheet.score
    if table.origin.day is not None:
        return say("history-daily", score=Totals(*score.totals).score)
    if not table.terms.rated:
        return small(stake_line(say, table.terms))
    if not score.payments:
        return small(say("payments-none"))
    who = names(say, table)
    told = [_payment(say, match, who, payment) for payment in score.payments]
    if len(latest(told, room - len(say("sum-units")) - 4, len(told))) == len(told):
        return lines(*told, small(say("sum-units")))
    # Ten players make 45 payments; each one's balance says the same in ten lines.
    net = [net_units(score, seat) for seat in range(len(who))]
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
    return lines(payment_line(say, match, who, payment), small(working))


def payment_line(say: Words, match: ResultView, who: Sequence[str], payment: Payment) -> str:
    """Chips are named only where they differ from units."""
    stake = match.table.terms.stake
    paid = say("payment", payer=who[payment.payer], payee=who[payment.payee], units=payment.units)
    return f"{paid}." if stake == 1 else f"{paid} ({say('amount-chips', count=payment.units * stake)})."
