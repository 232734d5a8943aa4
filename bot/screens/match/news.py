"""The last turns of a hand, in a line or two. `story` has the whole of it."""

from collections.abc import Collection, Iterator, Sequence
from enum import IntEnum, auto

from bot.locales import Words
from bot.model.table.match.movers import Mover
from bot.model.table.views.values import HandResult, HandView, PlayView, SeatNote, Sheet, TableView
from bot.rules.events import Did
from bot.screens.match import position, story
from bot.screens.match.seats import side_name
from bot.screens.match.story import Turn
from bot.screens.naming import EMOJIS, cards_text
from bot.screens.text import Ranked, dotted, listed

MOST_CARDS = 3
"""Of those drawn or played for a player, that are named."""

_MADE_FOR_ME = {Mover.OBVIOUS: "news-obvious", Mover.PLANNED: "news-planned", Mover.STAND_IN: "news-stand-in"}


class Weight(IntEnum):
    """Short of room, the lighter news goes first."""

    EARLIER_TURN = auto()
    MINE = auto()
    LAST_TURN = auto()
    LOUD = auto()
    HAND_WON = auto()


def for_player(say: Words, match: PlayView, hand: HandView, who: Sequence[str]) -> list[Ranked]:
    """What was done for the viewer, the last turn or two of this hand, and any reactions."""
    me = match.table.seat
    assert me is not None
    turns = story.since_my_move(hand)
    theirs = [turn for turn in turns if turn[0].seat != me][-min(len(who) - 1, 2) :]
    theirs = [] if position.rivals_last_turn(hand) else theirs
    found = [Ranked(say("news-plan-lapsed"), Weight.LOUD)] * match.plan_lapsed
    for_me = list(_made_for_me(say, match, hand, turns))
    played = (turn for turn in reversed(turns) if turn[0].seat == me and any(e.did is Did.PLAY for e in turn))
    if (my_last := next(played, None)) is None:
        found += for_me
    for turn in turns:
        if turn is my_last:
            found += for_me
        if any(turn is each for each in theirs):
            found.append(_their_turn(say, hand, who, turn, last=turn is theirs[-1]))
        elif turn[0].seat == me and any(turn is each for each in turns[-2:]):
            found += _my_turn(say, turn)
    reactions = match.table.reactions.items()
    if others := dotted(*(f"{who[seat]} {EMOJIS[emoji]}" for seat, emoji in reactions if seat != me)):
        found.append(Ranked(others, Weight.LOUD))
    return found


def for_public(say: Words, match: PlayView, hand: HandView, who: Sequence[str]) -> list[Ranked]:
    turns = [turn for turn in story.turns(hand.view.events) if turn[-1].did is not Did.DRAW]
    # A turn that was lost is told with the card that cost it.
    lost = turns[1:] and turns[-1][0].move == turns[-2][-1].move and turns[-1][-1].did is not Did.PASS
    last = [_their_turn(say, hand, who, story.gist(turn), last=True) for turn in turns[-2 if lost else -1 :]]
    won = hands_won(say, match.table, who, ended(match.sheet, match.sheet.news), None)
    reset = story.reset_line(say, match.table.rules, who, match.sheet, match.sheet.news)
    return [*(Ranked(each, Weight.HAND_WON) for each in [*(f"{it}." for it in won), reset] if each), *last]


def hands_won(
    say: Words, table: TableView, who: Sequence[str], results: Sequence[HandResult], me: int | None
) -> list[str]:
    """Who took which of those hands, a side to a line, with no full stop."""
    taken: dict[tuple[int, ...], list[int]] = {}
    for result in results:
        taken.setdefault(story.went_out(table.rules, result), []).append(result.number)
    found = []
    for side, numbers in taken.items():
        rounds = listed(say, list(map(str, sorted(numbers))))
        hands = say("news-rounds" if table.rules.rounds else "news-hands", numbers=rounds, count=len(numbers))
        if me in side:
            found.append(say("news-you-won", hands=hands))
        elif side:
            found.append(say("news-won", names=side_name(who, side), count=len(side), hands=hands))
        else:
            found.append(say("news-nobody-won", hands=hands))
    return found


def caught(say: Words, table: TableView, who: Sequence[str], results: Sequence[HandResult]) -> str | None:
    """Who was left holding a wild in those hands."""
    wild = table.rules.wild
    seats = {
        seat for each in results for seat, left in enumerate(each.left) for card in left if card.rank == wild
    }
    if table.seat in seats:
        return say("news-you-caught", wild=wild)
    names = [who[seat] for seat in sorted(seats)]
    return (
        say("news-caught", names=listed(say, names), count=len(names), wild=wild)
        if 0 < len(names) < 3
        else None
    )


def ended(sheet: Sheet, numbers: Collection[int]) -> list[HandResult]:
    return [result for result in sheet.results if result.number in numbers]


def is_last_card(hand: HandView, turn: Turn) -> bool:
    return hand.view.counts[turn[0].seat] == 1 and any(event.did is Did.PLAY for event in turn)


def _their_turn(say: Words, hand: HandView, who: Sequence[str], turn: Turn, *, last: bool) -> Ranked:
    line = f"{who[turn[0].seat]} {story.phrase(say, turn)}"
    if is_last_card(hand, turn):
        return Ranked(say("news-last-card", what=line), Weight.LOUD)
    return Ranked(line, Weight.LAST_TURN if last else Weight.EARLIER_TURN)


def _made_for_me(say: Words, match: PlayView, hand: HandView, turns: Sequence[Turn]) -> Iterator[Ranked]:
    me = match.table.seat
    mine = [event for turn in turns for event in turn if event.seat == me and event.did is Did.PLAY]
    played = {
        mover: [event.card for event in mine if event.card and hand.movers[event.move] == mover]
        for mover in _MADE_FOR_ME
    }
    timed_out = me is not None and match.table.seats[me].note is SeatNote.TIMED_OUT
    if timed_out and not played[Mover.STAND_IN]:
        yield Ranked(say("ping-timed-out"), Weight.LOUD)
    elif match.table.takeovers and not (timed_out or match.last_hand):
        del played[Mover.STAND_IN]  # The viewer may have only just taken the seat.
    for mover, cards in played.items():
        if cards:
            named = "… " * (len(cards) > MOST_CARDS) + cards_text(say, cards[-MOST_CARDS:])
            yield Ranked(
                say(_MADE_FOR_ME[mover], cards=named), Weight.LOUD if mover is Mover.STAND_IN else Weight.MINE
            )


def _my_turn(say: Words, turn: Turn) -> Iterator[Ranked]:
    """What a turn with no card played has brought the viewer."""
    done = {event.did for event in turn}
    if Did.PLAY in done:
        return
    drawn = [event.card for event in turn if event.card]
    if len(drawn) > MOST_CARDS + 1:
        yield Ranked(say("news-you-drew-many", count=len(drawn)), Weight.MINE)
    elif drawn:
        yield Ranked(say("news-you-drew", cards=cards_text(say, drawn)), Weight.MINE)
    if done & {Did.PASS, Did.SKIP, Did.PENALTY}:
        yield Ranked(say("news-you-passed" if Did.PASS in done else "news-you-missed"), Weight.MINE)


def moved_on(say: Words, match: PlayView, number: int) -> str | None:
    """For a player who has just finished a turn in that hand, and is now shown another."""
    hand = match.hand(number)
    if hand is None or match.to_show(number) is hand:
        return None
    mine = story.since_my_move(hand)[0]
    played = [event.card for event in mine if event.did is Did.PLAY and event.card]
    return say("news-moved-on", card=cards_text(say, played)) if played else None
