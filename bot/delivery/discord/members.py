"""What Discord knows of a server's members: who is barred, and who can see a channel."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.accounts import servers
from bot.delivery.replies.reply import UNDELIVERED, Reply
from bot.model.ids import ChannelId, GuildId, UserId
from bot.model.location import Location
from bot.model.people import Player
from bot.model.refusal import Reason, Refusal
from bot.model.table.views.values import SeatNote, TableView
from bot.runtime.transaction import Backend
from bot.screens.naming import names, person
from bot.screens.text import listed

Place = discord.abc.GuildChannel | discord.Thread


async def require_not_barred(
    backend: Backend,
    reply: Reply,
    guild_id: GuildId | None,
    guests: Sequence[discord.User | discord.Member] = (),
) -> None:
    """Refuse a user, or their guests, with that server's barred role. It may ask Discord."""
    role_id = (await servers.server(backend, guild_id)).barred_role if guild_id else None
    if guild_id is None or role_id is None:
        return
    user = reply.interaction.user
    if reply.actor.guild_id != guild_id:
        # A tap in a direct message comes with no roles.
        client = reply.interaction.client
        try:
            if not (guild := client.get_guild(guild_id)) or guild.unavailable:
                guild = await client.fetch_guild(guild_id, with_counts=False)
            user = await guild.fetch_member(user.id)
        except discord.NotFound:
            raise Refusal(Reason.NOT_A_MEMBER) from None
        except UNDELIVERED:
            raise Refusal(Reason.ROLES_UNKNOWN) from None
    if _has_role(user, role_id):
        raise Refusal(Reason.BARRED)
    for guest in guests:
        if _has_role(guest, role_id):
            raise Refusal(Reason.BARRED_GUEST, name=person(reply.say, guest.display_name))


def _has_role(user: discord.User | discord.Member, role_id: int) -> bool:
    return isinstance(user, discord.Member) and user.get_role(role_id) is not None


def can_see(reply: Reply, channel_id: ChannelId) -> bool:
    """Whether the user is known to, without asking Discord. A private thread counts only from within."""
    guild, user = reply.interaction.guild, reply.interaction.user
    place = guild.get_channel_or_thread(channel_id) if guild else None
    if channel_id == reply.actor.channel_id:
        return True
    if place is None or not isinstance(user, discord.Member):
        return False
    with suppress(discord.ClientException):  # The thread's own channel is unknown.
        return _may_view(place, user) and not _needs_inviting(place, user)
    return False


def _place_of(guild: discord.Guild | None, channel_id: ChannelId | None) -> Place | None:
    return guild.get_channel_or_thread(channel_id) if guild and channel_id else None


def _is_open(place: Place | None) -> bool:
    if isinstance(place, discord.Thread):
        return not place.is_private() and _is_open(place.parent)
    if place is None or isinstance(place, discord.channel.VocalGuildChannel):
        return False
    hidden = any(overwrite.view_channel is False for overwrite in place.overwrites.values())
    return place.guild.default_role.permissions.view_channel and not hidden


def is_open_to_all(client: discord.Client, location: Location) -> bool:
    """Whether every member of its server is known to see a place."""
    return _is_open(_place_of(client.get_guild(location.guild_id or 0), location.channel_id))


async def places_seen_by(
    client: discord.Client, user_id: UserId, locations: Sequence[Location]
) -> list[ChannelId]:
    """Those places of one server, and then their parents, less any that a user is known not to see.

    If that is all of them, the server's system channel will do. Discord is asked only of a restricted place.
    """
    guild = client.get_guild(locations[0].guild_id or 0)
    ids = [*(it.channel_id for it in locations), *(it.parent_id for it in locations if it.parent_id)]
    member, seen = None, list[ChannelId]()
    for channel_id in [*dict.fromkeys(ids), None]:
        if channel_id is None and (seen or not (guild and guild.system_channel)):
            break
        place = _place_of(guild, channel_id) if channel_id else guild and guild.system_channel
        if place and not _is_open(place):
            try:
                member = member or await place.guild.fetch_member(user_id)
                if not _may_view(place, member):
                    continue
            except discord.NotFound:
                return []
            except (discord.ClientException, *UNDELIVERED):
                pass
        seen.append(channel_id or ChannelId(place.id if place else 0))
    return seen


