"""A match's rarer actions."""

from bot.locales import Words
from bot.model.actions import Action
from bot.model.seats import Motion
from bot.model.views import OptionsView
from bot.screens.controls import match as controls
from bot.screens.controls.lobby import ShowRules
from bot.screens.layout import GREEN, RED, Button, Screen, button, notice, offering, row, screen
from bot.screens.match.seats import proposals
from bot.screens.text import lines, small


def options_screen(say: Words, view: OptionsView) -> Screen:
    table, offer = view.table, offering(view.table.actions)
    if any(vote.mine and vote.motion is Motion.CALL_OFF for vote in view.votes):
        off = offer(Action.VOTE_OFF, say("button-play-on"), controls.CallOff(table.id, wanted=False))
    else:
        off = offer(_calling_off(view), say("button-call-off"), controls.AskToCallOff(table.id))
    return screen(
        lines(f"### {say('table-number', id=str(table.id))}", small(proposals(say, view.votes))),
        row(
            button(say("button-rules"), ShowRules(table.id)),
            button(say("button-scores"), controls.ShowScores(table.id)),
            offer(Action.MOVE_TABLE, say("button-move-here"), controls.MoveTable(table.id)),
        ),
        row(
            offer(Action.LEAVE, say("button-leave"), controls.AskToLeave(table.id)),
            offer(Action.RETURN, say("button-return"), controls.Return(table.id), style=GREEN),
            off,
        ),
        row(offer(Action.VOTE_FIVE, say("button-five"), controls.VoteFive(table.id))),
    )


def confirm_leaving(say: Words, view: OptionsView) -> Screen:
    if Action.LEAVE not in view.table.actions:
        return options_screen(say, view)
    leave = button(say("button-leave-confirm"), controls.Leave(view.table.id), style=RED)
    return notice(say("confirm-leave"), leave, _back(say, view))


def has_left(say: Words, view: OptionsView) -> Screen:
    return notice(
        say("prompt-stand-in"), button(say("button-return"), controls.Return(view.table.id), style=GREEN)
    )


def confirm_calling_off(say: Words, view: OptionsView) -> Screen:
    action = _calling_off(view)
    if action not in view.table.actions:
        return options_screen(say, view)
    return notice(
        say("confirm-off-moderator" if action is Action.CALL_OFF else "confirm-off"),
        button(say("button-call-off"), controls.CallOff(view.table.id, wanted=True), style=RED),
        _back(say, view),
    )


def _calling_off(view: OptionsView) -> Action:
    return Action.CALL_OFF if Action.CALL_OFF in view.table.actions else Action.VOTE_OFF


def _back(say: Words, view: OptionsView) -> Button:
    return button(say("button-back"), controls.BackToOptions(view.table.id))
