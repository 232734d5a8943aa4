"""Opening a table: by a command, as a rematch, or with no user acting."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.computer.choice import Level
from bot.model.ids import PlayerId, TableId, UserId
from bot.model.location import Location
from bot.model.people import Actor, Computer, Former, Player
from bot.model.refusal import Reason, Refusal
from bot.model.table.actions import Action
from bot.model.table.lobby import lobbies
from bot.model.table.match import matches, reactions
from bot.model.table.match.decks import Decks, Shuffled
from bot.model.table.phases import Finished, Header, Lobby, Open, Table
from bot.model.table.policy import Origin, Source
from bot.model.table.terms import Pace, TableSettings
from bot.model.table.views import viewing
from bot.model.table.views.values import AnyView
from bot.runtime.transaction import Backend, Transaction
from bot.store.accounts import invitations, people, servers
from bot.store.table import table_queries, tables
from bot.tables import inviting, limits
from bot.tables.lobby import join_in


class Request(NamedTuple):
    """What `/eights` asked for. The server's defaults fill what is None."""

    locale: str
    rules: str | None = None
    pace: Pace | None = None
    stake: int | None = None
    invited: Sequence[tuple[UserId, str]] = ()
    computer: Level | None = None
    challenge: bool = False
    """It is one tap, so a second must not open a second lobby."""


class Opened(NamedTuple):
    view: AnyView
    unpinged: Sequence[str] = ()
    """The names of the guests who have had enough of this host's invitations. A block does not show."""


async def open_table(backend: Backend, actor: Actor, request: Request) -> Opened:
    """Open a table, with its public view.

    In a direct message the match starts at once, against the computer.
    """
    direct = actor.guild_id is None
    if direct and request.invited:
        raise Refusal(Reason.SERVER_ONLY)
    async with backend.transaction() as tx:
        server = await servers.load(tx.sql, actor.guild_id)
        settings = server.settings(request.rules, request.pace, request.stake)
        names = {actor.user_id: actor.name} | dict(request.invited)
        players = [await people.register(tx.sql, it, actor.guild_id, name) for it, name in names.items()]
        if request.challenge and (
            place := await table_queries.lobby_with(tx.sql, players[0].id, players[-1].id)
        ):
            raise Refusal(Reason.CHALLENGED, channel=f"<#{place}>")
        occupants: list[Player | Computer] = [*players]
        if request.computer or direct:
            occupants.append(
                Computer(request.computer or await table_queries.last_level(tx.sql, actor.user_id))
            )
        lobby, unpinged = await _lobby(tx, actor, request.locale, settings, Origin(), occupants)
        # In a server, the answer to the command becomes the table's message.
        table = await tx.save(lobbies.start(lobby, tx.shuffle) if direct else lobby, hold=not direct)
    return Opened(viewing.view(table, None, tx.now), unpinged)


async def rematch(
    backend: Backend, actor: Actor, table_id: TableId, locale: str, *, level_up: bool = False
) -> Opened:
    """Open a lobby on the same terms with the others' seats held, or join the one already opened.

    If that one has changed, the user is only shown it.
    """
    unpinged: list[str] = []
    async with backend.transaction() as tx:
        old = await tx.load(table_id, actor, Action.LEVEL_UP if level_up else Action.REMATCH)
        assert isinstance(old, Finished)
        if old.rematch_id and isinstance(await tx.load(old.rematch_id), Open):
            lobby = await tx.lobby(old.rematch_id, actor, Action.JOIN)
            same = lobbies.is_as_it_was(lobby, old)
            table = await join_in(tx, actor, lobby.id, lobby.revision) if same else lobby
        else:
            occupants = [
                Computer(seat.level.next_up) if level_up and isinstance(seat, Computer) else seat
                for seat in old.seats
                if not isinstance(seat, Former)
            ]
            origin = Origin(Source.REMATCH, old.id)
            lobby, unpinged = await _lobby(
                tx, actor, locale, old.header.settings.for_rematch(), origin, occupants
            )
            lobby = reactions.carried_over(old, lobby)
            table = await tx.save(lobbies.start(lobby, tx.shuffle) if old.solo else lobby)
            await tx.save(replace(old, rematch_id=table.id))
    return Opened(viewing.view(table, actor, tx.now), unpinged)


async def open_match(
    tx: Transaction,
    location: Location,
    settings: TableSettings,
    origin: Origin,
    occupants: Sequence[Player | Computer],
    decks: Decks = Shuffled(),  # noqa: B008 - it is frozen
    seen: Mapping[PlayerId, int] | None = None,
) -> Table:
    """Start a match with no lobby, for people who have accepted its terms elsewhere.

    `seen` says when each was last known to be there, so that they are not pinged sooner than need be.
    """
    header = await _header(tx, location, settings, origin, decks)
    header = header._replace(closes_at=origin.policy.closes_at)
    return await tx.save(matches.begin(header, occupants, seen or {}, tx.shuffle))


async def _lobby(
    tx: Transaction,
    actor: Actor,
    locale: str,
    settings: TableSettings,
    origin: Origin,
    occupants: Sequence[Player | Computer],
) -> tuple[Lobby, list[str]]:
    server = await servers.load(tx.sql, actor.guild_id)
    server.require_channel(actor)
    await limits.require_server_has_room(tx.sql, actor.guild_id)
    await limits.require_user_may_hold(tx.sql, actor.user_id)
    location = Location(actor.guild_id, actor.channel_id, locale, server.language, actor.parent_id)
    host = next(each for each in occupants if isinstance(each, Player) and each.user_id == actor.user_id)
    guests = [each for each in occupants if isinstance(each, Player) and each != host]
    tired = [each for each in guests if await inviting.has_had_enough(tx, each, host)]
    blocking = [each for each in guests if await invitations.has_blocked(tx.sql, each.user_id, host.user_id)]
    header = await _header(tx, location, server.named(settings), origin, Shuffled())
    return lobbies.opened(header, host, occupants, tired + blocking, tx.now), [each.name for each in tired]


async def _header(
    tx: Transaction, location: Location, settings: TableSettings, origin: Origin, decks: Decks
) -> Header:
    await servers.register(tx.sql, location.guild_id)
    return Header(await tables.next_id(tx.sql), location, settings, origin, decks)
