"""A match's rarer actions."""

from bot.locales import Words
from bot.model.ids import ChannelId, UserId
from bot.model.table.actions import Action
from bot.model.table.match.undoing import Fate
from bot.model.table.views.values import OptionsView, SeatNote, TableView
from bot.screens import rules
from bot.screens.controls import door
from bot.screens.controls import match as controls
from bot.screens.controls.accounts import SwitchPreference
from bot.screens.controls.lobby import ShowRules
from bot.screens.controls.match import ShowOffers
from bot.screens.layout import (
    BLUE,
    GREEN,
    RED,
    Button,
    Screen,
    button,
    notice,
    offering,
    packed,
    screen,
    select,
)
from bot.screens.match.seats import clock, proposals
from bot.screens.match.sources import source_words, standings_button
from bot.screens.naming import cards_text, menu_names, moment, names, plain_names
from bot.screens.text import dotted, lines, small


def options_screen(say: Words, view: OptionsView) -> Screen:
    table, offer = view.table, offering(view.table.actions)
    if view.vote and view.vote.mine:
        off = offer(Action.VOTE_OFF, say("button-play-on"), controls.VoteOff(table.id, wanted=False))
    else:
        off = offer(_calling_off(view), say("button-call-off"), controls.AskToCallOff(table.id))
    return screen(
        lines(
            f"### {dotted(rules.game_name(say, table), say('table-number', id=str(table.id)))}",
            small(lines(_terms(say, table), _cut(say, view), proposals(say, view), _no_vote(say, view))),
        ),
        *packed(
            button(say("button-scores"), controls.ShowScores(table.id)),
            button(say("button-rules"), ShowRules(table.id)),
            standings_button(say, table),
            button(say("button-mute"), SwitchPreference("reactions", on=False))
            if table.reactions.keys() - {table.seat}
            else None,
            offer(Action.MOVE_TABLE, say("button-move-here"), controls.MoveTable(table.id)),
        ),
        *packed(
            offer(Action.LEAVE, say("button-leave"), controls.AskToLeave(table.id)),
            offer(Action.RETURN, say("button-return"), controls.Return(table.id), style=GREEN),
            off,
            offer(Action.OFFER_SEAT, say("button-offer-seat"), ShowOffers(table.id)),
        ),
        select(
            menu_names(_unseatable(say, table)), door.AskToUnseat(table.id), placeholder=say("unseat-choose")
        )
        if Action.UNSEAT in table.actions
        else None,
    )


def _terms(say: Words, table: TableView) -> str:
    if not table.policy.public:
        return say("daily-title")
    seats = zip(table.seats, names(say, table), strict=True)
    return lines(
        dotted(
            rules.length(say, table.rules), say("pace-none" if table.solo else f"pace-{table.terms.pace}")
        ),
        None if table.seat is None else clock(say, table, table.seats[table.seat]),
        rules.stake_line(say, table.terms),
        *(dotted(name, say(f"level-{seat.level}")) for seat, name in seats if seat.level),
    )


def _no_vote(say: Words, view: OptionsView) -> str | None:
    table = view.table
    stuck = table.seat is not None and table.terms.rated and any(seat.former for seat in table.seats)
    return say("no-cannot-agree") if stuck and Action.VOTE_OFF not in table.policy.forbidden else None


def _cut(say: Words, view: OptionsView) -> str:
    who = names(say, view.table)
    cuts = [", ".join(f"{who[seat]} {cards_text(say, [card])}" for seat, card in cut) for cut in view.cut]
    again = (say("cut-again", cards=cards) for cards in cuts[1:])
    return " ".join([say("cut", cards=cuts[0]), *again, say("cut-dealer", name=who[view.dealer])])


def _unseatable(say: Words, table: TableView) -> dict[UserId, str]:
    return {
        seat.user_id: name
        for seat, name in zip(table.seats, plain_names(say, table), strict=True)
        if seat.user_id and seat.note is not SeatNote.UNSEATED
    }


