"""A hand's moves and its ending, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.locales import Words
from bot.model.movers import Mover
from bot.model.views import (
    HandResult,
    HandView,
    PlayView,
    ResultView,
    TableView,
)
from bot.rules.events import Did, Ending, Event
from bot.screens.naming import cards_text, suit_text
from bot.screens.text import latest, lines, listed

MOST_TURNS = 14
MOST_NEWS = 5
NEWS_ROOM = 1000
"""Characters: about a phone's screen."""
_CHOSEN = (Did.PLAY, Did.DRAW)
_SUFFIXES = {
    Mover.OBVIOUS.value: "story-obvious",
    Mover.PLANNED.value: "story-planned",
    Mover.STAND_IN.value: "story-stand-in",
    Mover.EARLIER.value: "story-earlier",
}

Turn = list[Event]


def turns(events: Sequence[Event]) -> list[Turn]:
    found: list[Turn] = []
    for event in events:
        last = found[-1][-1] if found else None
        goes_on = last and last.seat == event.seat and (last.move == event.move or last.did is Did.DRAW)
        if goes_on:
            found[-1].append(event)
        else:
            found.append([event])
    return found


def _mover(hand: HandView, turn: Turn) -> str | None:
    """Who chose the turn's last card or draw. Nobody chooses a forced pass, a skip or a penalty."""
    return next((hand.movers[event.move] for event in reversed(turn) if event.did in _CHOSEN), None)


def since_my_move(hand: HandView) -> list[Turn]:
    """From the last turn that the seat finished by its own choice."""
    told = turns(hand.view.events)
    mine = [
        place
        for place, turn in enumerate(told)
        if turn[0].seat == hand.view.seat
        and turn[-1].did is not Did.DRAW
        and _mover(hand, turn) == Mover.PLAYER
    ]
    return told[mine[-1] if mine else 0 :]


def tell(say: Words, names: Sequence[str], hand: HandView, told: Sequence[Turn]) -> list[str]:
    return [_line(say, names, turn, _SUFFIXES.get(_mover(hand, turn) or "")) for turn in told]


def tell_events(say: Words, names: Sequence[str], events: Sequence[Event]) -> list[str]:
    return [_line(say, names, turn, None) for turn in turns(events)]


def _line(say: Words, names: Sequence[str], turn: Turn, suffix: str | None) -> str:
    line = f"{names[turn[0].seat]} {', '.join(_phrases(say, turn))}"
    return f"{line} {say(suffix)}" if suffix else line


def _phrases(say: Words, turn: Turn) -> Iterator[str]:
    for did, group in groupby(turn, lambda event: event.did):
        events = list(group)
        cards = [event.card for event in events if event.card]
        if did in (Did.DRAW, Did.PENALTY) and cards:
            yield say(f"story-{did}-seen", cards=cards_text(say, cards))
        elif did in (Did.DRAW, Did.PENALTY):
            yield say(f"story-{did}", count=len(events))
        elif did is Did.PLAY and (suit := events[0].suit):
            yield say("story-wild", card=cards_text(say, cards), suit=suit_text(say, suit))
        elif did is Did.PLAY:
            yield say("story-play", card=cards_text(say, cards))
        else:
            yield say(f"story-{did}")


def hand_title(say: Words, table: TableView, number: int) -> str:
    rounds = table.rules.rounds
    if rounds and rounds > 1 and number <= rounds:
        return say("title-round", number=number, rounds=rounds)
    return say("title-hand", number=number)


def hand_result(say: Words, table: TableView, names: Sequence[str], result: HandResult) -> str:
    """How a hand ended, and the cards left with their sums."""
    ending, points = result.outcome
    title = hand_title(say, table, result.number)
    out = [
        side
        for side in table.rules.sides(len(points))
        if ending is Ending.OUT and not any(points[s] for s in side)
    ]
    if out:
        who = listed(say, [names[seat] for seat in out[0]])
        head = say("result-out", title=title, names=who, count=len(out[0]))
        if table.rules.collects:
            head += " " + say("result-collected", points=sum(points))
    else:
        head = say(f"result-{ending}", title=title)
    left = [
        f"{names[seat]} {cards_text(say, cards)} = {points[seat]}"
        for seat, cards in enumerate(result.left)
        if cards
    ]
    return lines(head, *left)


def endings(
    say: Words,
    match: PlayView | ResultView,
    who: Sequence[str],
    hands: Sequence[HandView],
    room: int,
    *,
    cards_left: bool = True,
) -> list[str]:
    """Ended hands, each with its last turns. Short of room, turns are left out before whole hands are."""
    results = {each.number: each if cards_left else each._replace(left=()) for each in match.sheet.results}
    for most in (MOST_TURNS, 4, 1):
        blocks = [
            lines(
                *(f"> {line}" for line in tell(say, who, hand, _last_turns(hand, most))),
                hand_result(say, match.table, who, results[hand.number]),
            )
            for hand in hands[-MOST_NEWS:]
        ]
        if latest(blocks, min(room, NEWS_ROOM), MOST_NEWS) == blocks:
            break
    return latest(blocks, room, MOST_NEWS)


def _last_turns(hand: HandView, most: int) -> list[Turn]:
    """Those that a player has not seen, and for anyone all from the last card on."""
    told = turns(hand.view.events)
    cards = [place for place, turn in enumerate(told) if any(event.did is Did.PLAY for event in turn)]
    unseen = 0 if hand.view.seat is None else min(len(since_my_move(hand)), most)
    return told[min(len(told) - unseen, cards[-1] if cards else len(told) - 1) :]
