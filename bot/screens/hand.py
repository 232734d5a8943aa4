"""A player's private hand, which is enough by itself to play from."""

from collections.abc import Sequence

from discord import ui

from bot.computer.choice import Choice
from bot.locales import Words
from bot.rules import Card
from bot.rules.cards import DRAW, PASS, SUITS
from bot.rules.ruleset import Drawing
from bot.rules.view import View
from bot.screens import result, seats, story
from bot.screens.kit import (
    BLUE,
    FELT,
    GOLD,
    GREEN,
    GREY,
    MOST_TEXT,
    Item,
    Screen,
    button,
    dotted,
    latest,
    lines,
    paragraphs,
    picture,
    row,
    rows,
    screen,
    small,
)
from bot.screens.naming import (
    SIGNS,
    card_label,
    card_spoken,
    cards_text,
    move_text,
    names,
    rank_label,
    suit_text,
)
from bot.screens.pictures import hand_picture, top_picture
from bot.screens.rules import action_cards
from bot.screens.table import closed_screen, cut_text
from bot.store.model import Presence, Seat, Status
from bot.tables.play import DRAW_UNTIL
from bot.tables.sight import HandSight, Sight

CARDS, TOP = "hand.png", "top.png"
MOST_TURNS = 14
MOST_NEWS = 5
LONGEST_ALT = 1024


def to_show(sight: Sight, number: int) -> int:
    """The hand that a visit goes to next: this one while it waits, else the next that does."""
    choices = [hand.number for hand in sight.waiting or sight.open]
    return next((each for each in choices if each >= number), choices[0]) if choices else 0


def hand_screen(
    say: Words, sight: Sight, number: int, note: str | None = None, wild: Card | None = None
) -> Screen:
    """With `wild`, the suits to name take the place of the cards' buttons."""
    table, me, hand = sight.table, sight.me, sight.hand(number)
    if hand is None or me is None:
        return _over(say, sight, note)
    who, view = names(say, table), hand.view
    head = lines(_heading(say, sight, hand, who), seats.pile_line(say, view))
    seated = seats.seat_lines(say, sight, who, view)
    prompt = lines(
        note,
        say("prompt-suit", card=cards_text(say, [wild])) if wild else _prompt(say, me, view),
        small(action_cards(say, table.rules)) if view.legal and not wild else None,
    )
    footer = "" if wild else small(lines(say("obvious-warning"), _offers(say, sight, me)))
    room = MOST_TEXT - len(head + seated + prompt + footer) - 4
    told = _told(say, sight, hand, who, room)
    uploads = {TOP: top_picture(say, view.top, view.suit)}
    fitting = [card for card in dict.fromkeys(view.cards) if any(move.card == card for move in view.legal)]
    if view.cards:
        uploads[CARDS] = hand_picture(say, view.cards, [wild] if wild else fitting)
    controls = _suits(say, sight, hand, wild) if wild else _controls(say, sight, hand, me, fitting)
    return screen(
        ui.Section(
            head, accessory=ui.Thumbnail(f"attachment://{TOP}", description=seats.pile_alt(say, view))
        ),
        paragraphs(seated, *_news(say, sight, who, room - len(told)), told),
        picture(CARDS, _alt(say, view)) if view.cards else None,
        prompt,
        *controls,
        footer,
        colour=GOLD if view.legal else FELT,
        uploads=uploads,
    )


def hint_note(say: Words, choice: Choice) -> str:
    other = move_text(say, choice.runner_up) if choice.runner_up else ""
    lead = "ahead" if choice.number > 0 else "behind" if choice.number < 0 else "level"
    why = say(f"why-{choice.why}", number=abs(choice.number), lead=lead, other=other, count=choice.play_outs)
    return say("hint", move=move_text(say, choice.move), why=why)


def _heading(say: Words, sight: Sight, hand: HandSight, who: Sequence[str]) -> str:
    table, view = sight.table, hand.view
    more = sum(other.number != hand.number for other in sight.waiting)
    title = story.hand_title(say, table, hand.number)
    if more:
        title = say("hand-more-waiting", title=title, count=more)
    if view.legal and sight.me:
        return lines(f"### {say('hand-your-turn')}", dotted(title, seats.clock(say, sight.me)))
    return lines(f"### {title}", seats.turn_line(say, table, who, view.turn or 0))


def _told(say: Words, sight: Sight, hand: HandSight, who: Sequence[str], room: int) -> str:
    turns = story.since_my_move(hand)
    told = latest([f"> {line}" for line in story.tell(say, who, hand, turns)], room, MOST_TURNS)
    fresh = hand.number == 1 and sight.me and not sight.me.moved_version
    cut = latest([small(cut_text(say, sight.table, who))], room - len(lines(*told)), 1) if fresh else []
    return lines(*cut, *told)