async def member_of_server(reply: Reply, user_id: UserId) -> discord.Member:
    """Ask Discord for a member of the server that a tap came from."""
    if not (guild := reply.interaction.guild):
        raise Refusal(Reason.SERVER_ONLY)
    try:
        return await guild.fetch_member(user_id)
    except discord.NotFound:
        raise Refusal(Reason.GUEST_GONE) from None


def invitable(reply: Reply, guests: Sequence[discord.User | discord.Member]) -> list[tuple[UserId, str]]:
    """Each guest's id and name. A bot is refused, and so is a guest who cannot see the channel.

    A private thread will do, since the invitation's mention adds a guest to it.
    """
    place = reply.interaction.channel
    for guest in guests:
        if guest.bot:
            raise Refusal(Reason.BOT_INVITED)
        with suppress(discord.ClientException):  # The thread's own channel is unknown.
            if isinstance(guest, discord.Member) and isinstance(place, Place) and not _may_view(place, guest):
                raise Refusal(Reason.HIDDEN_FROM_GUEST, name=person(reply.say, guest.display_name))
    return [(UserId(guest.id), guest.display_name) for guest in guests]


async def require_all_can_see(reply: Reply, table: TableView) -> None:
    """Refuse the place that a tap came from if one of the table's players is known not to see it."""
    place = reply.interaction.channel
    if table.location.channel_id == reply.actor.channel_id or not isinstance(place, Place):
        return
    shut_out = [
        name
        for seat, name in zip(table.seats, names(reply.say, table), strict=True)
        if seat.user_id
        and seat.user_id != reply.actor.user_id
        and seat.note is not SeatNote.UNSEATED
        and await _is_shut_out(place, seat.user_id)
    ]
    if shut_out:
        raise Refusal(Reason.HIDDEN_PLACE, names=listed(reply.say, shut_out))


async def who_could_come(
    backend: Backend, reply: Reply, location: Location, players: Sequence[Player], most: int
) -> list[Player]:
    """The first so many who are known to be members, not barred, and able to see the place.

    A mention would add its reader to a private thread, so nobody is called to one.
    """
    guild, found = reply.interaction.guild, list[Player]()
    here = location.channel_id == reply.actor.channel_id
    place = reply.interaction.channel if here else guild and guild.get_channel_or_thread(location.channel_id)
    if not isinstance(place, Place) or (isinstance(place, discord.Thread) and place.is_private()):
        return []
    barred = (await servers.server(backend, location.guild_id)).barred_role
    for player in players:
        with suppress(discord.ClientException, *UNDELIVERED):
            member = await place.guild.fetch_member(player.user_id)
            if _may_view(place, member) and not (barred and _has_role(member, barred)):
                found.append(player)
        if len(found) == most:
            break
    return found


async def _is_shut_out(place: Place, user_id: int) -> bool:
    """Someone who has left the server loses nothing by a move, and what Discord will not say is let pass."""
    with suppress(discord.ClientException, *UNDELIVERED):
        member = await place.guild.fetch_member(user_id)
        if not _may_view(place, member):
            return True
        if isinstance(place, discord.Thread) and _needs_inviting(place, member):
            try:
                await place.fetch_member(user_id)
            except discord.NotFound:
                return True
    return False


def _may_view(place: Place, member: discord.Member) -> bool:
    held = place.permissions_for(member)
    return held.view_channel and (held.connect or not isinstance(place, discord.channel.VocalGuildChannel))


def _needs_inviting(place: Place, member: discord.Member) -> bool:
    private = isinstance(place, discord.Thread) and place.is_private()
    return private and not place.permissions_for(member).manage_threads
