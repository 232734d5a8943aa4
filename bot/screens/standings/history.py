"""Past matches: the list, one match's sheet, and its moves with all cards face up."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.ids import UserId
from bot.model.standings.views import (
    Finish,
    HistoryPage,
    PastMatch,
    Result,
    Step,
    Unfinished,
)
from bot.model.table.actions import Action
from bot.model.table.views import HandView
from bot.rules.scoring import ranks
from bot.screens.controls import standings as controls
from bot.screens.emojis import MOST_TEXT
from bot.screens.layout import (
    BLUE,
    GOLD,
    LONGEST_ALT,
    MOST_OPTIONS,
    Button,
    Screen,
    button,
    notice,
    offering,
    packed,
    row,
    screen,
    select,
)
from bot.screens.match import ratings, result, scene, story
from bot.screens.match.payments import payments
from bot.screens.match.scores import sheet
from bot.screens.naming import bold, cards_text, moment, names, plain_list
from bot.screens.review import review_button
from bot.screens.rules import differences, game_name, length, name_of
from bot.screens.text import dotted, latest, lines, listed, number, paragraphs, small

_TO_THE_END = 9999
NAMES_LISTED = 4
NAMES_BY = 2
"""More who called a match off are named only when it is opened."""


def _listing(say: Words, match: Result | Unfinished, page: Sequence[Finish]) -> str:
    places = ranks([seat.total for seat in match.seats])
    ranked = sorted(
        zip(places, match.seats, plain_list(say, match.seats, page), strict=True), key=lambda each: each[0]
    )
    totals = [
        f"{bold(name)} {number(seat.total)}" + (f" {say('story-stand-in')}" if seat.stood_in else "")
        for _, seat, name in ranked[:NAMES_LISTED]
    ]
    facts = dotted(
        say("table-number", id=str(match.match_id)),
        moment(match.ended_at, "d"),
        name_of(say, match.rules, match.preset),
        _kind(say, match) if isinstance(match, Result) else _ending(say, match, page),
    )
    return lines(dotted(*totals, "…" if ranked[NAMES_LISTED:] else None), small(facts))


def _kind(say: Words, match: Result) -> str:
    return dotted(
        say("daily-title" if match.daily else "history-practice") if match.practice else None,
        say("history-friendly") if match.friendly and not match.practice else None,
        say("history-void") if match.voided else None,
    )


def _ending(say: Words, match: Unfinished, page: Sequence[Finish]) -> str:
    if len(match.by) > NAMES_BY:
        return say("history-agreed-off")
    who = list(map(bold, plain_list(say, match.by, page)))
    return say(f"history-{match.why}", names=listed(say, who) if who else "", count=len(who))


def history_screen(say: Words, page: HistoryPage, user_id: UserId | None, from_stats: bool = False) -> Screen:
    if not page.matches:
        return notice(say("history-empty"))
    newer = controls.ShowHistory(user_id, page.matches[0].sequence, False, from_stats)
    older = controls.ShowHistory(user_id, page.matches[-1].sequence, True, from_stats)
    everyone = [seat for match in page.matches for seat in match.seats]
    options = {match.match_id: say("table-number", id=str(match.match_id)) for match in page.matches}
    return screen(
        f"### {say('button-history')}",
        lines(*(_listing(say, match, everyone) for match in page.matches)),
        select(options, controls.ChooseMatch(), placeholder=say("history-open")),
        *packed(
            button(say("button-newer"), newer) if page.newer else None,
            button(say("button-older"), older) if page.older else None,
            button(say("button-back"), controls.ShowStats(user_id, 0)) if from_stats and user_id else None,
        ),
        colour=GOLD,
    )


def match_screen(say: Words, match: PastMatch) -> Screen:
    table = match.result.table
    offer = offering(table.actions)
    notes = lines(
        result.stood_in_line(say, match.result),
        result.void_line(say, match.result) if match.result.voided else None,
        None if Action.STEP_THROUGH in table.actions else small(say("no-daily-sealed")),
        small(differences(say, table.rules)),
    )
    who, last = names(say, table), match.result.sheet.results[-1]
    facts = dotted(game_name(say, table), length(say, table.rules), say("table-number", id=str(table.id)))
    head = lines(result.verdict(say, match.result), small(facts), sheet(say, table, match.result.sheet))
    ending = story.hand_result(say, table, who, last) if len(who) <= NAMES_LISTED else ""
    standings = [
        ratings.head_to_head(say, match.result, who) or "",
        small(ratings.ratings_line(say, match.result, who)),
    ]
    room = MOST_TEXT - len(head + ending + notes) - 10
    paid = "" if match.result.voided else payments(say, match.result, room - len("".join(standings)))
    standings = latest(standings, room - len(paid), len(standings))
    return screen(
        paragraphs(head, ending, lines(paid, *reversed(standings), notes)),
        *packed(
            offer(
                Action.STEP_THROUGH,
                say("button-step"),
                controls.ShowStep(table.id, match.result.sheet.results[0].number, 0, "in"),
                style=BLUE,
            ),
            offer(Action.STEP_THROUGH, say("button-record"), controls.DownloadRecord(table.id)),
            review_button(say, table),
            button(say("button-void"), controls.AskToVoid(table.id)) if match.may_void else None,
        ),
        colour=GOLD,
    )


def step_screen(say: Words, step: Step) -> Screen:
    table, view = step.match.table, step.view
    who, hands = names(say, table), [result.number for result in step.match.sheet.results]
    progress = say("step-move", move=view.moves, moves=step.moves)
    head = f"### {dotted(story.hand_title(say, table, step.number), progress)}"
    picture = scene.pictured(say, table, view)
    held = lines(
        small(picture.key),
        *(
            f"{'▸ ' if seat == view.turn else ''}{who[seat]} {cards_text(say, cards) if cards else '—'}"
            + (f" = {number(view.outcome.points[seat])}" if view.outcome else "")
            for seat, cards in enumerate(step.held)
        ),
    )
    hand = HandView(step.number, view, step.movers)
    told = [f"> {line}" for line in story.tell(say, who, hand, story.turns(step.events))]
    first = max(0, min(hands.index(step.number) - MOST_OPTIONS // 2, len(hands) - MOST_OPTIONS))
    titles = {n: story.hand_title(say, table, n) for n in hands[first : first + MOST_OPTIONS]}

    def jump(name: str, to: int) -> Button:
        """A step past either end goes on into the next hand, or back into the one before."""
        number, place = step.number, hands.index(step.number)
        if to > step.moves and hands[place + 1 :]:
            number, to = hands[place + 1], 0
        elif to < 0 and place:
            number, to = hands[place - 1], _TO_THE_END
        useless = number == step.number and (to == view.moves or not 0 <= to <= step.moves)
        return button(say(f"button-{name}"), controls.ShowStep(table.id, number, to, name), disabled=useless)

    return screen(
        head,
        picture.item,
        held,
        lines(*latest(told, MOST_TEXT - LONGEST_ALT - len(head + held), 3)),
        row(jump("previous", view.moves - 1), jump("next", view.moves + 1)),
        *packed(
            jump("first", 0),
            jump("last", step.moves),
            button(say("button-back"), controls.ShowMatch(table.id)),
        ),
        select(titles, controls.ChooseHand(table.id), chosen=[step.number]) if hands[1:] else None,
        uploads=picture.uploads,
    )
