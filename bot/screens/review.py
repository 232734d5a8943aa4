"""My costliest moves: each as its player saw it, with the better move and why."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.table.actions import Action
from bot.model.table.match.reviews import MOST_MISTAKES, Mistake, Review, ReviewProgress
from bot.model.table.views.values import TableView
from bot.rules.view import View
from bot.screens.controls.match import ShowMistake, ShowReview
from bot.screens.layout import GOLD, Button, Item, Screen, button, notice, offering, row, screen
from bot.screens.match import story
from bot.screens.match.seats import pile_line
from bot.screens.naming import cards_text, move_text, names
from bot.screens.reasons import reason_text
from bot.screens.text import MOST_TEXT, dotted, latest, lines, paragraphs, small

BAR = 10
MOST_NAMED = 4
"""At a bigger table, the others' cards are counted without their names."""
TURNS_TOLD = 2
ROOM = (MOST_TEXT - 400) // MOST_MISTAKES


def review_button(say: Words, table: TableView) -> Button | None:
    return offering(table.actions)(Action.REVIEW, say("button-costliest"), ShowReview(table.id))


def review_screen(say: Words, review: ReviewProgress | Review) -> Screen:
    table, title = review.table, f"### {say('button-costliest')}"
    if isinstance(review, ReviewProgress):
        filled = review.percent * BAR // 100
        bar = f"`{'█' * filled}{'░' * (BAR - filled)}` {say('review-progress', percent=review.percent)}"
        return notice(
            lines(title, bar, small(say("review-wait"))),
            button(say("button-review-again"), ShowReview(table.id, again=True)),
        )
    if not review.decisions:
        return notice(lines(title, say("review-no-choices")))
    who = names(say, table)
    return screen(
        lines(title, None if review.mistakes else say("review-clean")),
        *(part for mistake in review.mistakes for part in _mistake(say, table, who, mistake)),
        small(say("review-how", count=review.decisions)),
        colour=GOLD,
    )


def _mistake(say: Words, table: TableView, who: Sequence[str], mistake: Mistake) -> list[Item | str | None]:
    number, view, finding = mistake
    cost = say("review-cost-solved" if finding.solved else "review-cost", points=finding.points)
    head = f"**{dotted(story.hand_title(say, table, number), cost)}**"
    position = lines(
        pile_line(say, view),
        _others(say, who, view),
        say("review-held", cards=cards_text(say, view.cards)),
        say("review-played", move=move_text(say, finding.played, view.penalty)),
        say(
            "review-better",
            move=move_text(say, finding.better, view.penalty),
            why=reason_text(say, view, finding.explanation, finding.played, solved=finding.solved),
        ),
    )
    told = [f"> {line}" for line in story.tell_events(say, who, view.events)]
    step = ShowMistake(table.id, number, view.moves)
    return [
        paragraphs(lines(head, *latest(told, ROOM - len(head + position), TURNS_TOLD)), position),
        row(offering(table.actions)(Action.STEP_THROUGH, say("button-step"), step)),
    ]


def _others(say: Words, who: Sequence[str], view: View) -> str:
    """In the order in which they were to play."""
    seats = [((view.seat or 0) + step * view.direction) % len(who) for step in range(1, len(who))]
    if len(who) > MOST_NAMED:
        return say("review-others", counts=", ".join(str(view.counts[seat]) for seat in seats))
    return lines(*(dotted(who[seat], say("seat-cards", count=view.counts[seat])) for seat in seats))