def _news(say: Words, sight: Sight, who: Sequence[str], room: int) -> list[str]:
    """The hands that ended since the player's last move, with what was played for them there."""
    results = {each.number: each for each in sight.results}
    blocks = [
        lines(
            *(f"> {line}" for line in story.tell(say, who, hand, story.done_for_me(hand)[-MOST_TURNS:])),
            story.hand_result(say, sight.table, who, results[hand.number]),
        )
        for hand in sight.news[-MOST_NEWS:]
    ]
    return latest(blocks, room, MOST_NEWS)


def _prompt(say: Words, me: Seat, view: View) -> str | None:
    if me.presence is not Presence.PRESENT:
        return say("prompt-stand-in")
    if not view.legal:
        return say("prompt-wait" if view.cards else "prompt-out")
    if view.penalty:
        return say("prompt-penalty", count=view.penalty)
    if PASS in view.legal:
        return say("prompt-play-or-pass")
    suit, rank = suit_text(say, view.suit), rank_label(say, view.top.rank)
    wanted = (
        say("wanted-suit", suit=suit)
        if view.top.rank == view.rules.wild
        else say("wanted", suit=suit, rank=rank)
    )
    return say("prompt-draw" if view.legal == (DRAW,) else "prompt-play", wanted=wanted, wild=view.rules.wild)


def _offers(say: Words, sight: Sight, me: Seat) -> str:
    offered = sight.table.offered and not me.preferences.obvious
    return lines(say("offer-obvious") if offered else None, seats.proposals(say, sight.table))


def _alt(say: Words, view: View) -> str:
    spoken = say("alt-hand", cards=", ".join(card_spoken(say, card) for card in view.cards))
    short = say("alt-hand", cards=" ".join(card_label(say, card) for card in view.cards))
    return spoken if len(spoken) <= LONGEST_ALT else short


def _controls(
    say: Words, sight: Sight, hand: HandSight, me: Seat, fitting: Sequence[Card]
) -> list[Item | None]:
    table, view = sight.table, hand.view
    move = ("move", table.id, hand.number, view.moves)
    cards = [
        button(card_label(say, card), *move, card, style=GREEN if card.rank == view.rules.wild else BLUE)
        for card in fitting
    ]
    draw = say("button-take", count=view.penalty) if view.penalty else say("button-draw")
    many = view.legal == (DRAW,) and not view.penalty and view.rules.drawing is not Drawing.ONE
    others = [each.number for each in sight.open if each.number != hand.number]
    following = next((each for each in others if each > hand.number), others[0]) if others else None
    obvious = me.preferences.obvious
    return [
        *rows(cards),
        row(
            button(draw, *move, DRAW, style=GREY if fitting else BLUE) if DRAW in view.legal else None,
            button(say("button-draw-until"), *move, DRAW_UNTIL, style=BLUE) if many else None,
            button(say("button-pass"), *move, PASS) if PASS in view.legal else None,
            button(say("button-hint"), "hint", *move[1:]) if table.practice and view.legal else None,
            button(say("button-return"), "return", table.id, style=GREEN)
            if me.presence is not Presence.PRESENT
            else None,
            button(say("button-next-hand"), "look", table.id, following) if following else None,
        ),
        row(
            button(
                say("button-obvious-on" if obvious else "button-obvious-off"),
                "obvious",
                table.id,
                hand.number,
                int(not obvious),
            ),
            button(say("button-options"), "options", table.id),
            seats.five_button(say, table) if seats.five_offered(table) and not me.wants_five else None,
        ),
    ]


def _suits(say: Words, sight: Sight, hand: HandSight, wild: Card) -> list[Item | None]:
    view = hand.view
    move = ("move", sight.table.id, hand.number, view.moves)
    held = {suit: sum(card.suit == suit and card.rank != wild.rank for card in view.cards) for suit in SUITS}
    suits = [
        button(f"{SIGNS[suit]} {say(f'suit-{suit}')} ({held[suit]})", *move, wild, suit, style=BLUE)
        for suit in SUITS
    ]
    return [
        row(*suits[:2]),
        row(*suits[2:]),
        row(button(say("button-back"), "look", sight.table.id, hand.number)),
    ]


def _over(say: Words, sight: Sight, note: str | None) -> Screen:
    table = sight.table
    if table.status is not Status.FINISHED:
        return closed_screen(say, table)
    text = lines(note, result.summary(say, sight, MOST_TEXT - len(note or "") - 1))
    return screen(
        text,
        paragraphs(*_news(say, sight, names(say, table), MOST_TEXT - len(text))),
        row(button(say("button-rematch"), "rematch", table.id, style=BLUE)),
        colour=GOLD,
    )
