"""A player's private hand, which is enough by itself to play from."""

from collections.abc import Sequence
from functools import partial

from bot.locales import Words
from bot.model.table.actions import Action
from bot.model.table.match.matches import DRAW_UNTIL
from bot.model.table.match.movers import Mover
from bot.model.table.views.values import AnyView, HandView, PlayView
from bot.rules import Card
from bot.rules.cards import DRAW, PASS, SUITS
from bot.rules.ruleset import Drawing
from bot.rules.view import View
from bot.screens import effects, lesson
from bot.screens.button_rows import after_buttons, card_rows
from bot.screens.controls import match as controls
from bot.screens.layout import (
    ACROSS,
    BLUE,
    FELT,
    GOLD,
    GREEN,
    GREY,
    Item,
    Screen,
    button,
    notice,
    offering,
    packed,
    screen,
    separator,
)
from bot.screens.match import endings, news, onward, position, seats, story
from bot.screens.match.plan import plan_button, plan_line
from bot.screens.naming import EMOJIS, SIGNS, card_label, cards_text, moment, names
from bot.screens.tables import not_in_play_screen
from bot.screens.text import Room, dotted, lines, small, weightiest

ROOM = Room(words=55, lines=17)
"""For all but the viewer's cards and anything unusual. Past it, the lesser news is left out."""


def hand_screen(
    say: Words, match: AnyView, number: int | None, note: str | None = None, wild: Card | None = None
) -> Screen:
    """The hand that the viewer is led to from that one. With `wild`, suits take the place of the cards."""
    if not isinstance(match, PlayView):
        return not_in_play_screen(say, match, note)
    if Action.PLAY not in match.table.actions:
        return notice(
            lines(say("no-unseated"), small(seats.proposals(say, match))),
            button(say("button-options"), controls.ShowOptions(match.table.id)),
            onward.next_table_button(say, match.onward),
        )
    if match.unopened:
        look = controls.ShowHand(match.table.id, 1)
        return notice(say("hand-dealt"), button(say("button-my-hand"), look, style=BLUE))
    table, hand = match.table, match.to_show(number)
    who, view = names(say, table), hand.view
    fitting = [card for card in dict.fromkeys(view.cards) if any(move.card == card for move in view.legal)]
    head = lines(
        note,
        f"### {_heading(say, match, hand, who, wild)}",
        seats.score_line(say, table, who, match.sheet.score.totals),
    )
    if table.policy.coached:
        prompt = lesson.coaching(say, view, wild)
    else:
        away = say("prompt-away") if table.away else None
        prompt = say("prompt-suit") if wild else lines(_prompt(say, match, hand), away)
    buttons = _suits(say, match, hand, wild) if wild else _buttons(say, match, hand, fitting)
    footer = lines(position.all_hands(say, match, hand), _footer(say, match, hand))
    pile, ended = (
        position.table(say, hand, who),
        None if wild else endings.unread(say, table, who, match.sheet),
    )
    room = after_buttons(ROOM.for_seats(len(who)), buttons).less(ended, head, pile, prompt, footer)
    return screen(
        lines(head, None if wild else weightiest(news.for_player(say, match, hand, who), room), pile),
        separator(),
        lines(position.my_cards(say, view, [wild] if wild else fitting), prompt),
        *buttons,
        small(lines(footer, seats.which_is_me(say, table, who), seats.notes(say, match, who))),
        colour=GOLD if view.legal else FELT,
    )._replace(above=ended)


def _heading(say: Words, match: PlayView, hand: HandView, who: Sequence[str], wild: Card | None) -> str:
    if wild:
        return say("hand-name-a-suit", card=cards_text(say, [wild]))
    mine = hand.view.legal and not match.paused_until
    return dotted(
        say("hand-your-turn") if mine else seats.turn_heading(say, match, who, [hand.view.turn or 0]),
        story.round_title(say, match.table, hand.number),
    )


def _footer(say: Words, match: PlayView, hand: HandView) -> str | None:
    table = match.table
    assert table.seat is not None
    if closes_at := table.closes_at:
        return say("daily-ends", when=moment(closes_at))
    if hand.view.legal:
        # Over days the reader has come in time, and the ping, the table and Options have the deadline.
        return None if table.terms.assists else seats.clock(say, table, table.seats[table.seat])
    sent = table.reactions.get(table.seat)
    return say("hand-reacted", emoji=EMOJIS[sent]) if sent else ""


