"""The host changing a lobby's rules, pace and stake."""

from typing import Any

from bot.rules import RuleSet
from bot.store import servers
from bot.store.model import Pace, Presence, Table
from bot.store.servers import Server
from bot.tables.desk import Desk
from bot.tables.lobby import check_rules, checked_stake, is_host, require_lobby
from bot.tables.refusal import No, Refusal
from bot.tables.who import Who


async def change(
    desk: Desk,
    who: Who,
    table_id: int,
    *,
    choice: str | None = None,
    options: dict[str, Any] | None = None,
    pace: Pace | None = None,
    stake: str | None = None,
) -> tuple[Table, Server]:
    """Any change asks everyone else to join again. With no change, it only checks that the host is asking."""
    async with desk.work() as work:
        game = await work.game(table_id, who)
        table = game.table
        require_lobby(game)
        if not is_host(table, who):
            raise Refusal(No.HOST_ONLY)
        server = await servers.load(work.sql, table.guild_id)
        rules = (_chosen(server, choice) if choice else table.rules).changed(**options or {})
        check_rules(rules, len(table.seats))
        terms = (rules, pace or table.pace, table.stake if stake is None else checked_stake(stake))
        if terms != (table.rules, table.pace, table.stake):
            table.rules, table.pace, table.stake = terms
            table.terms += 1
            for seat in table.seats:
                if seat.user_id not in (None, who.user_id):
                    seat.presence = Presence.ASKED
            game.touch()
    return table, server


def _chosen(server: Server, choice: str) -> RuleSet:
    if choice not in server.choices:
        raise Refusal(No.OLD_SCREEN)
    return server.choices[choice]
