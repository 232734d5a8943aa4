"""The channel of the bot's direct messages with each user who has been pinged there."""

from bot.model.ids import ChannelId, UserId
from bot.store.database.connection import Sql


async def find(sql: Sql, user_id: UserId) -> ChannelId | None:
    channel_id: ChannelId | None = await sql.value(
        "SELECT channel_id FROM direct_channels WHERE user_id = ?", user_id
    )
    return channel_id


async def remember(sql: Sql, user_id: UserId, channel_id: ChannelId) -> None:
    """Keep a user's DM channel. Nothing is kept of someone who was erased while Discord was being asked."""
    await sql.run(
        "REPLACE INTO direct_channels SELECT user_id, ? FROM preferences WHERE user_id = ?",
        channel_id,
        user_id,
    )
