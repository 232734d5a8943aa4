"""A past match: its sheet, and its moves with all cards face up."""

from bot.locales import Words
from bot.model.standings.views import PastMatch, Step
from bot.model.table.actions import Action
from bot.model.table.views.values import HandView
from bot.screens.controls import standings as controls
from bot.screens.layout import (
    BLUE,
    GOLD,
    LONGEST_ALT,
    MOST_OPTIONS,
    Button,
    Screen,
    button,
    offering,
    packed,
    row,
    screen,
    select,
)
from bot.screens.match import ratings, result, scene, story
from bot.screens.match.payments import payments
from bot.screens.match.scores import sheet
from bot.screens.naming import cards_text, names
from bot.screens.review import review_button
from bot.screens.rules import differences, game_name, length
from bot.screens.text import MOST_TEXT, dotted, latest, lines, number, paragraphs, small

_TO_THE_END = 9999
NAMES_LISTED = 4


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
