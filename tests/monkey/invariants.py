"""What holds of any table at rest, however it got there. Each check yields the ways in which it does not."""

import re
from contextlib import suppress

from bot.rules import Move
from bot.rules.errors import UnworkableRules
from tests.monkey.stored import IN_PLAY
from tests.room import DAY

MOST_AT_ONCE = 5
GAMES = {"eights": "Eights", "switch": "Switch", "french": "French Eights", "party": "Party Eights"}
GAMES |= {"maumau": "Mau-Mau", "huit": "Huit américain", "101": "101"}
EFFECTS = {"skip": "next misses a turn", "reverse": "reverses the order", "again": "play again"}
PACES = {"live": "60 seconds", "daily": "24 hours", "slow": "3 days"}
CLOSED = {
    "cancelled": "was cancelled",
    "expired": "has closed",
    "called-off": "was called off",
    "abandoned": "is void",
    "unopened": "never opened their hand",
}
RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def can_go_on(table):
    anyone_here = any(seat.here for seat in table.seats)
    if table.status in ("lobby", *IN_PLAY) and table.due_at is None:
        yield "it is open, and nothing will ever wake it"
    if table.status == "lobby" and not any(
        table.hosted_by(seat.user_id) for seat in table.seats if seat.user_id
    ):
        yield "its host has no seat"
    if table.status in IN_PLAY:
        if not table.hands:
            yield f"it is {table.status}, with no hand dealt"
        if not any(seat.user_id and not seat.unseated for seat in table.seats):
            yield "it waits, though nobody is left who could come back"
        if anyone_here != (table.status == "playing"):
            yield f"it is {table.status}, with {'someone' if anyone_here else 'nobody'} playing"
    for number, hand in table.hands.items() if table.status == "playing" else ():
        seat = table.seats[hand.turn]
        if not seat.here:
            yield f"hand {number} waits for a computer or the stand-in"
        elif (seat.deadline is None and seat.away_since is None) != table.solo or not seat.waiting_since:
            yield f"hand {number} waits for {seat.name}, who has the wrong clock"


def daily_is_fair(step, was, table):
    me, day_ends = table.seats[0], (table.day + 1) * DAY
    others = [each for each in step.after.values() if each.day == table.day and each.id != table.id]
    if table.message or me.deadline:
        yield "it is a daily deal, and has a message or a clock"
    if table.status not in ("playing", "finished", "expired", "abandoned") or table.computers != ["normal"]:
        yield f"it is a daily deal, and is {table.status} against {table.computers}"
    if table.status == "playing" and table.due_at is None:
        yield "it will never end"
    if was is None and step.at >= day_ends:
        yield "it was begun after its day"
    if me.user_id and any(each.seat_of(me.user_id) for each in others):
        yield f"{me.name} has a second try"
    if was and was.open != table.open and step.user_id != me.user_id:
        yield "it was played by someone else"
    decks = {(dealt.number, dealt.deck) for each in (table, *others) for dealt in each.open}
    if len(decks) > len(dict(decks)):
        yield "its cards differ from another player's"


def deck_is_spent(step, control):
    day = step.after[control.table_id].day
    in_play = any(table.day == day and table.status == "playing" for table in step.after.values())
    if day and (in_play or step.at < (day + 1) * DAY):
        yield "its cards are on show, and can still be played"


def votes_are_applied(table):
    if table.status in IN_PLAY and table.voters and all(seat.wants_off for seat in table.voters):
        yield "everyone has voted to call it off, and it goes on"


def one_player_each(table):
    people = [seat for seat in table.seats if seat.user_id]
    if len({seat.user_id for seat in people}) < len(people):
        yield "someone has two seats"
    for seat in people:
        if seat.guild_id != table.guild_id:
            yield f"{seat.name} sits as a player of another place"


def message_is_true(table, text, winners):
    """`text` has the alt text too, and `winners` are seat numbers."""
    if table.status == "lobby":
        expected = _lobby(table)
    elif table.status in IN_PLAY:
        expected = _match(table)
    elif table.status == "finished":
        expected = [f"🏆.*{_name(table.seats[seat])}.* win" for seat in winners]
    else:
        expected = [CLOSED[table.status]]
    for pattern in expected:
        if not re.search(pattern, text, re.MULTILINE):
            yield f"it is {table.status}, and its message has nothing like {pattern!r}:\n{text}"