def _prompt(say: Words, match: PlayView, hand: HandView) -> str:
    """What to do, where the buttons leave a doubt. It names nothing that has no button."""
    view, first_obvious = hand.view, small(say("obvious-made")) if match.first_obvious else None
    if Action.RETURN in match.table.actions:
        return say("prompt-stand-in", rated=match.table.terms.rated)
    if not view.legal:
        out = None if view.cards else say("prompt-out")
        return lines(out, plan_line(say, hand), onward.onward_line(say, match.onward), first_obvious)
    new_to_several = match.open[1:] and _is_new_to_several(match)
    several = say("prompt-several") if new_to_several and not first_obvious else None
    return lines(
        _what_to_play(say, match, view), small(lines(_action_cards(say, view), several)), first_obvious
    )


def _is_new_to_several(match: PlayView) -> bool:
    """Whether the viewer has yet to move in any hand but the first."""
    later = (hand for hand in match.open if hand.number > 1)
    return not match.sheet.results and not any(
        event.seat == hand.view.seat and hand.movers[event.move] == Mover.PLAYER
        for hand in later
        for event in hand.view.events
    )


def _what_to_play(say: Words, match: PlayView, view: View) -> str | None:
    if view.penalty:
        plain_twin = view.legal == (DRAW,) and any(card.rank == view.top.rank for card in view.cards)
        return say(
            "prompt-take-plain"
            if plain_twin
            else "prompt-take"
            if view.legal == (DRAW,)
            else "prompt-penalty",
            count=view.penalty,
            rank=view.top.rank,
        )
    if PASS in view.legal:
        return say("prompt-play-or-pass")
    return lines(
        say("prompt-draw") if view.legal == (DRAW,) else None,
        None if match.last_hand else say("prompt-what-fits", wild=view.rules.wild),
    )


def _action_cards(say: Words, view: View) -> str:
    """Only those that can be played now."""
    return effects.summary(say, view.rules, [move.card for move in view.legal if move.card])


def _buttons(say: Words, match: PlayView, hand: HandView, fitting: Sequence[Card]) -> list[Item | None]:
    """Reactions come last, so that no card appears under a finger that was reaching for one."""
    table, view = match.table, hand.view
    move, offer = partial(controls.MakeMove, table.id, hand.number, view.moves), offering(table.actions)
    cards = [
        button(card_label(say, card), move(card), style=GREEN if card.rank == view.rules.wild else BLUE)
        for card in fitting
    ]
    draw = say("button-take", count=view.penalty) if view.penalty else say("button-draw")
    many = view.legal == (DRAW,) and not view.penalty and view.rules.drawing is not Drawing.ONE
    moves = [
        button(say("button-draw-until"), move(DRAW_UNTIL), style=BLUE) if many else None,
        button(draw, move(DRAW), style=GREY if fitting or many else BLUE) if DRAW in view.legal else None,
        button(say("button-pass"), move(PASS)) if PASS in view.legal else None,
        offer(Action.HINT, say("button-hint"), controls.Hint(table.id, hand.number, view.moves))
        if view.legal
        else None,
        offer(Action.RETURN, say("button-return"), controls.Return(table.id), style=GREEN),
        onward.next_table_button(say, match.onward),
        plan_button(say, match, hand),
    ]
    playing = packed(*cards, *moves) if len(cards) <= 2 * ACROSS else [*card_rows(cards), *packed(*moves)]
    if table.policy.coached:
        return playing
    return [
        *playing,
        *packed(
            button(say("button-cards-seen"), controls.ShowCardsSeen(table.id, hand.number)),
            button(say("button-options"), controls.ShowOptions(table.id)),
            button(say("button-end-away"), controls.EndAway(table.id), style=GREEN) if table.away else None,
            button(say("button-wait-for-me"), controls.WaitForMe(table.id, hand.number))
            if match.first_obvious
            else None,
        ),
        onward.reaction_row(match),
    ]


def _suits(say: Words, match: PlayView, hand: HandView, wild: Card) -> list[Item | None]:
    view = hand.view
    move = partial(controls.MakeMove, match.table.id, hand.number, view.moves)
    held = {suit: sum(card.suit == suit and card.rank != wild.rank for card in view.cards) for suit in SUITS}
    suits = [button(f"{SIGNS[suit]} ({held[suit]})", move(f"{wild}:{suit}"), style=BLUE) for suit in SUITS]
    back = button(say("button-back"), controls.ShowHand(match.table.id, hand.number))
    return [*packed(*suits[:2]), *packed(*suits[2:]), *packed(back)]
