"""A hand's moves and its ending, in words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.locales import Words
from bot.model.table.match.movers import Mover
from bot.model.table.views.values import HandResult, HandView, Sheet, TableView
from bot.rules import RuleSet
from bot.rules.events import Did, Event
from bot.rules.scoring import resets
from bot.screens.naming import cards_text, suit_text
from bot.screens.text import lines, listed, number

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


def mover_of(hand: HandView, turn: Turn) -> str | None:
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
        and mover_of(hand, turn) == Mover.PLAYER
    ]
    return told[mine[-1] if mine else 0 :]


def tell(say: Words, names: Sequence[str], hand: HandView, told: Sequence[Turn]) -> list[str]:
    return [_line(say, names, turn, _SUFFIXES.get(mover_of(hand, turn) or "")) for turn in told]


def tell_events(say: Words, names: Sequence[str], events: Sequence[Event]) -> list[str]:
    return [_line(say, names, turn, None) for turn in turns(events)]


def _line(say: Words, names: Sequence[str], turn: Turn, suffix: str | None) -> str:
    line = f"{names[turn[0].seat]} {phrase(say, turn)}"
    return f"{line} {say(suffix)}" if suffix else line


def gist(turn: Turn) -> Turn:
    """Only the card played and what it did, if one was."""
    return [event for event in turn if event.did in (Did.PLAY, Did.REVERSE, Did.AGAIN)] or turn


def phrase(say: Words, turn: Turn) -> str:
    """What a player did in a turn, to follow their name."""
    return ", ".join(_phrases(say, turn))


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


def round_title(say: Words, table: TableView, number: int) -> str | None:
    """A hand in play is named only if it is one of so many rounds."""
    return hand_title(say, table, number) if (table.rules.rounds or 0) > 1 else None


def went_out(rules: RuleSet, result: HandResult) -> tuple[int, ...]:
    """The seats of the side that won a hand, if one did."""
    sides = rules.sides(len(result.left))
    return next((side for side in sides if not any(result.left[seat] for seat in side)), ())


def bonus_line(say: Words, rules: RuleSet, names: Sequence[str], result: HandResult) -> str | None:
    earned = ((names[seat], points) for seat, points in enumerate(result.outcome.points) if points < 0)
    return next(
        (say("news-bonus", names=who, points=number(it), wild=rules.wild) for who, it in earned), None
    )


def resets_in(rules: RuleSet, sheet: Sheet) -> dict[int, tuple[int, ...]]:
    """For each hand's number, the seats whose total it took back to 0."""
    numbers = (result.number for result in sheet.results)
    return dict(zip(numbers, resets(rules, sheet.score.hands), strict=True))


def reset_line(
    say: Words, rules: RuleSet, names: Sequence[str], sheet: Sheet, numbers: Iterable[int]
) -> str | None:
    """Whose totals those hands took back to 0."""
    reset = resets_in(rules, sheet) if rules.resets else {}
    who = [names[seat] for seat in sorted({seat for each in numbers for seat in reset.get(each, ())})]
    return say("news-reset", names=listed(say, who), target=rules.target or 0) if who else None


def hand_result(say: Words, table: TableView, names: Sequence[str], result: HandResult) -> str:
    """How a hand ended, and the cards left with their sums."""
    ending, points = result.outcome
    title = hand_title(say, table, result.number)
    if out := went_out(table.rules, result):
        head = say(
            "result-out", title=title, names=listed(say, [names[seat] for seat in out]), count=len(out)
        )
        if table.rules.collects:
            head += " " + say("result-collected", points=sum(points))
    else:
        head = say(f"result-{ending}", title=title)
    left = [
        f"{names[seat]} {cards_text(say, cards)} = {points[seat]}"
        for seat, cards in enumerate(result.left)
        if cards
    ]
    return lines(head, bonus_line(say, table.rules, names, result), *left)
