"""How many tables may be open for one user, and in one server."""

from bot.model.ids import GuildId, TableId, UserId
from bot.model.refusal import Reason, Refusal
from bot.store.database.connection import Sql
from bot.store.table import table_queries

TABLES_FOR_A_USER = 50
TABLES_FOR_A_SERVER = 2000


async def require_user_may_hold(sql: Sql, user_id: UserId, table_id: TableId | None = None) -> None:
    held = await table_queries.held_by(sql, user_id)
    if table_id not in held and len(held) >= TABLES_FOR_A_USER:
        raise Refusal(Reason.USER_LIMIT, most=TABLES_FOR_A_USER)


async def require_server_has_room(sql: Sql, guild_id: GuildId | None) -> None:
    if guild_id is not None and await table_queries.count_open(sql, guild_id) >= TABLES_FOR_A_SERVER:
        raise Refusal(Reason.SERVER_LIMIT, most=TABLES_FOR_A_SERVER)
