"""A player's private hand, which is enough by itself to play from."""

from collections.abc import Sequence
from functools import partial

from bot.locales import Words
from bot.model.actions import Action
from bot.model.days import end_of
from bot.model.matches import DRAW_UNTIL
from bot.model.plans import plannable
from bot.model.views import (
    AnyView,
    HandView,
    PlayView,
)
from bot.rules import Card
from bot.rules.cards import DRAW, PASS, SUITS
from bot.rules.events import Did
from bot.rules.ruleset import Drawing
from bot.rules.view import View
from bot.screens.button_rows import card_rows, pairs
from bot.screens.controls import match as controls
from bot.screens.layout import (
    BLUE,
    FELT,
    GOLD,
    GREEN,
    GREY,
    MOST_TEXT,
    Item,
    Screen,
    button,
    notice,
    offering,
    picture,
    row,
    screen,
    section,
    thumbnail,
)
from bot.screens.match import seats, story
from bot.screens.match.plan import plan_line
from bot.screens.naming import (
    SIGNS,
    card_label,
    card_spoken,
    cards_text,
    moment,
    names,
    rank_label,
    suit_text,
)
from bot.screens.pictures.cards import hand_picture, top_picture
from bot.screens.rules import action_cards, length
from bot.screens.tables import not_in_play_screen
from bot.screens.text import dotted, latest, lines, paragraphs, small

CARDS, TOP = "hand.png", "top.png"
LONGEST_ALT = 1024
ACTION_CARDS = {"2": "twos", "Q": "queens_skip", "A": "aces_reverse"}


def to_show(match: AnyView, number: int) -> int:
    """The hand that a visit goes to next: this one while it waits, else the next that does."""
    if not isinstance(match, PlayView):
        return number
    choices = [hand.number for hand in match.waiting or match.open]
    return next((each for each in choices if each >= number), choices[0])


def hand_screen(
    say: Words, match: AnyView, number: int, note: str | None = None, wild: Card | None = None
) -> Screen:
    """With `wild`, the suits to name take the place of the cards' buttons."""
    if not isinstance(match, PlayView):
        return not_in_play_screen(say, match, note)
    if Action.PLAY not in match.table.actions:
        return notice(say("no-unseated"), button(say("button-scores"), controls.ShowScores(match.table.id)))
    table, hand = match.table, match.hand(number)
    assert hand is not None
    who, view = names(say, table), hand.view
    head = lines(_heading(say, match, hand, who), seats.pile_line(say, view))
    seated = seats.seat_lines(say, match, who, view)
    prompt = lines(
        _held(say, view),
        note,
        say("prompt-suit", card=cards_text(say, [wild])) if wild else _prompt(say, match, view),
        plan_line(say, hand),
        None if wild else small(_action_cards(say, view)),
    )
    footer = "" if wild else small(lines(_first_obvious(say, match), seats.proposals(say, match)))
    room = MOST_TEXT - len(head + seated + prompt + footer) - 4
    told = _told(say, hand, who, room)
    uploads = {TOP: top_picture(say, view.top, view.suit)}
    fitting = [card for card in dict.fromkeys(view.cards) if any(move.card == card for move in view.legal)]
    if view.cards:
        uploads[CARDS] = hand_picture(say, view.cards, [wild] if wild else fitting)
    buttons = _suits(say, match, hand, wild) if wild else _buttons(say, match, hand, fitting)
    return screen(
        section(head, thumbnail(TOP, seats.pile_alt(say, view))),
        paragraphs(seated, *story.endings(say, match, who, match.sheet.news, room - len(told)), told),
        picture(CARDS, _alt(say, view)) if view.cards else None,
        prompt,
        *buttons,
        footer,
        colour=GOLD if view.legal else FELT,
        uploads=uploads,
    )


def _heading(say: Words, match: PlayView, hand: HandView, who: Sequence[str]) -> str:
    table, view = match.table, hand.view
    more = sum(other.number != hand.number for other in match.waiting)
    title = story.hand_title(say, table, hand.number)
    if more:
        title = say("hand-more-waiting", title=title, count=more)
    target = length(say, table.rules) if table.rules.target else None
    if view.legal and table.seat is not None:
        clock = seats.clock(say, table.seats[table.seat])
        if table.day is not None:
            clock = say("daily-ends", when=moment(end_of(table.day)))
        return lines(f"### {say('hand-your-turn')}", dotted(title, target, clock))
    return lines(f"### {dotted(title, target)}", seats.turn_line(say, match, who, view.turn or 0))


def _told(say: Words, hand: HandView, who: Sequence[str], room: int) -> str:
    turns = story.since_my_move(hand)
    told = latest([f"> {line}" for line in story.tell(say, who, hand, turns)], room, story.MOST_TURNS)
    return lines(*told)


