"""Opening a table, sitting down at it, and starting the match."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.computer.choice import Level
from bot.rules import RuleSet, UnworkableRules
from bot.rules.errors import Flaw
from bot.store import people, servers, tables
from bot.store.model import DAY, DIRECT, Pace, Presence, Seat, Status, Table
from bot.store.servers import Server
from bot.tables.desk import Desk, Work
from bot.tables.game import Game
from bot.tables.refusal import No, Refusal
from bot.tables.sight import Sight
from bot.tables.who import Who

LOBBY_LASTS = 7 * DAY
MAX_STAKE = 1000
TABLES_FOR_A_USER = 50
TABLES_FOR_A_SERVER = 2000


class Request(NamedTuple):
    """What `/eights` asked for. The server's defaults fill what is None."""

    language: str
    rules: str | None = None
    pace: Pace | None = None
    stake: int | None = None
    invited: Sequence[tuple[int, str]] = ()
    computer: Level | None = None


async def open_table(desk: Desk, who: Who, request: Request) -> Sight:
    """In a direct message the match starts at once, against the computer."""
    direct = who.guild_id == DIRECT
    if direct and request.invited:
        raise Refusal(No.SERVER_ONLY)
    async with desk.work() as work:
        server = await servers.load(work.sql, who.guild_id)
        rules = server.choices[request.rules or server.rules]
        stake = checked_stake(server.stake if request.stake is None else request.stake)
        game = await _open(work, who, server, rules, request.pace or server.pace, stake, request.language)
        for user_id, name in request.invited:
            if game.table.seat_of(user_id) is None:
                _add(game, await _seat_for(work, user_id, who.guild_id, name, Presence.ASKED))
        if request.computer or direct:
            _add(game, Seat(level=request.computer or Level.NORMAL))
        if direct:
            _start(game)
        # In a server, the answer to the command becomes the table's message.
        game.hold = not direct
    return game.sight(0 if direct else None)


async def rematch(desk: Desk, who: Who, table_id: int) -> Sight:
    """Open a lobby on the same terms with the others' seats held, or join the one already opened."""
    async with desk.work() as work:
        old = await work.game(table_id, who)
        old.seated(who)
        was = old.table
        if was.status.open:
            raise Refusal(No.OLD_SCREEN)
        if who.guild_id != was.guild_id:
            raise Refusal(No.SERVER_ONLY)
        if was.rematch_id and (game := await work.game(was.rematch_id)).table.status.open:
            await _join(work, game, who, terms=0)
        else:
            server = await servers.load(work.sql, who.guild_id)
            game = await _open(work, who, server, was.rules, was.pace, was.stake, was.language)
            (mine,) = game.table.seats
            game.table.seats = [
                mine if seat.user_id == who.user_id else _held_again(seat)
                for seat in was.seats
                if seat.user_id or seat.level
            ]
            was.rematch_id = game.table.id
            if sum(not seat.level for seat in was.seats) == 1:
                _start(game)
    return game.sight(game.table.seat_of(who.user_id))


async def join(desk: Desk, who: Who, table_id: int, terms: int) -> None:
    async with desk.work() as work:
        await _join(work, await work.game(table_id, who), who, terms)


async def leave(desk: Desk, who: Who, table_id: int) -> None:
    async with desk.table(table_id, who) as game:
        require_lobby(game)
        stand_up(game, game.seated(who)[0])


async def cancel(desk: Desk, who: Who, table_id: int) -> None:
    async with desk.table(table_id, who) as game:
        require_lobby(game)
        if not (who.moderator or is_host(game.table, who)):
            raise Refusal(No.HOST_OR_MODERATOR)
        game.close(Status.CANCELLED)


async def start(desk: Desk, who: Who, table_id: int, *, without_the_rest: bool = False) -> Sight:
    """The table stays a lobby while seats are held, until the host says to start without them."""
    async with desk.table(table_id, who) as game:
        place = joined(game, who)
        table = game.table
        me = table.seats[place]
        ready = [seat for seat in table.seats if seat.presence is Presence.PRESENT]
        if len(ready) < 2:
            raise Refusal(No.TOO_FEW)
        if without_the_rest and not is_host(table, who):
            raise Refusal(No.HOST_ONLY)
        if without_the_rest or ready == table.seats:
            table.seats = ready
            _start(game)
    return game.sight(table.seats.index(me))


async def choose_partner(desk: Desk, who: Who, table_id: int, other: int, version: int) -> None:
    async with desk.table(table_id, who) as game:
        place, table = joined(game, who), game.table
        if version != table.version:
            raise Refusal(No.OLD_SCREEN)
        if not table.rules.partnered(len(table.seats)) or other == place:
            raise Refusal(No.NO_PARTNERS)
        opposite = (place + 2) % 4
        table.seats[other], table.seats[opposite] = table.seats[opposite], table.seats[other]
        game.touch()


async def add_computer(desk: Desk, who: Who, table_id: int) -> Sight:
    async with desk.table(table_id, who) as game:
        joined(game, who)
        _add(game, Seat(level=Level.NORMAL))
    return game.sight()


