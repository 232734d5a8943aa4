"""Each person's ping: when it is next to be looked at, and the message that stands for it."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.model.durations import DAY
from bot.model.ids import ChannelId, GuildId, MessageId, PlayerId, Subject, UserId
from bot.model.notices.audiences import Concern
from bot.model.notices.pings import Level, Reader
from bot.model.table.seats import AT_TABLE
from bot.store.database.connection import Sql
from bot.store.table.rows import DIRECT

_DUE = "coalesce((SELECT user_id FROM players WHERE id = player_id), -player_id), channel_id, due_at"


_BY_DM = (
    "EXISTS (SELECT 1 FROM players JOIN preferences USING (user_id)"
    " WHERE id = player_id AND preferences.pings = 'dm')"
)


class Due(NamedTuple):
    person: int
    """A user's id; or for someone erased, whose ping is yet to be deleted, minus their player's."""
    channel_id: ChannelId
    at: int


class Kept(NamedTuple):
    player_id: PlayerId
    guild_id: GuildId | None
    reader: Reader
    version: int
    due_at: int | None
    refused_at: int
    serial: int
    channel_id: ChannelId
    message_id: MessageId | None
    digest: int | None


async def mark(sql: Sql, players: Mapping[PlayerId, Concern], channel_id: int, now: int) -> list[Due]:
    """Note that those players' agendas have changed.

    Nothing need be done for someone who is playing and has no ping, until they stop or a live turn is due.
    """
    if not players:
        return []
    told = "json_extract(:players, printf('$.\"%d\"[%d]', player_id, {}))"
    found = await sql.run(
        f"""
        INSERT INTO pings (player_id, channel_id, seen_at, due_at)
        SELECT key, :channel, json_extract(value, '$[0]'), :now FROM json_each(:players) WHERE true
        ON CONFLICT (player_id) DO UPDATE SET
            version = version + 1,
            seen_at = max(seen_at, excluded.seen_at),
            rested_at = iif({told.format(1)}, 0, rested_at),
            channel_id = iif(message_id OR NOT :channel, channel_id, :channel),
            due_at = min(coalesce(due_at, :now + {DAY}), iif(message_id OR {_BY_DM}, :now, coalesce(
                {told.format(2)}, max(:now, max(seen_at, excluded.seen_at) + {AT_TABLE})
            )))
        RETURNING player_id, {_BY_DM}, {_DUE}
        """,
        players=json.dumps(players),
        channel=channel_id,
        now=now,
    )
    await sql.many(
        "UPDATE pings SET rested_at = 0 WHERE player_id IN (SELECT direct.id FROM players"
        f" JOIN players direct USING (user_id) WHERE players.id = ? AND direct.guild_id = {DIRECT})",
        [(player_id,) for player_id, by_dm, *_ in found if by_dm and players[player_id].moved],
    )
    return [Due(*row[2:]) for row in found]


async def players_at(sql: Sql, subject: Subject) -> list[PlayerId]:
    """Those whose agenda may have a table or a competition on it."""
    found = await sql.run(
        f"SELECT player_id FROM notices WHERE {subject.kind}_id = :id"
        " UNION SELECT player_id FROM seats WHERE table_id = :table AND open AND player_id",
        id=subject.id,
        table=subject.id if subject.kind == "table" else None,
    )
    return [row[0] for row in found]


async def note_look(sql: Sql, user_id: UserId, guild_id: GuildId | None, now: int) -> list[PlayerId]:
    """Note that a user has looked since their ping rang. Returns their players for whom that is new."""
    found = await sql.run(
        f"UPDATE pings SET looked_at = :now, seen_at = :now WHERE {UNREAD} RETURNING player_id",
        user=user_id,
        guild=guild_id or DIRECT,
        now=now,
    )
    return [row[0] for row in found]


UNREAD = (
    "looked_at IS NULL AND player_id IN (SELECT id FROM players"
    f" WHERE user_id = :user AND (:guild = {DIRECT} OR guild_id IN (:guild, {DIRECT})))"
)
"""Picks the pings that a tap of `:user` in `:guild` is the first look at."""


async def due(sql: Sql, after: int, up_to: int) -> list[Due]:
    found = await sql.run(
        f"SELECT {_DUE} FROM pings WHERE due_at > ? AND due_at <= ? ORDER BY due_at", after, up_to
    )
    return [Due(*row) for row in found]


async def next_due(sql: Sql, after: int) -> int | None:
    moment: int | None = await sql.value("SELECT min(due_at) FROM pings WHERE due_at > ?", after)
    return moment


async def of_person(sql: Sql, person: int) -> list[Kept]:
    """One for each of a user's players, the one in direct messages too."""
    found = await sql.run(
        "SELECT guild_id, pings.* FROM players JOIN pings ON player_id = id WHERE user_id = ?1"
        " UNION ALL SELECT -1, * FROM pings WHERE player_id = -?1",
        person,
    )
    return [
        Kept(
            row["player_id"],
            row["guild_id"] or None,
            Reader(*(row[name] for name in Reader._fields))._replace(level=Level(row["level"])),
            *(row[name] for name in Kept._fields[3:]),
        )
        for row in found
    ]


async def save(sql: Sql, before: Kept, after: Kept) -> None:
    """What has been marked or looked at meanwhile stays so."""
    was, row = ({**it._asdict(), **it.reader._asdict()} for it in (before, after))
    changed = [name for name in (*Reader._fields[1:], *Kept._fields[5:]) if row[name] != was[name]]
    await sql.run(
        f"UPDATE pings SET {''.join(f'{name} = :{name}, ' for name in changed)}"
        " due_at = iif(version = :version, :due_at, min(due_at, coalesce(:due_at, due_at)))"
        " WHERE player_id = :player_id",
        **{name: row[name] for name in (*changed, "version", "due_at", "player_id")},
    )


async def delete(sql: Sql, player_ids: Iterable[PlayerId]) -> None:
    await sql.many("DELETE FROM pings WHERE player_id = ?", [(each,) for each in player_ids])


async def try_direct_again(sql: Sql, player_id: PlayerId) -> None:
    await sql.run("UPDATE pings SET refused_at = 0 WHERE player_id = ?", player_id)


async def direct_channel(sql: Sql, user_id: UserId) -> ChannelId | None:
    channel_id: ChannelId | None = await sql.value(
        "SELECT channel_id FROM direct_channels WHERE user_id = ?", user_id
    )
    return channel_id


async def keep_direct_channel(sql: Sql, user_id: UserId, channel_id: ChannelId) -> None:
    """Keep a user's DM channel. Nothing is kept of someone who was erased while Discord was being asked."""
    await sql.run(
        "REPLACE INTO direct_channels SELECT user_id, ? FROM preferences WHERE user_id = ?",
        channel_id,
        user_id,
    )