def _name(seat):
    return rf"\*\*{_plain_name(seat)}\*\*"


def _number(total):
    return str(total).replace("-", "−")


def _plain_name(seat):
    """A finished match's message is not edited when someone is erased."""
    return "Computer ?[0-9]*" if seat.level else seat.name or "[^*\n]+"


def _lobby(table):
    terms, rules = table.terms, table.rules
    yield "^#+ ." if table.preset_name else f"^#+ {GAMES[rules.name]}"
    yield PACES[table.pace]
    yield from ["No clock"] * (terms.practice and table.solo)
    yield f"{rules.target} loses" if rules.target else f"{rules.rounds} rounds|One hand only"
    yield (
        "Practice"
        if terms.practice
        else "Friendly"
        if terms.friendly
        else "No stake"
        if terms.stake is None
        else "play-money stakes|Stake: 1 play"
        if terms.stake == 1
        else f"Stake: {terms.stake:,} play"
    )
    for key, effect in rules.effects.items():
        does = f"next draws {effect.draws}" if effect.draws else EFFECTS[effect]
        yield rf"`[^`]*\b{key[0].replace('T', '10')}[^`]*` {does}"
    yield _free_seats(table) if table.door_open else "by invitation"
    for seat in table.seats:
        role = seat.level or (table.hosted_by(seat.user_id) and "host")
        if seat.presence == "asked":
            yield f"<@{seat.user_id}>.*(to accept|joins?)\\.$"
        else:
            yield _name(seat) + (rf" \({role}\)" if role else "(,| ·)")
    if rules.partnered(len(table.seats)):
        yield "{0} and {2} against {1} and {3}".format(*map(_name, table.seats))


def _free_seats(table):
    """The limit is the most that the packs can deal to, which with large hands is below `max_seats`."""
    for most in range(table.rules.max_seats, 1, -1):
        with suppress(UnworkableRules):
            table.rules.check(most)
            break
    free = most - len(table.seats)
    return f"· {free} seats? free$" if free else "· full$"


def _match(table):
    """It may show any hand in play, but all of one."""
    yield from ["^### Paused"] * (table.status == "paused")
    for hand in table.hands.values() if table.status == "playing" else ():
        yield f"^### .*{_name(table.seats[hand.turn])}.* to play"
    for seat in table.seats:
        yield from [f"{_name(seat)}.* · .*stand-in playing"] * (not (seat.level or seat.here))
    if table.face_down:
        yield r"(?s)\A(?!.*([♣♦♥♠]|Top card|\d cards?| won )).*stay face down"
        return
    yield "|".join(_pictured(table, hand) for hand in table.hands.values())
    for side in table.rules.sides(len(table.seats)) if table.rules.rounds != 1 else ():
        yield f"{' & '.join(_name(table.seats[seat]) for seat in side)}:? {_number(table.totals[side[0]])} ·"


def _pictured(table, hand):
    top = f"{RANKS.get(hand.top.rank, hand.top.rank)} of {SUITS[hand.top.suit]}"
    seats = (
        _plain_name(seat)
        + " to play" * (place == hand.turn and table.status == "playing")
        + f" · {f'{len(held)} cards?' if held else 'out'}"
        + f" · {_number(table.totals[place])} penalty points?" * (table.rules.rounds != 1)
        for place, (seat, held) in enumerate(zip(table.seats, hand.held, strict=True))
    )
    return "\n".join([rf"^Top card {top}.* stock {len(hand.stock)}\b.*", *seats]) + "$"


def move_is_the_viewers(control):
    """A card's button gives the card away, so only its holder may be shown it."""
    _, table_id, number, count, move = control.id.split(":", 4)
    table = control.tables[int(table_id)]
    hand = table.hands.get(int(number))
    if not control.shown.private:
        yield f"{control.id} is on a message that is not private"
    elif hand and len(hand.moves) == int(count):
        if table.seats[hand.turn].user_id != control.owner:
            yield f"{control.id} is shown to someone whose turn it is not"
        if not any(legal.startswith(Move.parse(move.removesuffix("-until"))) for legal in hand.legal):
            yield f"{control.id} is offered, and is not legal"