async def change_computer(desk: Desk, who: Who, table_id: int, place: int, level: Level | None) -> Sight:
    """Set a computer's level, or with None take it away."""
    async with desk.table(table_id, who) as game:
        joined(game, who)
        seats = game.table.seats
        if place >= len(seats) or not seats[place].level:
            raise Refusal(No.OLD_SCREEN)
        if level:
            seats[place].level = level
        else:
            del seats[place]
        game.touch()
    return game.sight()


def stand_up(game: Game, place: int) -> None:
    del game.table.seats[place]
    game.touch()
    # After a change of terms everyone but the host is only asked, and may still want the table.
    if not any(seat.person_playing or (seat.user_id and seat.seen_at) for seat in game.table.seats):
        game.close(Status.CANCELLED)


def require_lobby(game: Game) -> None:
    if game.table.status is not Status.LOBBY:
        raise Refusal(No.STARTED if game.table.status.in_play else No.CLOSED)


def joined(game: Game, who: Who) -> int:
    require_lobby(game)
    place, seat = game.seated(who)
    if seat.presence is not Presence.PRESENT:
        raise Refusal(No.NOT_SEATED)
    return place


def is_host(table: Table, who: Who) -> bool:
    return any(seat.user_id == who.user_id and seat.player_id == table.host for seat in table.seats)


def checked_stake(stake: int | str) -> int:
    digits = "".join(str(stake).replace(",000", "000").split())
    if not (digits.isdecimal() and int(digits) <= MAX_STAKE):
        raise Refusal(No.BAD_STAKE, most=MAX_STAKE)
    return int(digits)


def check_rules(rules: RuleSet, seats: int) -> None:
    seats = max(seats, 2)
    try:
        rules.check(seats)
    except UnworkableRules as error:
        if error.flaw is Flaw.PLAYERS:
            raise Refusal(No.TOO_MANY, most=rules.max_seats, seats=seats) from None
        raise Refusal(No.PACK_TOO_SMALL, seats=seats, cards=rules.cards_each(seats)) from None


def check_channel(server: Server, who: Who) -> None:
    if server.channels and not {who.channel_id, who.parent_id} & set(server.channels):
        raise Refusal(No.WRONG_CHANNEL, channels=" ".join(f"<#{channel}>" for channel in server.channels))


async def _open(
    work: Work, who: Who, server: Server, rules: RuleSet, pace: Pace, stake: int, language: str
) -> Game:
    check_channel(server, who)
    if who.guild_id != DIRECT and await tables.count_open(work.sql, who.guild_id) >= TABLES_FOR_A_SERVER:
        raise Refusal(No.SERVER_LIMIT, most=TABLES_FOR_A_SERVER)
    await servers.register(work.sql, who.guild_id)
    seat = await _own_seat(work, who)
    table = Table(0, who.guild_id, who.channel_id, rules, pace, stake, language, seat.player_id or 0)
    table.expires_at, table.server_language = work.now + LOBBY_LASTS, server.language
    game = await work.create(table)
    _add(game, seat)
    return game


async def _join(work: Work, game: Game, who: Who, terms: int) -> None:
    require_lobby(game)
    table = game.table
    place = table.seat_of(who.user_id)
    if place is not None and table.seats[place].presence is Presence.PRESENT:
        raise Refusal(No.ALREADY_SEATED)
    if terms != table.terms:
        raise Refusal(No.TERMS_CHANGED)
    seat = await _own_seat(work, who)
    if place is None:
        _add(game, seat)
    else:
        table.seats[place] = seat
        game.touch()


async def _own_seat(work: Work, who: Who) -> Seat:
    if await tables.count_sat_at(work.sql, who.user_id) >= TABLES_FOR_A_USER:
        raise Refusal(No.USER_LIMIT, most=TABLES_FOR_A_USER)
    seat = await _seat_for(work, who.user_id, who.guild_id, who.name, Presence.PRESENT)
    seat.seen_at = work.now
    return seat


async def _seat_for(work: Work, user_id: int, guild_id: int, name: str, presence: Presence) -> Seat:
    player_id = await people.register(work.sql, user_id, guild_id, name)
    preferences = await people.preferences(work.sql, user_id)
    return Seat(player_id, presence=presence, user_id=user_id, name=name, preferences=preferences)


def _held_again(seat: Seat) -> Seat:
    presence = Presence.PRESENT if seat.level else Presence.ASKED
    return Seat(
        seat.player_id,
        seat.level,
        presence,
        user_id=seat.user_id,
        name=seat.name,
        preferences=seat.preferences,
    )


def _add(game: Game, seat: Seat) -> None:
    table = game.table
    most = table.rules.max_seats
    if len(table.seats) >= most:
        raise Refusal({4: No.FULL_OF_FOUR, 10: No.FULL_OF_TEN}.get(most, No.FULL), most=most)
    check_rules(table.rules, len(table.seats) + 1)
    table.seats.append(seat)
    game.touch()


def _start(game: Game) -> None:
    table = game.table
    check_rules(table.rules, len(table.seats))
    table.status, table.expires_at = Status.PLAYING, None
    game.rescore()
    game.touch()
