"""A control does what it said when it was shown, or nothing. Each check yields what went wrong."""

from bot.rules.effects import read_actions
from tests.interactions import DEAD_ENDS, kind

ERRORS = (*DEAD_ENDS, "record is damaged", "cannot save just now", "did not take my answer")
PERSONAL_OFFERS = ("start-without", "return")
NEVER_FOR_AN_OFFER = ("Only the table's host", "That table is over")


def no_generic_error(step):
    if any(error in step.answer for error in ERRORS):
        yield f"the answer was {step.answer!r}"


def offer_is_kept(step):
    """What was offered to one user a moment ago, with nothing changed since, is theirs to do."""
    control = step.control
    just_offered = step.kind in PERSONAL_OFFERS and control.shown.private and control.tables is step.before
    if just_offered and any(refusal in step.answer for refusal in NEVER_FOR_AN_OFFER):
        yield f"{control.id} was offered, and then answered with {step.answer!r}"


def right_computer(step):
    """A computer's menu changes that computer alone, and nothing once one has been added or removed.

    An old menu still works after a change of level: it names a computer by its place, and sets the level
    that was chosen whatever the level was. So the outcome is worked out from the levels just before the tap.
    """
    if step.kind != "level":
        return
    control = step.control
    shown, was, now = (
        tables[control.table_id].computers for tables in (control.tables, step.before, step.after)
    )
    place = [each for each in control.beside if kind(each) == "level"].index(control.id)
    meant = [*was[:place], *(value for value in step.values if value != "remove"), *was[place + 1 :]]
    if now != was and (len(shown) != len(was) or now != meant):
        yield f"{step.values} for computer {place + 1} of {shown} made {was} into {now}"


def only_that_card(step):
    """Choosing an effect changes one rank or card, however old the screen."""
    if step.kind != "effect" or ":table:" not in step.control.id:
        return
    was, now = (read_actions(it[step.control.table_id].rules.actions) for it in (step.before, step.after))
    key = step.control.id.rpartition(":")[2]
    meant = {each: effect for each, effect in {**was, key: step.values[0]}.items() if effect != "none"}
    meant = {each: effect for each, effect in meant.items() if each[0] != key or each == key}
    if now not in (was, meant):
        yield f"giving {key} {step.values} made {was} into {now}"


CHECKS = (no_generic_error, offer_is_kept, right_computer, only_that_card)
