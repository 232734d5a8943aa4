"""What a player may do at a match besides moving: leave, return, agree, call it off, move the table."""

from bot.store import servers
from bot.store.model import Presence, Status, Table
from bot.tables.desk import Desk
from bot.tables.game import Game
from bot.tables.lobby import check_channel
from bot.tables.refusal import No, Refusal
from bot.tables.sight import Sight
from bot.tables.who import Who


async def leave(desk: Desk, who: Who, table_id: int) -> Sight:
    """The stand-in takes the seat. The result stays the leaver's."""
    return await _be(desk, who, table_id, Presence.LEFT)


async def come_back(desk: Desk, who: Who, table_id: int) -> Sight:
    return await _be(desk, who, table_id, Presence.PRESENT)


async def _be(desk: Desk, who: Who, table_id: int, presence: Presence) -> Sight:
    async with desk.table(table_id, who) as game:
        place, seat = game.seated(who)
        game.require_play()
        if seat.presence is not presence:
            seat.presence, seat.timeouts, seat.wants_off = presence, 0, False
            game.touch()
    return game.sight(place)


async def agree_to_five(desk: Desk, who: Who, table_id: int) -> Sight:
    async with desk.table(table_id, who) as game:
        place, seat = game.seated(who)
        game.require_play()
        seat.wants_five = True
        game.touch()
    return game.sight(place)


async def call_off(desk: Desk, who: Who, table_id: int, wanted: bool) -> Table:
    """A player's vote, which must be everyone's who has not left; or the word of a moderator with no seat."""
    async with desk.table(table_id, who) as game:
        game.require_play()
        table = game.table
        as_moderator = who.moderator and table.seat_of(who.user_id) is None
        if wanted if as_moderator else _vote(game, who, wanted):
            game.close(Status.CALLED_OFF)
    return table


def _vote(game: Game, who: Who, wanted: bool) -> bool:
    _, mine = game.seated(who)
    if mine.presence is Presence.LEFT:
        raise Refusal(No.NOT_SEATED)
    mine.wants_off = wanted
    game.touch()
    return all(
        seat.wants_off for seat in game.table.seats if seat.user_id and seat.presence is not Presence.LEFT
    )


async def move_table(desk: Desk, who: Who, table_id: int, channel_id: int) -> None:
    """Post the table afresh in the channel that the player is in, or in a thread of it."""
    async with desk.work() as work:
        game = await work.game(table_id, who)
        table = game.table
        game.seated(who)
        if not table.status.open:
            raise Refusal(No.CLOSED)
        if who.guild_id != table.guild_id:
            raise Refusal(No.SERVER_ONLY)
        check_channel(await servers.load(work.sql, table.guild_id), who)
        table.channel_id = channel_id
        table.call_version += 1
        game.repost()
