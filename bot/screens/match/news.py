"""What has happened since a player's last visit, in a line or two. `story` has the whole of it."""

from collections.abc import Collection, Iterator, Sequence
from enum import IntEnum, auto

from bot.locales import Words
from bot.model.table.movers import Mover
from bot.model.table.views import HandResult, HandView, PlayView, SeatNote, Sheet, TableView
from bot.rules.events import Did
from bot.rules.scoring import ranks, score
from bot.screens.match import story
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
    DRAMA = auto()
    MINE = auto()
    LAST_TURN = auto()
    HAND_WON = auto()
    LOUD = auto()


def for_player(say: Words, match: PlayView, hand: HandView, who: Sequence[str]) -> list[Ranked]:
    """Who took which hand, what was done for the viewer, and the last turn or two of this hand."""
    me, emojis = match.table.seat, dict(match.table.reactions)
    assert me is not None
    turns = story.since_my_move(hand)
    theirs = [turn for turn in turns if turn[0].seat != me][-min(len(who) - 1, 2) :]
    found, for_me = list(_ended(say, match, who)), list(_made_for_me(say, match, hand, turns))
    played = (turn for turn in reversed(turns) if turn[0].seat == me and any(e.did is Did.PLAY for e in turn))
    if (my_last := next(played, None)) is None:
        found += for_me
    for turn in turns:
        if turn is my_last:
            found += for_me
        if any(turn is each for each in theirs):
            found.append(_their_turn(say, hand, who, turn, last=turn is theirs[-1]))
            if turn is theirs[-1] and (emoji := emojis.pop(turn[0].seat, None)):
                found[-1] = Ranked(f"{found[-1].text} {EMOJIS[emoji]}", Weight.LOUD)
        elif turn[0].seat == me and any(turn is each for each in turns[-2:]):
            found += _my_turn(say, turn)
    if others := dotted(*(f"{who[seat]} {EMOJIS[emoji]}" for seat, emoji in emojis.items() if seat != me)):
        found.append(Ranked(others, Weight.LOUD))
    return found


def for_public(say: Words, match: PlayView, hand: HandView, who: Sequence[str]) -> list[Ranked]:
    turns = [turn for turn in story.turns(hand.view.events) if turn[-1].did is not Did.DRAW]
    # A turn that was lost is told with the card that cost it.
    lost = turns[1:] and turns[-1][0].move == turns[-2][-1].move and turns[-1][-1].did is not Did.PASS
    last = [_their_turn(say, hand, who, story.gist(turn), last=True) for turn in turns[-2 if lost else -1 :]]
    return [*_ended(say, match, who), *last]


def hands_won(
    say: Words, table: TableView, who: Sequence[str], results: Sequence[HandResult], me: int | None
) -> list[str]:
    """Who took which of those hands, a side to a line, with no full stop."""
    taken: dict[tuple[int, ...], list[int]] = {}
    for result in results:
        taken.setdefault(story.went_out(table.rules, result), []).append(result.number)
    found = []
    for side, numbers in taken.items():
        key = "news-rounds" if table.rules.rounds else "news-hands"
        hands = say(key, numbers=listed(say, list(map(str, sorted(numbers)))), count=len(numbers))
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


def _ended(say: Words, match: PlayView, who: Sequence[str]) -> Iterator[Ranked]:
    table, results = match.table, ended(match.sheet, match.sheet.news)
    if not results:
        return
    for won in hands_won(say, table, who, results, table.seat):
        in_full = len(results) == 1 and table.seat is not None
        yield Ranked(_charged(say, table, who, won, results[0]) if in_full else f"{won}.", Weight.HAND_WON)
    for result in results:
        title = story.hand_title(say, table, result.number)
        for text, weight in (
            (story.reset_line(say, table.rules, who, match.sheet, [result.number]), Weight.LOUD),
            (story.bonus_line(say, table.rules, who, result), Weight.HAND_WON),
        ):
            if text:
                yield Ranked(say("titled", title=title, text=text) if results[1:] else text, weight)
    for text in (caught(say, table, who, results), _new_lead(say, match, who, len(results))):
        if text:
            yield Ranked(text, Weight.DRAMA)


def _charged(say: Words, table: TableView, who: Sequence[str], won: str, result: HandResult) -> str:
    """With what the hand cost the viewer; or else the one side that it cost anything."""
    points = result.outcome.points
    charges = {side: sum(points[seat] for seat in side) for side in table.rules.sides(len(points))}
    losers = [side for side, charge in charges.items() if charge > 0]
    if mine := next((side for side in losers if table.seat in side), None):
        return say("news-you-charged", what=won, points=charges[mine])
    if len(losers) == 1:
        (side,) = losers
        return say(
            "news-charged", what=won, points=charges[side], names=side_name(who, side), count=len(side)
        )
    return f"{won}."


def _new_lead(say: Words, match: PlayView, who: Sequence[str], hands: int) -> str | None:
    """If the last so many hands have put in front a side that was behind."""
    table, now = match.table, match.sheet.score
    before = score(table.rules, len(who), now.hands[:-hands]).totals
    ahead = [seat for seat, rank in enumerate(ranks(now.totals)) if rank == 1]
    side = table.rules.side_of(ahead[0], len(who))
    if len(ahead) > len(side) or ranks(before)[ahead[0]] == 1:
        return None
    return (
        say("news-you-lead")
        if table.seat in side
        else say("news-lead", names=side_name(who, side), count=len(side))
    )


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
    elif not (timed_out or match.last_hand):
        del played[Mover.STAND_IN]  # The viewer may have only just taken the seat.
    for mover, cards in played.items():
        if cards:
            named = "… " * (len(cards) > MOST_CARDS) + cards_text(say, cards[-MOST_CARDS:])
            yield Ranked(
                say(_MADE_FOR_ME[mover], cards=named), Weight.LOUD if mover is Mover.STAND_IN else Weight.MINE
            )


def _my_turn(say: Words, turn: Turn) -> Iterator[Ranked]:
    """What a turn with no card played has brought the viewer, which the picture does not show."""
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
    title = story.hand_title(say, match.table, number)
    return say("news-moved-on", title=title, card=cards_text(say, played)) if played else None
