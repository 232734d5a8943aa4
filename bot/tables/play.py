"""Looking at a hand and making a move."""

from bot.computer.choice import Choice, Level
from bot.computer.worker import Thinker
from bot.rules import IllegalMove, Move, RuleSet, Unreadable
from bot.rules.cards import DRAW
from bot.store import tables
from bot.store.model import Mover, Presence, Status, Table
from bot.store.tables import Listed
from bot.tables import clocks
from bot.tables.desk import Desk
from bot.tables.game import Game
from bot.tables.refusal import No, Refusal
from bot.tables.sight import HandSight, Sight
from bot.tables.who import Who

DRAW_UNTIL = "draw-until"


async def look(desk: Desk, who: Who, table_id: int) -> Sight:
    """The player's own sight of a table. It counts as being there, so it is a write."""
    async with desk.table(table_id, who) as game:
        place, _ = game.seated(who)
        if game.table.status is Status.LOBBY:
            raise Refusal(No.NOT_STARTED)
    return game.sight(place)


async def glance(desk: Desk, who: Who, table_id: int) -> Sight:
    """What anyone in the server may see, or a player from their seat."""
    game = await desk.peek(table_id, who)
    return game.sight(game.table.seat_of(who.user_id))


async def table(desk: Desk, who: Who, table_id: int) -> Table:
    """A table without its hands, which can be had even if one of them is damaged."""
    return (await desk.peek(table_id, who)).table


async def look_back(desk: Desk, who: Who, table_id: int, number: int) -> tuple[Sight, HandSight]:
    """An ended hand, as its player or the public saw it."""
    game = await desk.peek(table_id, who)
    sight = game.sight(game.table.seat_of(who.user_id))
    if all(result.number != number for result in sight.results):
        raise Refusal(No.OLD_SCREEN)
    return sight, game.hand_sight(number, sight.seat)


async def move(desk: Desk, who: Who, table_id: int, number: int, count: int, text: str) -> Sight:
    """Make the move that a button names, if the hand is still as that button saw it.

    A wild that has yet to name its suit changes nothing.
    """
    async with desk.table(table_id, who) as game:
        place = _on_turn(game, who, number, count)
        if f"{text}:C" in game.hand(number).legal:
            game.hold = game.table.version > game.table.published_version
        else:
            try:
                ended = _make(game, number, text)
            except (IllegalMove, Unreadable):
                raise Refusal(No.ILLEGAL) from None
            seat = game.table.seats[place]
            seat.timeouts, seat.moved_version, seat.presence = 0, game.table.version, Presence.PRESENT
            game.hold = not ended and not seat.preferences.obvious
            if ended:
                clocks.stop(game, seat)
            else:
                clocks.hang_up(game, seat)
    return game.sight(place)


async def hint(desk: Desk, thinker: Thinker, who: Who, table_id: int, number: int, count: int) -> Choice:
    game = await desk.peek(table_id, who)
    place = _on_turn(game, who, number, count)
    if not game.table.practice:
        raise Refusal(No.PRACTICE_ONLY)
    seed = hash((table_id, number, count))
    return await thinker.choose(game.view(number, place), Level.EXPERT, seed, thorough=True)


async def my_tables(desk: Desk, who: Who) -> list[Listed]:
    async with desk.database.glancing() as sql:
        return await tables.of_user(sql, who.user_id, who.guild_id)


async def rules_here(desk: Desk, who: Who) -> RuleSet | None:
    async with desk.database.glancing() as sql:
        return await tables.rules_in_channel(sql, who.user_id, who.guild_id, who.channel_id)


def _on_turn(game: Game, who: Who, number: int, count: int) -> int:
    place, _ = game.seated(who)
    game.require_play()
    if number not in game.open or len(game.hand(number).moves) != count:
        raise Refusal(No.OLD_SCREEN)
    if game.hand(number).turn != place:
        raise Refusal(No.NOT_YOUR_TURN)
    return place


def _make(game: Game, number: int, text: str) -> bool:
    if text != DRAW_UNTIL:
        return game.play(number, Move.parse(text), Mover.PLAYER)
    while not game.play(number, DRAW, Mover.PLAYER):
        if game.hand(number).legal != (DRAW,):
            return False
    return True
