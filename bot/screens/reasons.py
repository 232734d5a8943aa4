"""Why a move is good, in a card player's words."""

from bot.computer.choice import Choice, Why
from bot.computer.reasons import Explanation, Motive
from bot.locales import Words
from bot.rules import Move
from bot.rules.view import View
from bot.screens.naming import move_text


def reason_text(
    say: Words, view: View, explanation: Explanation, other: Move, *, solved: bool = False
) -> str:
    """A sentence to follow the better move and a colon."""
    seats = len(view.counts)
    return say(
        f"motive-{explanation.motive}",
        number=explanation.number,
        suit=say(f"suit-{explanation.suit}") if explanation.suit else "",
        other=move_text(say, other, view.penalty),
        known="solved" if solved else "estimated",
        wild=view.rules.wild,
        table="duel" if seats == 2 else "sides" if view.rules.partnered(seats) else "other",
    )


def hint_note(say: Words, view: View, choice: Choice) -> str:
    explanation, other = choice.explanation, choice.runner_up
    if explanation and other and not (choice.why is Why.SOLVED and explanation.motive is Motive.WORKS_OUT):
        why = reason_text(say, view, explanation, other)
    else:
        lead = "ahead" if choice.number > 0 else "behind" if choice.number < 0 else "level"
        shown = move_text(say, other, view.penalty) if other else ""
        why = say(f"why-{choice.why}", number=abs(choice.number), lead=lead, other=shown)
    return say("hint", move=move_text(say, choice.move, view.penalty), why=why)