def _held(say: Words, view: View) -> str | None:
    points = view.rules.charge(view.cards)
    return say("hand-held", cards=cards_text(say, view.cards), points=points) if view.cards else None


def _action_cards(say: Words, view: View) -> str:
    """Only those that can be played now."""
    ranks = {move.card.rank for move in view.legal if move.card}
    return action_cards(say, view.rules, but=[key for rank, key in ACTION_CARDS.items() if rank not in ranks])


def _prompt(say: Words, match: PlayView, view: View) -> str | None:
    """It names nothing that has no button."""
    if Action.RETURN in match.table.actions:
        return say("prompt-stand-in")
    if not view.legal:
        return say("prompt-wait" if view.cards else "prompt-out")
    if view.penalty:
        return say("prompt-take" if view.legal == (DRAW,) else "prompt-penalty", count=view.penalty)
    if PASS in view.legal:
        return say("prompt-play-or-pass")
    if view.legal != (DRAW,):
        prompt = say("prompt-play-or-draw" if DRAW in view.legal else "prompt-play")
        return lines(
            prompt, None if match.has_moved else small(say("prompt-what-fits", wild=view.rules.wild))
        )
    suit, rank = suit_text(say, view.suit), rank_label(say, view.top.rank)
    wanted = (
        say("wanted-suit", suit=suit)
        if view.top.rank == view.rules.wild
        else say("wanted", suit=suit, rank=rank)
    )
    return say("prompt-draw", wanted=wanted, wild=view.rules.wild)


def _first_obvious(say: Words, match: PlayView) -> str | None:
    played = [event.card for event in match.first_obvious if event.did is Did.PLAY and event.card]
    if played:
        return say("obvious-played", cards=cards_text(say, played[-story.MOST_TURNS :]))
    return say("obvious-drawn") if match.first_obvious else None


def _alt(say: Words, view: View) -> str:
    spoken = say("alt-hand", cards=", ".join(card_spoken(say, card) for card in view.cards))
    short = say("alt-hand", cards=" ".join(card_label(say, card) for card in view.cards))
    return spoken if len(spoken) <= LONGEST_ALT else short


def _buttons(say: Words, match: PlayView, hand: HandView, fitting: Sequence[Card]) -> list[Item | None]:
    table, view = match.table, hand.view
    move, offer = partial(controls.MakeMove, table.id, hand.number, view.moves), offering(table.actions)
    cards = [
        button(card_label(say, card), move(card), style=GREEN if card.rank == view.rules.wild else BLUE)
        for card in fitting
    ]
    draw = say("button-take", count=view.penalty) if view.penalty else say("button-draw")
    many = view.legal == (DRAW,) and not view.penalty and view.rules.drawing is not Drawing.ONE
    others = [each.number for each in match.open if each.number != hand.number]
    following = next((each for each in others if each > hand.number), others[0]) if others else None
    moves = [
        button(draw, move(DRAW), style=GREY if fitting else BLUE) if DRAW in view.legal else None,
        button(say("button-draw-until"), move(DRAW_UNTIL), style=BLUE) if many else None,
        button(say("button-pass"), move(PASS)) if PASS in view.legal else None,
    ]
    aids = [
        offer(Action.HINT, say("button-hint"), controls.Hint(table.id, hand.number, view.moves))
        if view.legal
        else None,
        offer(Action.PLAN, say("button-plan"), controls.ShowPlan(table.id, hand.number))
        if plannable(view)
        else None,
        offer(Action.RETURN, say("button-return"), controls.Return(table.id), style=GREEN),
        button(say("button-next-hand"), controls.ShowHand(table.id, following)) if following else None,
    ]
    return [
        *card_rows(cards),
        *(pairs(*moves, *aids) if many else [row(*moves, *aids)]),
        row(
            button(say("button-played"), controls.ShowPlayed(table.id, hand.number)),
            button(say("button-scores"), controls.ShowScores(table.id)) if match.sheet.results else None,
            button(say("button-options"), controls.ShowOptions(table.id)),
            button(say("button-wait-for-me"), controls.SetObvious(table.id, hand.number, on=False))
            if match.first_obvious
            else None,
        ),
    ]


def _suits(say: Words, match: PlayView, hand: HandView, wild: Card) -> list[Item | None]:
    view = hand.view
    move = partial(controls.MakeMove, match.table.id, hand.number, view.moves)
    held = {suit: sum(card.suit == suit and card.rank != wild.rank for card in view.cards) for suit in SUITS}
    suits = [
        button(f"{SIGNS[suit]} {say(f'suit-{suit}')} ({held[suit]})", move(f"{wild}:{suit}"), style=BLUE)
        for suit in SUITS
    ]
    return [
        row(*suits[:2]),
        row(*suits[2:]),
        row(button(say("button-back"), controls.ShowHand(match.table.id, hand.number))),
    ]
