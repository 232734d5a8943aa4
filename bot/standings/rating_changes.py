"""What a finished match did to the standings, for its result. A table does not know them."""

from itertools import permutations

from bot.model.ids import TableId
from bot.model.table.views import Rated, RatingChanges
from bot.standings.ratings import NEWCOMER
from bot.store.database.connection import Sql
from bot.store.standings import counts, matches, rating_changes


async def of_match(sql: Sql, match_id: TableId) -> RatingChanges | None:
    """None if the match is not rated, or while the server's ratings are being worked out again."""
    match = await matches.by_id(sql, match_id)
    if not match or not match.guild_id or await counts.recounting(sql, match.guild_id):
        return None
    keys = [(seat.player_id, match.scopes[0]) for seat in match.seats if seat.player_id]
    before = await counts.careers_before(sql, match.guild_id, keys, match.sequence)
    after = await counts.careers_before(sql, match.guild_id, keys, match.sequence + 1)
    if before == after:
        return None
    ratings = [
        Rated(after[key].rating, after[key].rating - before.get(key, NEWCOMER).rating, after[key].provisional)
        for key in keys
    ]
    players = [player for player, _ in keys]
    wins = await rating_changes.wins_among(sql, match.guild_id, players)
    seats = permutations(range(len(players)), 2)
    return RatingChanges(ratings, {(a, b): wins.get((players[a], players[b]), 0) for a, b in seats})