def _confirmation(say: Words, view: OptionsView, again: bool, yes: Button, *text: str | None) -> Screen:
    """It is asked `again` if the first answer came too late to do what was said."""
    return notice(lines(f"⚠️ {say('no-outcome-changed')}" if again else None, *text), yes, _back(say, view))


def _fate(say: Words, view: OptionsView, fate: Fate) -> str | None:
    if fate is Fate.PAUSED and view.pause_would_end is None:
        fate = Fate.PLAYED_OUT
    return say(f"fate-{fate}", rated=view.table.terms.rated, when=moment(view.pause_would_end or 0))


def confirm_unseating(say: Words, view: OptionsView, user_id: UserId, *, again: bool = False) -> Screen:
    table = view.table
    if Action.UNSEAT not in table.actions or user_id not in _unseatable(say, table):
        return options_screen(say, view)
    fate = view.if_left[user_id]
    return _confirmation(
        say,
        view,
        again,
        button(say("button-unseat"), door.Unseat(table.id, user_id, fate), style=RED),
        say("confirm-unseat", name=_name(say, table, user_id), fate=fate),
        None if fate in (Fate.GOES_ON, Fate.UNOPENED) else _fate(say, view, fate),
        say(more) if (more := source_words(table).unseating) else None,
    )


def has_unseated(say: Words, view: OptionsView, user_id: UserId) -> Screen:
    if not any(seat.user_id == user_id and seat.note is SeatNote.UNSEATED for seat in view.table.seats):
        return options_screen(say, view)
    return notice(say("unseat-done", name=_name(say, view.table, user_id)), _back(say, view))


def _name(say: Words, table: TableView, user_id: UserId) -> str:
    return names(say, table)[[seat.user_id for seat in table.seats].index(user_id)]


def confirm_moving(say: Words, table: TableView, to: ChannelId) -> Screen:
    now_in = table.location.channel_id
    return notice(
        say("confirm-repost", id=str(table.id))
        if now_in == to
        else say("confirm-move", id=str(table.id), channel=f"<#{now_in}>"),
        button(say("button-move-here"), door.MoveTableNow(table.id), style=BLUE),
        button(say("button-back"), controls.BackToOptions(table.id)),
    )


def confirm_leaving(say: Words, view: OptionsView, *, again: bool = False) -> Screen:
    table = view.table
    user_id = None if table.seat is None else table.seats[table.seat].user_id
    if Action.LEAVE not in table.actions or user_id is None:
        return options_screen(say, view)
    fate = view.if_left[user_id]
    return _confirmation(
        say,
        view,
        again,
        button(say("button-leave-confirm"), controls.Leave(table.id, fate), style=RED),
        say("confirm-leave"),
        _fate(say, view, fate),
        say(more, fate=fate) if (more := source_words(table).leaving) else None,
    )


def has_left(say: Words, view: OptionsView) -> Screen:
    return notice(
        say("prompt-stand-in", rated=view.table.terms.rated),
        button(say("button-return"), controls.Return(view.table.id), style=GREEN),
    )


def confirm_calling_off(say: Words, view: OptionsView, *, again: bool = False) -> Screen:
    table, action = view.table, _calling_off(view)
    if action not in table.actions:
        return options_screen(say, view)
    if action is Action.CALL_OFF or view.vote_ends_it:
        yes = button(say("button-call-off"), controls.CallOff(table.id), style=RED)
        question = say("confirm-off-moderator" if action is Action.CALL_OFF else "confirm-off-last")
    else:
        yes = button(say("button-call-off"), controls.VoteOff(table.id, wanted=True), style=RED)
        question = lines(say("confirm-off", rated=table.terms.rated), small(say("vote-lasts")))
    return _confirmation(say, view, again, yes, question)


def _calling_off(view: OptionsView) -> Action:
    return Action.CALL_OFF if Action.CALL_OFF in view.table.actions else Action.VOTE_OFF


def _back(say: Words, view: OptionsView) -> Button:
    return button(say("button-back"), controls.BackToOptions(view.table.id))
