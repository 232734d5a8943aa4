"""A moderator's screens: finding a player, hiding them, and being asked before anything is voided."""

from dataclasses import replace

from bot.locales import Words
from bot.model.durations import DAY, HOUR
from bot.model.people import Who
from bot.model.standings.results import Period
from bot.model.standings.views import Dossier, Roster, Voiding
from bot.screens.controls import standings as controls
from bot.screens.controls.base import Button
from bot.screens.layout import RED, SLATE, Item, Screen, button, notice, packed, pager, row, screen, select
from bot.screens.naming import bold, labels, menu_names, moment, person
from bot.screens.standings.ledger import amount
from bot.screens.standings.months import short_date
from bot.screens.text import dotted, lines, paragraphs, small

DEBTS_LISTED = 8
_LATELY = {"hour": HOUR, "day": DAY, "week": 7 * DAY, "month": 30 * DAY}


def roster_screen(say: Words, roster: Roster, tap: controls.ShowRoster) -> Screen:
    who = labels(say, [*roster.shown, *roster.hidden])

    def menu(players: list[Who], hidden: bool, placeholder: str) -> Item | None:
        options = menu_names({each.player_id: who[each.player_id] for each in players})
        return select(options, controls.ChooseDossier(hidden), placeholder=placeholder) if options else None

    return screen(
        lines(f"### {say('button-moderate')}", say("moderate-how")),
        menu(roster.shown, False, placeholder=say("moderate-shown")),
        menu(roster.hidden, True, placeholder=say("moderate-hidden")),
        row(
            *pager(say, roster.page, roster.more, lambda page: replace(tap, hidden_page=page)),
            button(say("button-back"), controls.ShowBoard(tap.order, tap.scope, tap.month, tap.page)),
        ),
        colour=SLATE,
    )


def _periods(say: Words, dossier: Dossier) -> dict[str, str]:
    now = dossier.now
    periods = {Period(now - length, now): say(f"choice-period-{name}") for name, length in _LATELY.items()}
    periods[Period(0, now)] = say("all-time")
    for day, count in dossier.days.items():
        periods[Period(day, day + DAY - 1)] = dotted(
            short_date(say, day, now), say("moderate-matches", count=count)
        )
    return {f"{first}:{last}": label for (first, last), label in periods.items()}


def dossier_screen(say: Words, dossier: Dossier, note: str | None = None) -> Screen:
    player_id, hidden = dossier.player.player_id, dossier.hidden
    periods = select(
        _periods(say, dossier), controls.ChoosePeriod(player_id), placeholder=say("moderate-void")
    )
    return screen(
        lines(f"### {person(say, dossier.player.name)}", note),
        periods if dossier.days else None,
        lines(say("moderate-is-hidden") if hidden else None, small(say("moderate-hiding"))),
        *packed(
            button(say("button-show" if hidden else "button-hide"), controls.Hide(player_id, not hidden)),
            button(say("leaderboard-title"), controls.SEASON),
        ),
        colour=SLATE,
    )


def _undoes(say: Words, voiding: Voiding) -> str:
    ranked = [match for match in voiding.matches if match.ranked]
    chips = any(match.stake and match.payments for match in ranked)
    return say("void-undoes", what="chips" if chips else "ratings" if ranked else "nothing")


def confirm_match(say: Words, voiding: Voiding) -> Screen:
    match_id = voiding.matches[0].match_id
    return _confirm(
        say,
        say("confirm-void", id=str(match_id), undoes=_undoes(say, voiding)),
        voiding,
        (say("button-void"), controls.Void(match_id, voiding.stamp)),
        controls.ShowMatch(match_id),
    )


def confirm_period(say: Words, dossier: Dossier, period: Period, voiding: Voiding) -> Screen:
    player, found = dossier.player, voiding.matches
    barred = say("void-barred", count=voiding.barred) if voiding.barred else None
    if not found:
        return dossier_screen(say, dossier, barred or say("void-nothing"))
    question = say(
        "confirm-void-all",
        name=person(say, player.name),
        count=len(found),
        undoes=_undoes(say, voiding),
        first=moment(found[0].ended_at, "f"),
        last=moment(found[-1].ended_at, "f"),
    )
    return _confirm(
        say,
        paragraphs(question, barred),
        voiding,
        (say("button-void-all"), controls.VoidPeriod(player.player_id, *period, voiding.stamp)),
        controls.ShowDossier(player.player_id),
    )


def _confirm(say: Words, question: str, voiding: Voiding, yes: tuple[str, Button], back: Button) -> Screen:
    listed, more = voiding.settled[:DEBTS_LISTED], len(voiding.settled) > DEBTS_LISTED
    who = labels(say, (side for debt in listed for side in (debt.payer, debt.payee)))
    debts = [
        say(
            "void-will-owe" if chips else "void-will-be-square",
            payer=bold(who[payer.player_id]),
            payee=bold(who[payee.player_id]),
            amount=amount(say, chips, voiding.in_chips, owed=True),
        )
        for payer, payee, chips in listed
    ]
    warning = lines(f"⚠️ {say('void-settled')}", *debts, "…" * more) if debts else None
    return notice(paragraphs(question, warning), button(*yes, style=RED), button(say("button-back"), back))
