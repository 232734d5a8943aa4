"""The ledger: my balances, the entries behind one, and who owes whom in the server."""

from functools import partial

from bot.locales import Words
from bot.model.standings.views import (
    Account,
    Balance,
    Debts,
    Entry,
    EntryKind,
    Overview,
)
from bot.screens.controls import standings as controls
from bot.screens.layout import (
    GOLD,
    GREEN,
    Item,
    Screen,
    button,
    pager,
    row,
    screen,
    section,
    select,
)
from bot.screens.naming import bold, labels, menu_names, moment
from bot.screens.text import dotted, lines, small


def amount(
    say: Words, count: int, in_chips: bool = False, *, with_sign: bool = False, owed: bool = False
) -> str:
    """So many units, or chips. What is `owed` is the object of its sentence."""
    sign = ("+" if count > 0 else "−" * (count < 0)) * with_sign
    word = f"amount-{'chips' if in_chips else 'units'}"
    return sign + say(f"{word}-owed" if owed else word, count=abs(count))


def _owing(say: Words, other: Balance, name: str, in_chips: bool) -> str:
    key = "ledger-owed" if other.chips > 0 else "ledger-owing" if other.chips else "ledger-square"
    return say(key, name=name, amount=amount(say, other.chips, in_chips, owed=True))


def ledger_screen(say: Words, overview: Overview) -> Screen:
    who = labels(say, overview.balances, numbered=True)
    others = menu_names({other.player_id: who[other.player_id] for other in overview.balances})
    return screen(
        f"### {dotted(say('ledger-title'), amount(say, overview.net, overview.in_chips, with_sign=True))}",
        lines(*(_owing(say, it, bold(who[it.player_id]), overview.in_chips) for it in overview.balances))
        or say("ledger-empty"),
        select(others, controls.ChooseAccount(), placeholder=say("ledger-open")) if others else None,
        row(
            *pager(say, overview.page, overview.more, controls.ShowLedger),
            button(say("button-debts"), controls.ShowDebts(0)),
        ),
        small(say("ledger-in-chips" if overview.in_chips else "ledger-play-only")),
        colour=GOLD,
    )


def account_screen(say: Words, account: Account) -> Screen:
    other = account.other
    name = bold(labels(say, [other], numbered=True)[other.player_id])
    closing = say("button-write-off" if account.closing is EntryKind.WRITTEN_OFF else "button-settle")
    entries = [
        dotted(
            moment(entry.at, "d"),
            say(f"entry-{entry.kind}", id=str(entry.match_id)),
            f"**{amount(say, entry.chips, account.in_chips, with_sign=True)}**",
        )
        for entry in account.entries
    ]
    matches = {
        entry.match_id: say("table-number", id=str(entry.match_id))
        for entry in account.entries
        if entry.match_id
    }
    return screen(
        f"### {_owing(say, other, name, account.in_chips)}",
        row(
            button(closing, controls.Settle(other.player_id, abs(other.chips), account.latest), style=GREEN)
            if account.closing
            else None,
        ),
        _undo(say, account, account.undoable) if account.undoable else None,
        lines(*entries),
        select(matches, controls.ChooseMatch(), placeholder=say("history-open")) if matches else None,
        row(
            *pager(say, account.page, account.more, partial(controls.ShowAccount, other.player_id)),
            button(say("button-back"), controls.ShowLedger(0)),
        ),
        colour=GOLD,
    )


def _undo(say: Words, account: Account, mark: Entry) -> Item:
    return section(
        say("ledger-undoes", kind=mark.kind, chips=amount(say, mark.chips, account.in_chips)),
        button(say("button-undo"), controls.Reopen(account.other.player_id, mark.id)),
    )


def debts_screen(say: Words, debts: Debts) -> Screen:
    who = labels(say, (side for each in debts.debts for side in (each.payer, each.payee)), numbered=True)
    told = [
        say(
            "debt",
            payer=bold(who[payer.player_id]),
            payee=bold(who[payee.player_id]),
            amount=amount(say, chips, debts.in_chips, owed=True),
        )
        for payer, payee, chips in debts.debts
    ]
    return screen(
        f"### {say('button-debts')}",
        lines(*told, small(say("debts-how"))) if told else say("debts-none"),
        row(
            *pager(say, debts.page, debts.more, controls.ShowDebts),
            button(say("button-back"), controls.ShowLedger(0)),
        ),
        colour=GOLD,
    )
