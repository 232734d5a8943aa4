"""Writing the score sheet, and a finished match's results and settlements."""

from bot.model.durations import DAY
from bot.model.people import Computer
from bot.model.table.match.cards import Cards
from bot.model.table.phases import Finished
from bot.rules.scoring import running_totals
from bot.store.database.connection import Sql
from bot.store.table.rows import guild_key

_NOTE_MEETINGS_AS_ERASED = """
    UPDATE finishes SET met_as_erased = (
        SELECT nullif(json_group_array(other.player_id), '[]') FROM finishes other
        CROSS JOIN players ON players.id = other.player_id
        CROSS JOIN marks ON mark = mark(user_id)
        CROSS JOIN seats theirs ON theirs.player_id = marks.player_id
        CROSS JOIN matches ON matches.match_id = theirs.table_id
        CROSS JOIN tables ON tables.id = theirs.table_id
        CROSS JOIN finishes mine ON (mine.match_id, mine.player_id) = (tables.id, finishes.player_id)
        WHERE other.match_id = :match AND other.seat != finishes.seat AND tables.id != :match
            AND ended_at > :since AND voided_at IS NULL AND NOT (practice OR friendly)
    ) WHERE match_id = :match
"""
"""A repeated meeting counts for less. It is noted now, since a recount may come after the mark has gone."""


async def add_scores(sql: Sql, cards: Cards, already: int) -> None:
    """The rows of the hands scored after the first `already`."""
    rules, hands = cards.rules, cards.score.hands
    sheet = list(enumerate(zip(hands, running_totals(rules, hands), strict=True), 1))
    await sql.many(
        "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?)",
        (
            (
                cards.table_id,
                number,
                seat,
                points,
                totals[seat],
                hand.collected(seat) if rules.collects else None,
            )
            for number, (hand, totals) in sheet[already:]
            for seat, points in enumerate(hand.points)
        ),
    )


async def add_result(sql: Sql, match: Finished, now: int) -> None:
    """The keys refuse a second result for one match. Only a rated match settles anything."""
    score, practice = match.cards.score, match.terms.practice
    players = [None if isinstance(seat, Computer) else seat.id for seat in match.seats]
    await sql.run(
        "INSERT INTO matches (match_id, guild_id, ended_at, practice) VALUES (?, ?, ?, ?)",
        match.id,
        guild_key(match.header.location.guild_id),
        now,
        practice,
    )
    await sql.many(
        "INSERT INTO finishes VALUES (?, ?, ?, ?, ?, NULL)",
        (
            (match.id, seat, player, score.totals[seat], seat in score.winners)
            for seat, player in enumerate(players)
        ),
    )
    if match.terms.rated:
        await sql.run(_NOTE_MEETINGS_AS_ERASED, match=match.id, since=now - DAY)
        await sql.many(
            "INSERT INTO payments VALUES (?, ?, ?, ?)",
            ((match.id, players[payer], players[payee], units) for payer, payee, units in score.payments),
        )
