"""Head-to-head scores among the players of one match."""

import json
from collections.abc import Sequence

from bot.model.ids import GuildId, PlayerId
from bot.store.database.connection import Sql


async def wins_among(
    sql: Sql, guild_id: GuildId, players: Sequence[PlayerId]
) -> dict[tuple[PlayerId, PlayerId], int]:
    """How often the first of each pair has beaten the second."""
    found = await sql.run(
        "SELECT player_id, other_id, wins FROM meetings WHERE guild_id = :guild AND partners = 0"
        " AND player_id IN (SELECT value FROM json_each(:players))"
        " AND other_id IN (SELECT value FROM json_each(:players))",
        guild=guild_id,
        players=json.dumps(list(players)),
    )
    return {(player_id, other_id): wins for player_id, other_id, wins in found}
