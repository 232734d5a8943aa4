"""What a finished match did to the standings, for its result. A table does not know them."""

from bot.model.ids import GuildId, TableId
from bot.model.standings.records import Feat, Record
from bot.model.standings.results import EVERY, Result
from bot.model.table.views.values import Rated, RatingChanges
from bot.store.database.connection import Sql
from bot.store.standings import boards, counts, matches, records


async def of_match(sql: Sql, match_id: TableId) -> RatingChanges | None:
    """None if the match is not rated, or while the server's ratings are being worked out again."""
    match = await matches.by_id(sql, match_id)
    if not (match and match.guild_id and match.ranked) or await counts.recounting(sql, match.guild_id):
        return None
    players = [seat.player_id for seat in match.seats if seat.player_id]
    after = await counts.careers_before(
        sql, match.guild_id, [(it, EVERY) for it in players], match.sequence + 1
    )
    careers = [after[player, EVERY] for player in players]
    return RatingChanges(
        [Rated(it.rating, it.change, it.provisional, it.season.gained) for it in careers],
        {
            (place, players.index(met.player_id)): met.wins
            for place, player in enumerate(players)
            for met in await boards.meetings(sql, match.guild_id, player, among=players)
        },
        await _record_broken(sql, match.guild_id, match),
    )


async def _record_broken(sql: Sql, guild_id: GuildId, match: Result) -> Record | None:
    """The best of the records that a match set. The first of its kind is news only if a shutout."""
    for record in await records.best(sql, guild_id, up_to=match.sequence):
        if record.match_id == match.match_id and (
            record.feat is Feat.SHUTOUT
            or await records.was_done_before(sql, guild_id, record.feat, match.sequence)
        ):
            winners = {seat.player_id for seat in match.seats if seat.won}
            return record._replace(holders=[]) if dict(record.holders).keys() == winners else record
    return None
