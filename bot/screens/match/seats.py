"""The lines that a match's screens have in common: the score, whose turn it is, and what is unusual."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.names import looks, unmarked
from bot.model.table.terms import Pace
from bot.model.table.views.values import OptionsView, PlayView, SeatNote, SeatView, TableView
from bot.rules import RuleSet
from bot.rules.scoring import ranks
from bot.rules.view import View
from bot.screens.naming import cards_text, day_and_time, moment, names, suit_text
from bot.screens.rules import what_loses
from bot.screens.text import dotted, lines, listed, number


def side_name(who: Sequence[str], side: Sequence[int]) -> str:
    return " & ".join(who[seat] for seat in side)


def totals_line(rules: RuleSet, who: Sequence[str], totals: Sequence[int], me: int | None, you: str) -> str:
    """Each side's total. The reader's own comes first, and they are called `you`."""
    who = [you if seat == me else name for seat, name in enumerate(who)]
    sides = sorted(rules.sides(len(who)), key=lambda side: me not in side)
    named = (side_name(who, sorted(side, key=lambda seat: seat != me)) for side in sides)
    return _with_totals(list(named), [totals[side[0]] for side in sides])


def _with_totals(who: Sequence[str], totals: Sequence[int]) -> str:
    """If a name ends in a number, colons keep the totals apart from the names."""
    colon = ":" * any(name.rstrip("*")[-1:].isdigit() for name in who)
    return dotted(*(f"{name}{colon} {number(total)}" for name, total in zip(who, totals, strict=True)))


def ranked_totals(table: TableView, who: Sequence[str], totals: Sequence[int]) -> str:
    sides = sorted(table.rules.sides(len(who)), key=lambda side: ranks(totals)[side[0]])
    return _with_totals([side_name(who, side) for side in sides], [totals[side[0]] for side in sides])


def score_line(say: Words, table: TableView, who: Sequence[str], totals: Sequence[int]) -> str | None:
    """The totals and what they mean. A match of one hand has none until it is over."""
    rules = table.rules
    if rules.rounds == 1 and not rules.partnered(len(who)):
        return None
    return dotted(
        totals_line(rules, who, totals, table.seat, f"**{say('you')}**"),
        what_loses(say, rules) or say("fewest-wins"),
    )


def turn_heading(say: Words, match: PlayView, who: Sequence[str], waited_for: Sequence[int]) -> str:
    if match.paused_until:
        return say("turn-paused")
    if len(waited_for) == 1 and match.table.seats[waited_for[0]].level:
        return say("turn-thinking", name=who[waited_for[0]])
    return say("turn-of", names=listed(say, [who[seat] for seat in waited_for]), count=len(waited_for))


def clock(say: Words, table: TableView, seat: SeatView) -> str | None:
    if seat.deadline is None:
        return None
    if table.terms.pace is Pace.LIVE:
        return say("clock", when=moment(seat.deadline))
    return say("play-by", when=day_and_time(seat.deadline))


def notes(say: Words, match: PlayView, who: Sequence[str]) -> str:
    """What is unusual at the table: a pause, seats that the stand-in plays or that are away, and votes."""
    table = match.table
    others = [(place, seat.note) for place, seat in enumerate(table.seats) if place != table.seat]
    alike = {note: [who[place] for place, theirs in others if theirs is note] for note in SeatNote}
    on_offer = [who[offer.place] for offer in match.offers if offer.stands]
    return lines(
        say("paused-until", when=moment(match.paused_until), rated=table.terms.rated)
        if match.paused_until
        else None,
        *(dotted(", ".join(names), say(f"seat-{note}")) for note, names in alike.items() if names),
        dotted(", ".join(on_offer), say("seat-offered")) if on_offer else None,
        takeovers(say, table),
        proposals(say, match),
    )


def takeovers(say: Words, table: TableView) -> str:
    """Who took whose seat, and from which hand."""
    return lines(
        *(
            say("seat-taken", by=named(say, table, [by]), whose=named(say, table, [whose]), hand=hand or 0)
            for by, whose, hand in table.takeovers
        )
    )


def named(say: Words, table: TableView, people: Sequence[SeatView]) -> str:
    """People as the table names them, whether or not they have a seat."""
    seated = [SeatView(seat.name, seat.user_id, seat.level, former=seat.former) for seat in table.seats]
    people = [each._replace(note=None) for each in people]
    everyone = (*seated, *(each for each in people if each not in seated))
    who = names(say, table._replace(seats=everyone))
    return listed(say, [who[everyone.index(each)] for each in people]) if people else ""


def which_is_me(say: Words, table: TableView, who: Sequence[str]) -> str | None:
    """For a player whom only a number tells from another."""
    if table.seat is None:
        return None
    stems = [looks(unmarked(seat.name)) for seat in table.seats if seat.name]
    namesakes = sum(map(looks(unmarked(table.seats[table.seat].name or "")).like, stems)) > 1
    return say("seat-you", name=who[table.seat]) if namesakes else None


def proposals(say: Words, match: PlayView | OptionsView) -> str:
    undecided = any(offer.agreed and not offer.stands for offer in match.offers)
    return lines(
        say("offer-off", agreed=match.vote.agreed, players=match.vote.voters, mine=match.vote.mine)
        if match.vote
        else None,
        say("offer-proposed") if undecided else None,
        say("vote-lapsed") if match.table.vote_lapsed else None,
    )


def pile_line(say: Words, view: View) -> str:
    return dotted(
        say("pile-top", card=cards_text(say, [view.top])),
        say(f"suit-{view.suit}")
        if view.top.rank != view.rules.wild
        else say("pile-named", suit=suit_text(say, view.suit)),
        say("pile-stock", count=view.stock),
        say("pile-reversed") if view.direction < 0 else None,
        say("pile-penalty", count=view.penalty) if view.penalty else None,
    )
